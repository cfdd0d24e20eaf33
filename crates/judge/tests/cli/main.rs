//! The `judge` command, tested as a user runs it.
//!
//! A test that needs a shell, a signal or a symbolic link is marked `#[cfg(unix)]`.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

mod alone;
mod any_folder;
mod bundle;
mod checkers;
#[cfg(unix)]
mod contest_day;
mod docs;
#[cfg(unix)]
mod earlier_problems;
mod edit_loop;
mod explain;
mod freshness;
mod import;
mod interactive;
#[cfg(unix)]
mod interruptions;
mod layers;
mod leetcode;
mod listen;
mod loose;
mod new;
mod output_file;
mod public_data;
mod rename;
#[cfg(unix)]
mod show_less;
#[cfg(unix)]
mod stress;
mod support;
mod trace;
mod verdicts;
mod workspace;
