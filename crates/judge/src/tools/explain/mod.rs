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
use crate::process::{End, Halted};
use anyhow::Result;
use runs::Runs;
use std::time::Duration;

/// An experiment that cannot be made shows nothing, and is no reason to fail the command.
fn attempt<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if error.is::<Halted>() { Err(error) } else { Ok(T::default()) })
}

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
        match verdict {
            Verdict::TimeLimit => self.cause_of_slowness(&profile, runs),
            _ => self.cause_of_a_wrong_end(outcome.time(), runs),
        }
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

    /// `time` is what the program takes on the case.
    fn cause_of_a_wrong_end(&self, time: Duration, runs: &mut Runs) -> Result<Option<Cause>> {
        let overflow = attempt(wrapping::overflow(self, runs))?;
        runs.charge(time);
        // A sum that is never taken back can overflow, and then the undo is the cure.
        if let Some(undo) = attempt(undo::cause(self, &[Remedy::Undo, Remedy::Reset], runs))? {
            return Ok(Some(undo));
        }
        let Some(overflow) = overflow else { return Ok(None) };
        let is_harmless = attempt(wrapping::makes_no_difference(self, &overflow, runs))?;
        Ok((!is_harmless).then(|| overflow.into()))
    }
}
