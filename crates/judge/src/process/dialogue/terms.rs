//! What goes into a dialogue, and what comes of it.

use crate::base::limits::Limits;
use crate::process::{HELPER_PATIENCE, Outcome, Tail};
use anyhow::Result;
use std::io::PipeWriter;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

/// What a dialogue is held to.
pub struct Terms<'a> {
    /// The solution's.
    pub limits: Limits,
    /// How many bytes the solution may say.
    pub output_limit: u64,
    /// Whether the interactor has accepted. After any other end, the solution is stopped.
    pub accepts: &'a dyn Fn(&Outcome) -> bool,
}

impl Terms<'_> {
    /// How long the interactor may take in all.
    pub(super) fn interactor_time(&self) -> Duration {
        HELPER_PATIENCE + self.limits.time * 20
    }
}

/// A finished dialogue.
pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// The interactor ended on what the solution had said in time, and not on the solution's end.
    pub interactor_first: bool,
    /// Both were stopped, since each waited for the other.
    pub stalled: bool,
    pub over_output_limit: bool,
    /// The last turns, oldest first.
    pub transcript: Vec<(Side, Tail)>,
}

pub(super) enum DialogueEvent {
    /// This side's output is closed and passed on. Dropping the pipe tells the other side so.
    Closed(Side, PipeWriter),
    Ended(Side, Result<Outcome>),
}
