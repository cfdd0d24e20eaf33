//! The `judge` command. Its interface is the command line; see `judge --help`.
//!
//! The folders are layers, and each uses only those before it here. `tests/cli/layers.rs` checks that.

mod base;

mod process;

mod judging;

mod project;

mod instrument;

mod tools;

mod cli;

pub use cli::main;
