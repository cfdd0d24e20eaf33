//! Looks into the programs of a stress test that are built from Rust.

use crate::base::files::Scratch;
use crate::instrument::Traced;
use crate::judging::cases::{self, Case, Settings};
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
    pub solution: OverflowBuild,
    pub naive: OverflowBuild,
}

impl Suspects {
    pub fn new(solution: Option<&Source>, naive: Option<&Source>) -> Self {
        let (source, naive) = (solution.cloned(), OverflowBuild::of(naive));
        Self { source, solution: OverflowBuild::of(solution), naive }
    }

    pub fn can_trace(&self, rules: &Rules) -> bool {
        !rules.interactive && self.source.as_ref().is_some_and(Traced::has_search)
    }

    /// Why the solution fails on `failure`. A cure must also hold on the `stored` cases, and on
    /// inputs from the generator if there is one. A stored case has the problem's `rules`, and the
    /// others the `settings` of the case that was shrunk as well.
    pub fn cause(
        &self,
        stress: &Stress,
        (rules, settings): (&Rules, &Settings),
        failure: &Sample,
        stored: &CaseFolder,
        schedule: Option<&Schedule>,
    ) -> Result<Option<Cause>> {
        let Some(source) = &self.source else { return Ok(None) };
        let folder = Scratch::new()?;
        let others = &|| {
            let near = schedule.map(|it| it.samples_near(stress, failure)).transpose()?;
            let made = near.iter().flatten().enumerate().map(|(at, sample)| {
                let case = as_case(sample, &folder.path().join(at.to_string()), settings)?;
                Ok((case, Some(sample.judgement.verdict)))
            });
            made.chain(stored.find()?.into_iter().map(|case| Ok((case, None)))).collect()
        };
        let case = &as_case(failure, &folder.path().join("failure"), settings)?;
        Inquiry { source, rules, case, judgement: &failure.judgement, others }.cause()
    }
}

pub fn overflow(build: &OverflowBuild, rules: &Rules, input: &[u8]) -> Result<Option<Cause>> {
    let folder = Scratch::new()?;
    let file = folder.path().join("in");
    fs::write(&file, input)?;
    Ok(build.overflow(rules, &mut Launcher::new()?, &file)?.map(Cause::from))
}

fn as_case(sample: &Sample, folder: &Path, settings: &Settings) -> Result<Case> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("1.in"), &sample.input)?;
    match &sample.answer {
        Some(answer) => fs::write(folder.join("1.out"), answer)?,
        None => fs::write(folder.join("1.any"), "")?,
    }
    let mut case = cases::find(folder)?.remove(0);
    case.settings = settings.clone();
    Ok(case)
}
