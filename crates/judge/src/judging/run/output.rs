//! A program's output, held to the output limit.

use crate::base::limits::MIB;
use crate::judging::cases;
use crate::process::Tail;
use std::io::{self, Read};
use std::path::Path;

/// For a judge whose own limit is not known.
const USUAL_LIMIT: u64 = 64 * MIB;

pub fn limit(of_judge: Option<u64>) -> u64 {
    of_judge.unwrap_or(USUAL_LIMIT)
}

/// The limit for a case with this answer, which may have to be unpacked to tell.
pub fn limit_beside(of_judge: Option<u64>, answer: Option<&Path>) -> u64 {
    let (usual, size) = (limit(of_judge), answer.and_then(|a| cases::size(a).ok()).unwrap_or(0));
    // An answer beyond a judge's own limit shows that the problem has raised it.
    if of_judge.is_none() || size > usual { usual.max(2 * size) } else { usual }
}

/// Ends once it has passed the limit.
pub struct Output<'a> {
    source: &'a mut dyn Read,
    of_judge: Option<u64>,
    /// Measured only if the limit is passed, since that can mean unpacking it.
    answer: Option<&'a Path>,
    limit: u64,
    tail: Tail,
}

impl<'a> Output<'a> {
    pub fn new(source: &'a mut dyn Read, of_judge: Option<u64>, answer: Option<&'a Path>) -> Self {
        Self { source, of_judge, answer, limit: limit(of_judge), tail: Tail::default() }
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
            self.limit = limit_beside(self.of_judge, Some(answer));
        }
        Ok(count)
    }
}
