//! Tokens and lines straight from the standard library's buffer. Nothing past a token is taken, so
//! a typed line is answered at once, and any other read can carry on from there.

use crate::error::{NOT_UTF_8, bad_input, quoted};
use std::io::{BufRead, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const LONGEST: usize = 64 << 20;

static LINES_ENDED: AtomicUsize = AtomicUsize::new(0);

/// Reads the next line that is not blank with `parse`, or returns `None` at the end of the input.
/// After a token, that can be the rest of its line. A line that `parse` refuses is bad input,
/// reported as not being what was `expected`.
///
/// # Panics
///
/// After one of proconio's own macros, because they read ahead and keep no line ends.
pub fn next_line<T>(expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    assert!(
        proconio::STDIN_SOURCE.get().is_none(),
        "next_line cannot follow a read by proconio: use judge_io::input!"
    );
    loop {
        let line = read_line(expected)?;
        let number = LINES_ENDED.fetch_add(1, Relaxed) + 1;
        let text = line.trim_start_matches('\u{feff}');
        let text = text.trim_matches(|c| u8::try_from(c).is_ok_and(is_blank));
        if !text.is_empty() {
            let refuse = || bad_input(expected, format!("{} on line {number}", quoted(text)));
            return parse(text).or_else(refuse);
        }
    }
}

fn read_line(expected: &str) -> Option<String> {
    let mut line = Vec::new();
    match std::io::stdin().lock().take(LONGEST as u64 + 1).read_until(b'\n', &mut line) {
        Err(error) => bad_input("text", error),
        Ok(0) => None,
        Ok(length) if length > LONGEST => bad_input(expected, "a line of over 64 MiB"),
        Ok(_) => String::from_utf8(line).ok().or_else(|| bad_input(expected, NOT_UTF_8)),
    }
}

/// Fills the empty `token`, which stays empty at the end of the input.
pub(crate) fn read_token(token: &mut Vec<u8>) {
    let mut is_whole = false;
    take_while(|byte| {
        if is_whole || is_blank(byte) {
            return token.is_empty();
        }
        if token.len() == LONGEST {
            bad_input("a value", "one of over 64 MiB");
        }
        token.push(byte);
        is_whole = !byte.is_ascii() && pop_wide_blank(token) && !token.is_empty();
        true
    });
}

/// Skips blanks, and tells whether the input ends there.
pub(crate) fn is_empty() -> bool {
    while !take_while(is_blank) {
        let mut stdin = std::io::stdin().lock();
        let buffer = stdin.fill_buf().unwrap_or_default();
        match (2..=3).find(|&bytes| buffer.get(..bytes).is_some_and(is_wide_blank)) {
            Some(bytes) => stdin.consume(bytes),
            None => return false,
        }
    }
    true
}

/// Some old files end in Ctrl-Z.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// A byte-order mark, or a space of two or three bytes such as the full-width one, at which proconio
/// splits too.
fn is_wide_blank(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_ok_and(|text| text.trim().is_empty() || text == "\u{feff}")
}

/// Drops the last character if it is one.
#[cold]
fn pop_wide_blank(token: &mut Vec<u8>) -> bool {
    let mut starts = (2..=3).filter_map(|bytes| token.len().checked_sub(bytes));
    starts.find(|&at| is_wide_blank(&token[at..])).map(|at| token.truncate(at)).is_some()
}

/// Consumes bytes while `take` accepts them. Returns whether that reached the end of the input.
fn take_while(mut take: impl FnMut(u8) -> bool) -> bool {
    let mut stdin = std::io::stdin().lock();
    loop {
        let buffer = stdin.fill_buf().unwrap_or_else(|error| bad_input("text", error));
        let (ready, mut taken) = (buffer.len(), 0);
        for &byte in buffer.iter().take_while(|&&byte| take(byte)) {
            taken += 1;
            if byte == b'\n' {
                LINES_ENDED.fetch_add(1, Relaxed);
            }
        }
        stdin.consume(taken);
        if taken < ready || ready == 0 {
            return ready == 0;
        }
    }
}
