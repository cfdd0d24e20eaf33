//! One module for each command. Only these and `report` talk to the terminal.

pub mod bundle;
mod destination;
mod flags;
pub mod import;
mod leetcode;
pub mod list;
pub mod listen;
pub mod new;
pub mod rename;
pub mod run;
pub mod stress;
pub mod test;
pub mod trace;

use crate::base::text::printable_lines;
use crate::cli::report::{self, BAD};
use crate::project::build::CompileError;

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// The solution is at fault, or could not be shown to be right.
    Failed = 1,
    /// The call or the setup is at fault.
    Unusable = 2,
}

fn not_compiled(error: &CompileError) -> Status {
    let error = printable_lines(&error.to_string());
    report::say(format_args!("{BAD}CE{BAD:#} the solution does not compile\n{error}"));
    Status::Failed
}

/// How many programs run at once unless the user says.
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
