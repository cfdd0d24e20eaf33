//! One part of the report: a program's cases, under a heading.

use super::tally::Tally;
use crate::base::text;
use crate::judging::cases::Case;
use crate::judging::run::{self, Judgement, Rules, Verdict};
use crate::process::Launcher;
use crate::project::build::Built;
use crate::project::solution::CaseFolder;
use crate::tools::explain::overflow::OverflowBuild;
use anyhow::Result;

pub struct Section {
    pub name: String,
    pub notes: Vec<String>,
    pub rules: Rules,
    pub folder: CaseFolder,
    pub cases: Vec<Case>,
    /// The command that tests it again, but for `--case`.
    pub rerun: String,
    pub overflow_build: Option<OverflowBuild>,
    /// Is overflow looked for whatever the verdict?
    pub always_checks: bool,
    /// Is it a practice crate in a run of the whole workspace?
    pub is_side_practice: bool,
}

/// Keeps only the `wanted` cases, if any are named.
pub fn keep_cases(wanted: &[String], sections: &mut [&mut Section]) -> Result<()> {
    if wanted.is_empty() || sections.is_empty() {
        return Ok(());
    }
    let names = || sections.iter().flat_map(|section| &section.cases).map(|case| &*case.name);
    if let Some(missing) = wanted.iter().find(|&wanted| names().all(|name| name != wanted)) {
        return Err(text::unknown("case", missing, names()));
    }
    for section in sections {
        section.cases.retain(|case| wanted.contains(&case.name));
    }
    Ok(())
}

impl Section {
    pub fn judge(&self, built: &Built, jobs: usize, tally: &mut Tally) -> Result<()> {
        tally.start(self)?;
        let program = match built {
            Err(error) if self.is_side_practice => {
                let judgement = Judgement::without_a_run(Verdict::CompileError, error.to_string());
                return tally.unsolved(self, &[(None, judgement)]);
            }
            Err(error) => return tally.not_compiled(self, error),
            Ok(_) if self.cases.is_empty() => return tally.no_cases(self),
            Ok(program) => program,
        };
        let mut held_back: Vec<Judgement> = Vec::new();
        run::run_in_order(
            program,
            &self.rules,
            &self.cases,
            jobs,
            &mut |case: &Case, judgement| {
                // Looking for overflow waits until no case is being timed.
                if self.is_side_practice || self.is_suspect(&judgement) || !held_back.is_empty() {
                    held_back.push(judgement);
                    return Ok(());
                }
                tally.case(self, program, case, &judgement)
            },
        )?;

        if !self.is_side_practice || held_back.iter().all(|judgement| judgement.verdict.passes()) {
            let waiting = &self.cases[self.cases.len() - held_back.len()..];
            return waiting.iter().zip(held_back).try_for_each(|(case, mut judgement)| {
                self.look_for_overflow(case, &mut judgement)?;
                tally.case(self, program, case, &judgement)
            });
        }
        tally.unsolved(self, &self.cases.iter().map(Some).zip(held_back).collect::<Vec<_>>())
    }

    fn is_suspect(&self, judgement: &Judgement) -> bool {
        let may_overflow =
            matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        self.overflow_build.is_some() && (may_overflow || self.always_checks)
    }

    /// Adds a remark. The verdict stays that of the judge's build.
    fn look_for_overflow(&self, case: &Case, judgement: &mut Judgement) -> Result<()> {
        let checked = self.overflow_build.as_ref().filter(|_| self.is_suspect(judgement));
        let (Some(checked), Ok(input)) = (checked, case.input()) else { return Ok(()) };
        if let Some(found) = checked.overflow(&self.rules, &mut Launcher::new()?, input)? {
            judgement.remarks.push(format!("{found}\n{}", found.advice()));
        }
        Ok(())
    }
}
