//! A copy of a program that tells which lines take its time, and whether its recursion goes round
//! in a circle. It needs no profiler: its runtime is plain Rust.

mod entry;
mod marks;
mod scores;
mod splice;
mod steering;

pub use entry::Recursion;
pub use marks::{Mark, Printing};

use super::copy::RewrittenCopy;
use super::rewrite::ParsedCrate;
use super::traced::RUNTIME;
use crate::base::files::Scratch;
use crate::process::Program;
use crate::project::build::Source;
use crate::project::source::{File, with_deep_stack};
use anyhow::{Context, Result};
use splice::{Spliced, splice};
use std::fs;

const VARIABLE: &str = "JUDGE_PROBE";

/// A call that was made while it was on the stack, in the same state, and never returned.
pub struct Cycle {
    /// The statement that made it.
    pub caller: Mark,
    /// From that call to the same again.
    pub calls: Vec<String>,
    /// The arguments that were not compared, since they steer nothing.
    pub passengers: Vec<String>,
}

#[derive(Default)]
pub struct Sampled {
    /// Each mark that was running, with its number of samples.
    pub samples: Vec<(Mark, u64)>,
    pub prints: u64,
    pub printed_bytes: u64,
    pub cycle: Option<Cycle>,
}

/// For one run.
pub struct ProbedCopy {
    pub program: Program,
    marks: Vec<Mark>,
    passengers: Vec<Vec<String>>,
    folder: Scratch,
}

impl ProbedCopy {
    /// `None` if the copy does not compile.
    pub fn build(source: &Source) -> Result<Option<Self>> {
        let folder = Scratch::new()?;
        let path = std::path::absolute(folder.path())?;
        let path = path.to_str().context("the temporary folder's path must be UTF-8")?.to_owned();
        with_deep_stack(|| {
            let files = File::read_crate(&source.main)?;
            let code = ParsedCrate::new(&files, None, &[]);
            // Reading a recursion's state may break a rule of Rust, and the samples need none.
            for finds_cycles in [true, false] {
                let Spliced { texts, marks, passengers } = splice(&code, finds_cycles);
                let way = (VARIABLE, finds_cycles);
                let copy = RewrittenCopy::write(source, &files, &texts, Some(&RUNTIME), way)?;
                match copy.source.build(&|_| {})? {
                    Ok(program) => {
                        let program = program.with_variable(VARIABLE, path);
                        return Ok(Some(Self { program, marks, passengers, folder }));
                    }
                    Err(_) if passengers.is_empty() => break,
                    Err(_) => {}
                }
            }
            Ok(None)
        })?
    }

    /// What the run has left.
    pub fn profile(&self) -> Sampled {
        let read = |name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
        let numbers: Vec<u64> =
            read("samples").split(' ').map_while(|it| it.parse().ok()).collect();
        let cycle = self.cycle(&read("cycle"));
        let [prints, printed_bytes, ref samples @ ..] = numbers[..] else {
            return Sampled { cycle, ..Sampled::default() };
        };
        let samples = self.marks.iter().zip(samples).skip(1).filter(|&(_, &count)| count > 0);
        let samples = samples.map(|(mark, &count)| (mark.clone(), count)).collect();
        Sampled { samples, prints, printed_bytes, cycle }
    }

    fn cycle(&self, text: &str) -> Option<Cycle> {
        let mut lines = text.lines();
        let caller = self.marks.get(lines.next()?.parse::<usize>().ok()?)?.clone();
        let passengers = self.passengers.get(lines.next()?.parse::<usize>().ok()?)?.clone();
        Some(Cycle { caller, calls: lines.map(str::to_owned).collect(), passengers })
    }
}
