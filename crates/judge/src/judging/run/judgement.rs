//! A verdict, with what explains it.

use super::Quote;
use crate::judging::check::{Difference, Finding};
use crate::process::{Halted, Outcome};
use std::time::Duration;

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
    /// Zero if the program did not run.
    pub fn time(&self) -> Duration {
        self.outcome.as_ref().map_or(Duration::ZERO, Outcome::time)
    }

    pub(super) fn new(verdict: Verdict) -> Self {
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

    pub(super) fn of_finding(finding: Option<Finding>) -> Self {
        let Some((difference, hint)) = finding else { return Self::new(Verdict::Accepted) };
        let (verdict, remark) = match &difference.doubt {
            Some(doubt) => (Verdict::Unchecked, Some(doubt.clone())),
            None => (Verdict::WrongAnswer, hint.map(|hint| format!("hint: {hint}"))),
        };
        Self {
            difference: Some(Box::new(difference)),
            remarks: Vec::from_iter(remark),
            ..Self::new(verdict)
        }
    }

    /// Makes a fault of the case or of its checker a verdict, so that the other cases go on.
    pub(super) fn of_error(error: anyhow::Error) -> anyhow::Result<Self> {
        if error.is::<Halted>() {
            return Err(error);
        }
        Ok(Self::without_a_run(Verdict::Unjudged, format!("{error:#}")))
    }
}
