//! Finds the cause of a failure, by experiment on copies of the program. Nothing is guessed: an
//! undo is named only if it cures the cases, and every other cause was counted or sampled.

mod cause;
mod inquiry;
mod overflow;
mod repeats;
mod runs;
mod sampled;
mod undo;
mod wrapping;

pub use cause::Cause;
pub use inquiry::Inquiry;
pub use overflow::OverflowBuild;

use crate::instrument::probe::Sampled;
use crate::instrument::undo::Remedy;
use crate::judging::run::Verdict;
use crate::process::End;
use anyhow::Result;
use runs::{Runs, attempt};

impl Inquiry<'_> {
    /// The first that the evidence shows, of those that fit the verdict.
    pub fn cause(&self) -> Result<Option<Cause>> {
        let Some(outcome) = &self.judgement.outcome else { return Ok(None) };
        let verdict = self.judgement.verdict;
        let is_probed = match verdict {
            Verdict::WrongAnswer => false,
            // As a stack overflow ends.
            Verdict::RuntimeError => matches!(outcome.end, End::Signal(_)),
            // A dialogue that stalls has been explained by its verdict.
            _ => !(self.rules.interactive && outcome.end == End::OverWall),
        };
        let runs = &mut Runs::new(self.rules)?;
        let profile =
            if is_probed { attempt(sampled::profile(self, runs))? } else { Sampled::default() };
        if let Some(cycle) = &profile.cycle {
            return Ok(Some(sampled::cycle(cycle)));
        }
        if verdict == Verdict::TimeLimit {
            return self.cause_of_slowness(&profile, runs);
        }
        // This comes first, since trying undos may use up the time.
        let overflow = attempt(wrapping::cause(self, runs))?;
        // A sum that is never taken back can overflow, and then the undo is the cure.
        Ok(attempt(undo::cause(self, &[Remedy::Undo, Remedy::Reset], runs))?.or(overflow))
    }

    fn cause_of_slowness(&self, profile: &Sampled, runs: &mut Runs) -> Result<Option<Cause>> {
        if let Some(cause) = sampled::slow_output(self, profile) {
            return Ok(Some(cause));
        }
        let repeats = attempt(repeats::cause(self, profile, runs))?;
        // Calls also repeat where a mark that should stay is taken back.
        let remedies: &[Remedy] = match repeats {
            Some(_) => &[Remedy::Removal],
            None => &[Remedy::Removal, Remedy::Undo, Remedy::Reset],
        };
        let undo = attempt(undo::cause(self, remedies, runs))?;
        Ok(undo.or(repeats).or_else(|| sampled::hot_line(profile)))
    }
}
