//! Checks for proconio's `input!`, and buffered output.
//!
//! A rule after `with` states what the problem allows. Input that breaks it gets one line that says
//! what was expected and what was found, and exit code 2. From the first rule on, so does input
//! that would make proconio panic.
//!
//! ```no_run
//! use judge_io::{Output, within};
//! use proconio::input;
//!
//! input! { n: with within(1..=100), values: [i64; n] }
//! Output::new().words(values.iter().rev());
//! ```
//!
//! Reads of tokens can follow each other in any order. proconio's own macros read ahead, so to read
//! whole lines after tokens, take those with this crate's [`input!`].

mod error;
mod input;
mod output;
mod panics;
mod rules;
mod stdin;

pub use error::{bad_input, quoted};
pub use input::{expect_end, read};
pub use output::Output;
pub use rules::{Check, Letters, Rule, Times, letters, within};
pub use stdin::next_line;

#[doc(hidden)]
pub use {input::Stdin as __Stdin, panics::reword as __reword, proconio::input as __input};
