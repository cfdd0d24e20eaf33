//! Carries one side's words to the other, and keeps the end of what was said.

use super::Side;
use crate::process::{Tail, platform};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};

/// A turn is all that one side says before the other speaks.
#[derive(Default)]
pub struct Transcript(Mutex<VecDeque<(Side, Tail)>>);

impl Transcript {
    const TURNS: usize = 24;

    fn note(&self, side: Side, bytes: &[u8]) {
        let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if turns.back().is_none_or(|(speaker, _)| *speaker != side) {
            if turns.len() == Self::TURNS {
                turns.pop_front();
            }
            turns.push_back((side, Tail::default()));
        }
        if let Some((_, turn)) = turns.back_mut() {
            turn.push(bytes);
        }
    }

    pub fn into_turns(self) -> Vec<(Side, Tail)> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).into()
    }
}

pub struct Relay {
    /// Who speaks on it.
    pub side: Side,
    source: PipeReader,
    said: AtomicU64,
    /// Set while bytes may have left one pipe and not reached the other.
    carrying: AtomicBool,
}

impl Relay {
    /// With the speaker's stdout, the pipe to [`carry`](Self::carry) to, and the listener's stdin.
    pub fn new(side: Side) -> io::Result<(Self, PipeWriter, PipeWriter, PipeReader)> {
        let ((source, stdout), (stdin, onward)) = (platform::wide_pipe()?, platform::wide_pipe()?);
        Ok((Self { side, source, said: 0.into(), carrying: false.into() }, stdout, onward, stdin))
    }

    /// Returns when the speaker's output ends.
    pub fn carry(&self, onward: &mut PipeWriter, transcript: &Transcript) {
        let mut buffer = vec![0; 64 << 10];
        loop {
            self.carrying.store(false, SeqCst);
            platform::await_bytes(&self.source);
            self.carrying.store(true, SeqCst);
            match (&self.source).read(&mut buffer) {
                Ok(count @ 1..) => {
                    transcript.note(self.side, &buffer[..count]);
                    self.said.fetch_add(count as u64, SeqCst);
                    // To speak to one who has left is no fault, so the speaker gets no broken pipe.
                    let _ = onward.write_all(&buffer[..count]);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    }

    /// How many bytes so far.
    pub fn said(&self) -> u64 {
        self.said.load(SeqCst)
    }

    /// Has everything that was said reached the listener's pipe?
    pub fn is_clear(&self) -> bool {
        platform::is_surely_empty(&self.source) && !self.carrying.load(SeqCst)
    }
}
