//! Checked reads that need no `use proconio`. They take their tokens from proconio all the same.

use crate::error::{THE_END, bad_input, quoted};
use crate::rules::{Check, Rule, checked, with_token};
use proconio::source::Source;
use proconio::source::line::LineSource;
use proconio::{STDIN_SOURCE, StdinSource};
use std::io::{self, BufReader};
use std::sync::{Mutex, MutexGuard, TryLockError};

/// proconio's `input!`, with the checks that a rule brings even where it has no rule: one line for
/// bad input, and no trouble from a byte-order mark.
///
/// ```no_run
/// judge_io::input! { m: usize, mut edges: [(u32, u32); m] }
/// ```
#[macro_export]
macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        $crate::__reword();
        $crate::__input! { from $source, $($rest)* }
    };
    ($($rest:tt)*) => {
        $crate::__input! { from $crate::__Stdin::default(), $($rest)* }
    };
}

/// Reads one value by a rule, and names it if it is bad: `let n = read("n", within(1..=9));`.
pub fn read<C: Check>(name: &str, Rule(check): Rule<C>) -> C::Value {
    checked(&check, &mut *source())
        .unwrap_or_else(|found| bad_input(format!("{name} ({})", check.expected()), found))
}

/// Refuses any further input. Not for a judge's problem, whose data can end in junk.
pub fn expect_end(after: &str) {
    if let Some(token) = with_token(&mut *source(), quoted) {
        bad_input(format!("{THE_END} after {after}"), token);
    }
}

/// proconio's standard input, locked for one token at a time, so that a length may itself be read.
#[derive(Default)]
pub struct Stdin {
    token: String,
}

impl Source<BufReader<io::Stdin>> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        with_token(&mut *source(), |token| token.clone_into(&mut self.token))?;
        Some(&self.token)
    }

    fn is_empty(&mut self) -> bool {
        source().is_empty()
    }
}

fn source() -> MutexGuard<'static, StdinSource<BufReader<io::Stdin>>> {
    let start = || Mutex::new(StdinSource::Unknown(LineSource::new(BufReader::new(io::stdin()))));
    match STDIN_SOURCE.get_or_init(start).try_lock() {
        Ok(source) => source,
        Err(TryLockError::Poisoned(source)) => source.into_inner(),
        // Waiting would never end.
        Err(TryLockError::WouldBlock) => {
            panic!("cannot read in the middle of proconio's input!: read this value before it")
        }
    }
}
