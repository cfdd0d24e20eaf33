//! Judges programs on cases.

mod case;
mod suite;

pub use case::breach;
pub use suite::run_in_order;

use crate::check::{Checker, Difference};
use crate::limits::Limits;
use crate::process::{Outcome, Program};

/// A program and the rules that it is held to.
#[derive(Clone)]
pub struct Trial {
    pub program: Program,
    pub limits: Limits,
    pub checker: Checker,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// No verdict on the program: a file of the case is missing or broken, or the checker failed.
    Unjudged,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Unjudged => "ERROR",
        }
    }
}

#[derive(Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// `None` if the program did not run.
    pub outcome: Option<Outcome>,
    pub difference: Option<Box<Difference>>,
    /// What else there is to say about a failure.
    pub remarks: Vec<String>,
}

impl Judgement {
    pub fn without_a_run(verdict: Verdict, remark: String) -> Self {
        Self { verdict, outcome: None, difference: None, remarks: vec![remark] }
    }
}
