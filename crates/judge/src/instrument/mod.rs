//! Builds a solution so that it reports its search, runs it, and reads what it recorded.
//! `docs/tracing.md` describes the files between the program and the tool.

mod arguments;
mod copy;
mod events;
mod failure;
mod fields;
mod growing;
mod printed;
mod record;
mod rewrite;
// Never linked into the tool. It is declared so that it is tested and linted.
#[cfg(test)]
#[allow(dead_code, unused_imports, unsafe_code)]
mod runtime;
mod stats;
mod traced;
mod tree;

pub use record::{Recording, Request, record};
pub use stats::{Counts, Stats};
pub use traced::{Plan, Traced};
pub use tree::{
    Budget, Call, Change, Failure, Forest, Item, Kind, Place, SourceFile, Square, Tree,
};
