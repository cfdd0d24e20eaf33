//! Runs programs under limits and measures them. This is no security sandbox.
//!
//! Each platform supplies a `Backend`, which runs one [`Task`] at a time. The rest is shared.
//!
//! No program runs beside the user's cases. A judged one gets an empty folder, and any other a
//! replica of its own, if that holds a case.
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
mod start_error;
mod task;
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
pub use task::HELPER_PATIENCE;

use start_error::StartError;
use task::{HELPER_LIMITS, Mode, Reply, Report, State, TICK, Task};
