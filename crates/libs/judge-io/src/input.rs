//! Checked reads that do not read ahead, so that a whole line can be read after them.

use crate::error::{NOT_UTF_8, THE_END, bad_input, quoted};
use crate::rules::{Check, Rule, checked, with_token};
use crate::stdin;
use proconio::source::Source;
use proconio::{STDIN_SOURCE, StdinSource};
use std::io::{self, BufReader};
use std::sync::{MutexGuard, TryLockError};

/// proconio's `input!`, with the checks that a rule brings even where it has no rule: one line for
/// bad input, and no trouble from a byte-order mark. It stops at the end of its last token, where
/// [`next_line`](crate::next_line) or the standard library's `read_line` can go on.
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
    checked(&check, &mut Stdin::default())
        .unwrap_or_else(|found| bad_input(format!("{name} ({})", check.expected()), found))
}

/// Refuses any further input. Not for a judge's problem, whose data can end in junk.
pub fn expect_end(after: &str) {
    if let Some(token) = with_token(&mut Stdin::default(), quoted) {
        bad_input(format!("{THE_END} after {after}"), token);
    }
}

/// Standard input, locked for one token at a time, so that a length may itself be read.
#[derive(Default)]
pub struct Stdin {
    token: Vec<u8>,
}

impl Source<BufReader<io::Stdin>> for Stdin {
    fn next_token(&mut self) -> Option<&str> {
        crate::panics::reword();
        self.token.clear();
        match read_ahead() {
            Some(mut source) => with_token(&mut *source, |token| self.token.extend(token.bytes()))?,
            None => stdin::read_token(&mut self.token),
        }
        let token = std::str::from_utf8(&self.token);
        Some(token.unwrap_or_else(|_| bad_input("text", NOT_UTF_8))).filter(|it| !it.is_empty())
    }

    fn is_empty(&mut self) -> bool {
        read_ahead().map_or_else(stdin::is_empty, |mut source| source.is_empty())
    }
}

/// proconio's own buffer, if the program has used it. From then on the next token is only there.
fn read_ahead() -> Option<MutexGuard<'static, StdinSource<BufReader<io::Stdin>>>> {
    match STDIN_SOURCE.get()?.try_lock() {
        Ok(source) => Some(source),
        Err(TryLockError::Poisoned(source)) => Some(source.into_inner()),
        // Waiting would never end.
        Err(TryLockError::WouldBlock) => {
            panic!("cannot read in the middle of proconio's input!: read this value before it")
        }
    }
}
