//! What an instrumented program calls. The tool writes this folder out as a crate, which needs
//! only `std`. `docs/tracing.md` describes the files that it writes.

mod call;
mod changes;
mod drawn;
mod events;
mod fingerprint;
mod journal;
mod lane;
mod pictures;
pub mod probe;
mod repeats;
mod sites;
mod tally;
pub mod values;
mod watchdog;

pub use self::call::{Call, Watch, answer, cut, cuts, run};
pub use self::drawn::{calls, note, returns};
pub use self::pictures::{Grid, board, graph_text, grid_text, square};
pub use self::sites::{Branch, Function, Scalar};

/// Comes first in `main`, so that a program that never gets to its search is ended too.
pub fn start() {
    watchdog::start();
}

/// Wraps the argument of `process::exit`, which on Windows runs no exit handlers.
pub fn exiting<T>(code: T) -> T {
    journal::finish_if_open();
    code
}

/// Wraps the argument of `stack_size`, since a traced call takes more stack than the user's own.
pub fn roomier(stack: usize) -> usize {
    stack.saturating_mul(4).min(1 << 30).max(stack)
}
