//! Looks into the programs of a stress test that are built from Rust.

use crate::base::files::Scratch;
use crate::instrument::Traced;
use crate::judging::cases::{self, Case};
use crate::judging::run::Rules;
use crate::process::Launcher;
use crate::project::build::Source;
use crate::project::solution::CaseFolder;
use crate::tools::explain::{Cause, Inquiry, OverflowBuild};
use crate::tools::stress::{Sample, Schedule, Stress};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub struct Suspects {
    source: Option<Source>,
    solution: Option<OverflowBuild>,
    naive: Option<OverflowBuild>,
}

impl Suspects {
    pub fn new(solution: Option<&Source>, naive: Option<&Source>) -> Self {
        let source = solution.cloned();
        Self {
            source,
            solution: solution.map(OverflowBuild::of),
            naive: naive.map(OverflowBuild::of),
        }
    }

    /// For every passing round, so it starts no launcher and writes no file.
    pub fn overflows_on(
        &self,
        rules: &Rules,
        launcher: &mut Launcher,
        input: &Path,
    ) -> Result<bool> {
        let found = self.solution.as_ref().map(|build| build.overflow(rules, launcher, input));
        Ok(found.transpose()?.flatten().is_some())
    }

    pub fn solution_overflow(&self, rules: &Rules, input: &[u8]) -> Result<Option<Cause>> {
        overflow(self.solution.as_ref(), rules, input)
    }

    pub fn naive_overflow(&self, rules: &Rules, input: &[u8]) -> Result<Option<Cause>> {
        overflow(self.naive.as_ref(), rules, input)
    }

    pub fn can_trace(&self, rules: &Rules) -> bool {
        !rules.interactive && self.source.as_ref().is_some_and(Traced::has_search)
    }

    /// Why the solution fails on `failure`. A cure must also hold on the `stored` cases, and on
    /// inputs from the generator if there is one.
    pub fn cause(
        &self,
        stress: &Stress,
        failure: &Sample,
        stored: &CaseFolder,
        schedule: Option<&Schedule>,
    ) -> Result<Option<Cause>> {
        let Some(source) = &self.source else { return Ok(None) };
        let folder = Scratch::new()?;
        let others = &|| {
            let near = schedule.map(|it| it.samples_near(stress, failure)).transpose()?;
            let made = near.iter().flatten().enumerate().map(|(at, sample)| {
                let case = as_case(sample, &folder.path().join(at.to_string()))?;
                Ok((case, Some(sample.judgement.verdict)))
            });
            made.chain(stored.find()?.into_iter().map(|case| Ok((case, None)))).collect()
        };
        let case = &as_case(failure, &folder.path().join("failure"))?;
        Inquiry { source, rules: &stress.rules, case, judgement: &failure.judgement, others }
            .cause()
    }
}

fn overflow(build: Option<&OverflowBuild>, rules: &Rules, input: &[u8]) -> Result<Option<Cause>> {
    let Some(build) = build else { return Ok(None) };
    let folder = Scratch::new()?;
    let file = folder.path().join("in");
    fs::write(&file, input)?;
    build.overflow(rules, &mut Launcher::new()?, &file)
}

fn as_case(sample: &Sample, folder: &Path) -> Result<Case> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("1.in"), &sample.input)?;
    match &sample.answer {
        Some(answer) => fs::write(folder.join("1.out"), answer)?,
        None => fs::write(folder.join("1.any"), "")?,
    }
    Ok(cases::find(folder)?.remove(0))
}
