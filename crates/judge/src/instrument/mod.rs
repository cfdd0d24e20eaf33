//! Builds a solution so that it reports its search, runs it, and reads what it recorded.
//! `docs/tracing.md` describes the files between the program and the tool.

mod arguments;
pub mod copy;
mod crash;
mod events;
mod fields;
mod growing;
mod printed;
pub mod probe;
mod record;
pub mod rewrite;
// Never linked into the tool. It is declared so that it is tested and linted.
#[cfg(test)]
#[allow(dead_code, unused_imports, unsafe_code)]
mod runtime;
#[allow(dead_code)]
mod stats;
mod traced;
#[allow(dead_code)]
mod tree;
pub mod undo;

pub use fields::short_number;
pub use record::{Recording, Request, record};
pub use stats::{Counts, Stats};
pub use traced::Traced;
#[allow(unused_imports)]
pub use tree::{
    Budget, Call, Change, Crash, Forest, Item, Kind, OnGraph, Order, Place, SourceFile, Square,
    Tree, Waiting, Worklist,
};
