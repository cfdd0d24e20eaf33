//! Finds the cause of a failure.

mod cause;
mod overflow;

pub use cause::{Cause, Kind};
pub use overflow::OverflowBuild;

use crate::judging::cases::Case;
use crate::judging::run::{Judgement, Rules, Verdict};
use crate::process::Launcher;
use crate::project::build::Source;
use anyhow::Result;

/// A solution, and the case on which it is examined.
pub struct Inquiry<'a> {
    pub source: &'a Source,
    pub rules: &'a Rules,
    pub case: &'a Case,
    pub judgement: &'a Judgement,
}

impl Inquiry<'_> {
    pub fn cause(&self) -> Result<Option<Cause>> {
        if !matches!(self.judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(None);
        }
        OverflowBuild::of(self.source).overflow(
            self.rules,
            &mut Launcher::new()?,
            self.case.input()?,
        )
    }
}
