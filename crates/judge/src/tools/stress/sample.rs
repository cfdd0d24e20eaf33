//! Judges the solution on one input, by the naive program's answer.

use super::worker::{Breakdown, LARGEST_OUTPUT, Worker};
use crate::judging::cases::{self, Case};
use crate::judging::run::{Judgement, Rules, Verdict};
use crate::process::Program;
use anyhow::{Result, bail, ensure};
use std::fmt;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

/// Where an input comes from.
#[derive(Clone)]
pub enum InputOrigin {
    /// The generator with its arguments, and the size among those.
    Generator(Program, u64),
    Case(String),
}

#[derive(Clone, Copy)]
pub enum Cut {
    /// This many tests were kept, of that many.
    Kept(usize, usize),
    OutOfTime,
}

/// An input, and how the solution did on it.
pub struct Sample {
    pub origin: InputOrigin,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub judgement: Judgement,
    pub cut: Option<Cut>,
}

pub struct Stress {
    pub solution: Program,
    pub rules: Rules,
    /// Without one, only a crash or a broken limit is a failure.
    pub naive: Option<Program>,
}

impl fmt::Display for InputOrigin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Generator(call, _) => write!(f, "the input from `{call}`"),
            Self::Case(name) => write!(f, "the case {name}"),
        }
    }
}

impl Sample {
    pub fn time(&self) -> Duration {
        self.judgement.time()
    }

    pub(super) fn size(&self) -> u64 {
        match self.origin {
            InputOrigin::Generator(_, size) => size,
            InputOrigin::Case(_) => self.input.len() as u64,
        }
    }

    pub(super) fn if_failed(self) -> Option<Self> {
        (!self.judgement.verdict.passes()).then_some(self)
    }
}

/// The content of a case's file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    cases::open_unmarked(path)?.take(LARGEST_OUTPUT + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_OUTPUT, "{} is over 64 MiB", path.display());
    Ok(bytes)
}

impl Stress {
    /// Judges the solution on a stored case, by its own answer.
    pub fn sample_of(&self, case: &Case) -> Result<Sample> {
        let answer = if case.lacks_answer() { None } else { case.expected()? };
        let (input, answer) = (read(case.input()?)?, answer.map(read).transpose()?);
        self.judge(&mut Worker::new()?, &InputOrigin::Case(case.name.clone()), input, answer)
    }

    pub(super) fn judge(
        &self,
        worker: &mut Worker,
        origin: &InputOrigin,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> Result<Sample> {
        let input_path = worker.store("in", &input)?;
        let answer_path = answer.as_ref().map(|answer| worker.store("out", answer)).transpose()?;
        let (launcher, program) = (&mut worker.launcher, &self.solution);
        let judgement = self.rules.judge(launcher, program, &input_path, answer_path.as_deref())?;
        if judgement.verdict == Verdict::Unjudged {
            bail!("no verdict on {origin}: {}", judgement.remarks.join("; "));
        }
        Ok(Sample { origin: origin.clone(), input, answer, judgement, cut: None })
    }

    /// Judges the solution on `input`. An error means that the naive program gave no answer.
    pub(super) fn sample(
        &self,
        worker: &mut Worker,
        origin: &InputOrigin,
        input: Vec<u8>,
    ) -> Result<Sample> {
        let Some(naive) = &self.naive else { return self.judge(worker, origin, input, None) };
        let input_path = worker.store("in", &input)?;
        match worker.produce(&self.rules, naive, &input_path)? {
            Ok(answer) => self.judge(worker, origin, input, Some(answer)),
            Err(Breakdown { is_crash: true, error }) => {
                Err(error.context(format!("the naive program failed on {origin}")))
            }
            // The solution may well be too slow there too, and that is worth knowing.
            Err(Breakdown { error, .. }) => {
                self.judge(worker, origin, input, None)?.if_failed().ok_or_else(|| {
                    error.context(format!(
                        "the naive program failed on {origin}, where the solution keeps to its \
                         limits (--no-brute tries large inputs without it)"
                    ))
                })
            }
        }
    }
}
