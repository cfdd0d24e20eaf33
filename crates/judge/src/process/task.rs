//! What a backend is asked for, and what it answers.

use super::{End, Outcome, Program, StartError};
use crate::base::limits::Limits;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How often a running program is looked at.
pub const TICK: Duration = Duration::from_millis(10);

/// How long a checker may take, and how long an interactor may keep a solution waiting.
pub const HELPER_PATIENCE: Duration = Duration::from_secs(10);
pub const HELPER_LIMITS: Limits = Limits::new(HELPER_PATIENCE.as_secs(), 2048);

/// One run, as a backend is asked for it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub program: Program,
    pub limits: Limits,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// Stopped after this long by the clock. Its output ends only once the run has.
    Timed(Duration),
    /// One side of a dialogue, which keeps the clocks itself.
    Talking,
    /// In the terminal's foreground, with the tool's own stderr.
    Attached,
}

impl Task {
    /// The limit for which the program must be stopped now.
    pub fn broken_limit(&self, cpu: Duration, resident: u64, clock: Duration) -> Option<End> {
        if resident > self.limits.memory {
            Some(End::OverMemory)
        } else if self.program.has_written_too_much() {
            Some(End::Abandoned)
        } else if cpu > self.limits.time * 3 / 2 {
            // Late, so that a near miss shows by how much.
            Some(End::OverCpu)
        } else {
            matches!(self.mode, Mode::Timed(allowed) if clock > allowed).then_some(End::OverWall)
        }
    }
}

/// A backend's account of a run.
#[derive(Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    /// About limits that the system would not set.
    pub warnings: Vec<String>,
}

/// The report, or why the program could not start.
pub type Reply = Result<Report, StartError>;

/// What a program is doing at one moment. Of several threads, the greatest state counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum State {
    /// Blocked on an empty pipe.
    Reading,
    /// Blocked on a full pipe.
    Writing,
    /// The system does not tell. Only Linux tells the others.
    Unknown,
    Sleeping,
    Busy,
}
