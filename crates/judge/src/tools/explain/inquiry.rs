//! What is known of a failure before it is examined.

use crate::judging::cases::Case;
use crate::judging::run::{Judgement, Rules, Verdict};
use crate::project::build::Source;
use anyhow::Result;

/// With the solution's verdict, if it has been judged.
pub type OtherCase = (Case, Option<Verdict>);

/// A solution, and the case on which it is examined.
pub struct Inquiry<'a> {
    pub source: &'a Source,
    pub rules: &'a Rules,
    pub case: &'a Case,
    pub judgement: &'a Judgement,
    /// Gives the cases on which a cure must hold too. It is called only when they are needed.
    pub others: &'a dyn Fn() -> Result<Vec<OtherCase>>,
}
