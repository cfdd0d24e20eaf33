//! What an instrumented program calls. The tool writes this folder out as a crate, which needs
//! only `std`. Past the caps of a drawing it counts and does not format.
//!
//! The tool sets `JUDGE_TRACE` to `MAX_NODES MAX_DEPTH PICTURES IS_TIMED FOLDER`, with `all` for no
//! depth limit and 0 nodes to only count. Tool and runtime are compiled from one source, so nothing
//! here has a version. The program writes three files into the folder, without buffering:
//!
//! - `progress` holds the nodes and cuts so far.
//! - `counts` starts with `RUNNING SEARCHES MAX_DEPTH`, and has `NODES LEAVES CUTS SOLUTIONS` for
//!   each depth from 0. Then come `repeats UNCOMPARED COUNT…` by depth, `recalled COUNT`,
//!   `different COUNT`, `frame DEPTH CALL` for the open calls, perhaps `ended WHY`, and `end`.
//! - `events` has a line for each event: the search's number, or 0 for the whole run, and the
//!   fields below, with tabs between them. An event speaks of its search's current node.
//!
//! | Events | Meaning |
//! |---|---|
//! | `root`, `node LABEL` | A node is entered, and becomes the current one |
//! | `call`, `from`, `key`, `argument`, `fixed`, `item`, `change`, `label`, `square`, pictures | What it shows on entry |
//! | `cut LABEL REASON RULE`, `answer LINE`, `stop` | What happens in it |
//! | `worked KEY`, `recalled KEY`, `result`, `left`, `after`, `exit` | What it shows on return |
//! | `back COUNTS`, `unwound COUNTS` | It is left, in the second case by a panic, with what was not drawn below it |
//! | `turn`, `put`, `waiting COUNT NAME…`, `waiting-after …`, `rest` | A loop takes an item, puts one in, and is done with it for now |
//! | `at NODE`, `again NODE` | A loop makes an earlier node the current one, for a child or for another turn |
//! | `left-out NODE COUNTS` | What a loop did not draw below a node |
//! | `worklist NAME ORDER`, `no-memo`, `unlisted CHOICE` | Findings about the whole run |
//! | `full`, `late` | The drawing ran out of room, or of time |
//!
//! The program also writes `\0trace SEARCH NODE BRANCHES\0` to stdout whenever the drawn node
//! changes, so that the tool can tell whose output follows.

mod call;
mod candidates;
mod changes;
mod containers;
mod drawn;
mod events;
mod fingerprint;
mod heap;
mod journal;
mod lane;
mod pictures;
pub mod probe;
mod recalls;
mod repeats;
mod sites;
mod tally;
mod turns;
pub mod values;
mod watch;
mod watchdog;
mod worklist;

pub use self::call::{OpenCall, answer, apart, cut, cuts, reaches, run, value_of};
pub use self::candidates::{candidates, chooses};
pub use self::containers::__Container;
pub use self::drawn::{because, calls, note, returns, stop};
pub use self::pictures::{Grid, board, graph_text, grid_text, square};
pub use self::sites::{Branch, FunctionSite, LoopSite, Scalar, Tip};
pub use self::values::is_unit;
pub use self::watch::Watch;
pub use self::worklist::Worklist;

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
