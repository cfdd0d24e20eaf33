//! Runs programs under limits and measures them. This is no security sandbox.
//!
//! Each platform supplies a `Backend`, which runs one [`Task`] at a time. The rest is shared.
//!
//! No program runs beside the user's cases. A judged one gets an empty folder, and any other a
//! replica of its own.
//!
//! CPU time is that of the program and of every process that it starts, and memory is the most
//! that any one of them held. All of them end with the run, even if the tool itself is killed: on
//! Unix a monitor process sees to that, and on Windows a job object.

mod attached;
mod dialogue;
mod home_folder;
mod launcher;
mod named_files;
mod outcome;
mod own_input;
mod program;
mod relocate;
mod replica;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
mod work_folder;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub use attached::run_attached;
pub use dialogue::{Dialogue, Side, Terms};
pub use launcher::{Halted, Launcher, halt, new_warnings, resume, stop_all};
pub use named_files::{FileName, NamedFiles};
pub use outcome::{End, Outcome, Tail};
pub use platform::serve_if_monitor;
pub use program::Program;

use crate::base::limits::Limits;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// How long a checker may take, and how long an interactor may keep a solution waiting.
pub const HELPER_PATIENCE: Duration = Duration::from_secs(10);
const HELPER_LIMITS: Limits = Limits::new(HELPER_PATIENCE.as_secs(), 2048);

/// One run, as a backend is asked for it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Task {
    program: Program,
    limits: Limits,
    mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Mode {
    /// Stopped after this long by the clock. Its output ends only once the run has.
    Timed(Duration),
    /// One side of a dialogue, which keeps the clocks itself.
    Talking,
    /// In the terminal's foreground, with the tool's own stderr.
    Attached,
}

impl Task {
    /// The limit for which the program must be stopped now.
    fn broken_limit(&self, cpu: Duration, resident: u64, clock: Duration) -> Option<End> {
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
struct Report {
    outcome: Outcome,
    /// About limits that the system would not set.
    warnings: Vec<String>,
}

/// The report, or why the program could not start.
type Reply = Result<Report, String>;

/// What a program is doing at one moment. Of several threads, the greatest state counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
enum State {
    /// Blocked on an empty pipe.
    Reading,
    /// Blocked on a full pipe.
    Writing,
    /// The system does not tell. Only Linux tells the others.
    Unknown,
    Sleeping,
    Busy,
}
