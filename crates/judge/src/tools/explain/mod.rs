//! Finds the cause of a failure, by experiment on copies of the program. Nothing is guessed: an
//! undo is named only if it cures the cases, and every other cause was counted or sampled.

mod cause;
mod inquiry;
mod missing_undo;
mod overflow;
mod repeats;
mod runs;
mod sampled;

pub use cause::Cause;
pub use inquiry::Inquiry;
pub use overflow::OverflowBuild;

use crate::judging::cases;
use crate::judging::run::Verdict;
use crate::process::{End, Halted};
use anyhow::Result;
use runs::Runs;
use std::time::Duration;

/// On how many passing cases an overflow is looked for too, and for how long on each.
const WITNESSES: usize = 3;
const WITNESS_TIME: Duration = Duration::from_millis(100);

/// An experiment that cannot be made shows nothing, and is no reason to fail the command.
fn attempt<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    result.or_else(|error| if error.is::<Halted>() { Err(error) } else { Ok(None) })
}

impl Inquiry<'_> {
    /// The first that the evidence shows, of those that fit the verdict.
    pub fn cause(&self) -> Result<Option<Cause>> {
        let Some(outcome) = &self.judgement.outcome else { return Ok(None) };
        let verdict = self.judgement.verdict;
        let is_slow = verdict == Verdict::TimeLimit;
        let is_probed = match verdict {
            Verdict::WrongAnswer => false,
            // As a stack overflow ends.
            Verdict::RuntimeError => matches!(outcome.end, End::Signal(_)),
            // A dialogue that stalls has been explained by its verdict.
            _ => !(self.rules.interactive && outcome.end == End::OverWall),
        };
        let runs = &mut Runs::new(self.rules)?;
        let profile = attempt(if is_probed { sampled::profile(self, runs) } else { Ok(None) })?;
        if let Some(cycle) = profile.as_ref().and_then(|profile| profile.cycle.as_ref()) {
            return Ok(Some(sampled::cycle(cycle)));
        }
        let profile = profile.as_ref().filter(|_| is_slow);
        let mut cause = profile.and_then(|profile| sampled::slow_output(self, profile));
        if let (None, Some(profile)) = (&cause, profile) {
            cause = attempt(repeats::cause(self, profile, runs))?;
        }
        if cause.is_none() {
            let overflow = if is_slow { Ok(None) } else { self.overflow(runs) };
            let overflow = attempt(overflow)?;
            runs.charge(if is_slow { Duration::ZERO } else { outcome.time() });
            // A sum that is never taken back can overflow, and then the undo is the cure.
            cause = attempt(missing_undo::cause(self, runs))?.or(overflow);
        }
        Ok(cause.or_else(|| sampled::hot_line(profile?)))
    }

    /// None if most of the smallest cases that pass overflow there too, as they do in a hash or in
    /// an `i - 1` that a bounds test catches.
    fn overflow(&self, runs: &mut Runs) -> Result<Option<Cause>> {
        let build = OverflowBuild::of(self.source);
        let Some(found) = runs.overflow(&build, self.case, Duration::MAX)? else { return Ok(None) };
        let mut passing = (self.others)()?;
        passing.retain(|(_, verdict)| *verdict == Some(Verdict::Accepted));
        passing.sort_by_cached_key(|(case, _)| case.input().and_then(cases::size).ok());
        passing.truncate(WITNESSES);
        let mut harmless = 0;
        for (case, _) in &passing {
            let other = runs.overflow(&build, case, WITNESS_TIME)?;
            harmless += usize::from(other.is_some_and(|other| other.place == found.place));
        }
        Ok((harmless * 2 <= passing.len()).then_some(found))
    }
}
