//! The `judge` command, tested as a user runs it.
#![cfg(unix)]

mod alone;
mod bundle;
mod checkers;
mod contest_day;
mod docs;
mod edit_loop;
mod import;
mod interactive;
mod interruptions;
mod layers;
mod leetcode;
mod lessons;
mod listen;
mod loose;
mod new;
mod output_file;
mod public_data;
mod rename;
mod stress;
mod support;
mod trace;
mod verdicts;
mod workspace;
