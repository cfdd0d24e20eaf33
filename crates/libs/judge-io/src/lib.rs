//! Checked input on top of proconio, and fast output.
//!
//! [`input!`] takes proconio's syntax. Where proconio would panic, it prints one line that says
//! what was expected and what was found, and exits with code 2.
//!
//! ```no_run
//! use judge_io::{input, within, Output};
//!
//! input! { n: with within(1..=100), values: [i64; n] }
//! Output::new().words(values.iter().rev());
//! ```

mod error;
mod input;
mod output;
mod rules;
mod tokens;

pub use error::{bad_input, quoted};
pub use input::{expect_end, next_line};
pub use output::Output;
pub use rules::{Rule, Times, letters, within};

#[doc(hidden)]
pub use input::read as __read;
#[doc(hidden)]
pub use proconio::read_value as __read_value;
