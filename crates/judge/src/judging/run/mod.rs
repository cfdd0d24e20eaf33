//! Judges programs on cases.

mod answer;
mod breach;
mod case;
mod checker;
mod handover;
mod interactive;
mod output;
mod parallel;
mod quote;
mod rules;

pub use answer::Answer;
pub use breach::breach;
pub use parallel::run_in_order;
pub use quote::Quote;
pub use rules::{Flagged, Rules};

use crate::judging::check::Difference;
use crate::process::{Halted, Outcome};

/// How many lines of an output or an answer are quoted.
const QUOTED_LINES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It ran within its limits on a case that is marked as having no answer, or gave another
    /// answer that the problem may allow.
    Unchecked,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// No verdict on the program: a file of the case is missing or broken, or the checker or the
    /// interactor failed.
    Unjudged,
}

impl Verdict {
    /// Is it no failure?
    pub fn passes(self) -> bool {
        matches!(self, Self::Accepted | Self::Unchecked)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Unchecked => "RAN",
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
    /// Lines of the output, the answer or the dialogue that help to understand a failure.
    pub quotes: Vec<Quote>,
    /// Its stderr holds what the solution printed, which is shown whatever the verdict.
    pub shows_prints: bool,
    /// It seems to read or write a file that the rules do not name.
    pub expects_files: bool,
}

impl Judgement {
    fn new(verdict: Verdict) -> Self {
        let (remarks, quotes) = (Vec::new(), Vec::new());
        Self {
            verdict,
            outcome: None,
            difference: None,
            remarks,
            quotes,
            shows_prints: false,
            expects_files: false,
        }
    }

    pub fn without_a_run(verdict: Verdict, remark: String) -> Self {
        Self { remarks: vec![remark], ..Self::new(verdict) }
    }

    /// Makes a fault of the case or of its checker a verdict, so that the other cases go on.
    fn of_error(error: anyhow::Error) -> anyhow::Result<Self> {
        if error.is::<Halted>() {
            return Err(error);
        }
        Ok(Self::without_a_run(Verdict::Unjudged, format!("{error:#}")))
    }
}
