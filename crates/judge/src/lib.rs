//! The `judge` command. Its interface is the command line; see `judge --help`.

mod bundle;
mod cases;
mod check;
mod cli;
mod commands;
mod draw;
mod interrupt;
mod limits;
mod process;
mod profile;
mod report;
mod run;
mod text;
mod trace;
mod workspace;

pub use cli::main;
