//! A program's output, held to the output limit.

use crate::base::limits::MIB;
use crate::judging::cases;
use crate::process::Tail;
use crate::project::profile::Profile;
use std::io::{self, Read};
use std::path::Path;

/// For a judge whose own limit is not known.
const USUAL_LIMIT: u64 = 64 * MIB;

pub fn limit(judge: &Profile) -> u64 {
    judge.output_limit.unwrap_or(USUAL_LIMIT)
}

/// Ends once it has passed the limit.
pub struct Output<'a> {
    source: &'a mut dyn Read,
    judge: &'a Profile,
    /// Measured only if the limit is passed, since that can mean unpacking it.
    answer: Option<&'a Path>,
    limit: u64,
    tail: Tail,
}

impl<'a> Output<'a> {
    pub fn new(source: &'a mut dyn Read, judge: &'a Profile, answer: Option<&'a Path>) -> Self {
        Self { source, judge, answer, limit: limit(judge), tail: Tail::default() }
    }

    fn is_over(&self) -> bool {
        self.tail.total() > self.limit
    }

    /// Reads on, because a crash or a broken limit outranks a wrong answer. Returns the output's
    /// end, and the limit if that was passed.
    pub fn finish(mut self) -> (Tail, Option<u64>) {
        let _ = io::copy(&mut self, &mut io::sink());
        let overflow = self.is_over().then_some(self.limit);
        (self.tail, overflow)
    }
}

impl Read for Output<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_over() {
            return Ok(0);
        }
        let count = self.source.read(buffer)?;
        self.tail.push(&buffer[..count]);
        let is_over = self.is_over();
        if let Some(answer) = self.answer.take_if(|_| is_over) {
            let size = cases::size(answer).unwrap_or(0);
            // An answer beyond a judge's own limit shows that the problem has raised it.
            if self.judge.output_limit.is_none() || size > self.limit {
                self.limit = self.limit.max(2 * size);
            }
        }
        Ok(count)
    }
}
