//! Builds a solution so that it reports its search, runs it, and reads what it recorded.
//!
//! `choice` picks the search, `rewrite` splices text into a copy of its crate, and the copy calls
//! `runtime`, which is built as a crate of its own and describes the files that it writes. If the
//! copy does not compile although the original does, `traced` splices in less and warns. A search
//! in one of the user's libraries, such as the walk of `backtrack`, is traced in just the same way.

mod arguments;
mod choice;
pub mod copy;
mod crash;
mod events;
mod fields;
mod growing;
mod libraries;
mod printed;
pub mod probe;
mod record;
pub mod rewrite;
// Never linked into the tool. It is declared so that it is tested and linted.
#[cfg(test)]
#[allow(dead_code, unused_imports, unsafe_code)]
mod runtime;
mod saved;
mod stats;
mod traced;
mod tree;
pub mod undo;
pub mod widened;

pub use fields::short_number;
pub use record::{Recording, TraceRequest, record};
pub use stats::{Counts, Stats};
pub use traced::Traced;
pub use tree::{
    Budget, CallFacts, Container, Crash, Forest, Item, ItemKind, OnGraph, Place, SourceFile,
    Square, StateChange, Tree, Waiting,
};
