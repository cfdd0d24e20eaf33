//! The `judge` command, tested as a user runs it.
#![cfg(unix)]

mod checkers;
mod support;
mod trace;
mod verdicts;
mod workspace;
