//! Looks into the programs of a stress test that are built from Rust.

use crate::base::files::Scratch;
use crate::judging::cases::{self, Case};
use crate::judging::run::Rules;
use crate::process::Launcher;
use crate::project::build::Source;
use crate::tools::explain::{Cause, Inquiry, OverflowBuild};
use crate::tools::stress::Sample;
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

    pub fn can_explain(&self) -> bool {
        self.source.is_some()
    }

    /// Why the solution fails on `failure`. A cure must also hold on the `others` and the `stored`.
    pub fn cause(
        &self,
        rules: &Rules,
        failure: &Sample,
        others: &[Sample],
        stored: &[Case],
    ) -> Result<Option<Cause>> {
        let Some(source) = &self.source else { return Ok(None) };
        let folder = Scratch::new()?;
        let samples = [failure].into_iter().chain(others).enumerate();
        let cases =
            samples.map(|(at, sample)| as_case(sample, &folder.path().join(at.to_string())));
        let cases: Vec<Case> = cases.collect::<Result<_>>()?;
        let verdicts = others.iter().map(|other| Some(other.judgement.verdict));
        let others = cases[1..].iter().zip(verdicts).chain(stored.iter().map(|case| (case, None)));
        let (case, judgement) = (&cases[0], &failure.judgement);
        Inquiry { source, rules, case, judgement, others: others.collect() }.cause()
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
