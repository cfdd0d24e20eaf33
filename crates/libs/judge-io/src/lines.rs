//! Whole lines, which proconio has no form for.

use crate::error::{NOT_UTF_8, bad_input, quoted};
use std::io::{BufRead, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const LONGEST_LINE: usize = 64 << 20;

/// Reads the next line that is not blank with `parse`, or returns `None` at the end of the input.
/// A line that `parse` refuses is bad input, reported as not being what was `expected`.
///
/// # Panics
///
/// If a token has been read, because proconio reads ahead and keeps no line ends.
pub fn next_line<T>(expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    static LINES_READ: AtomicUsize = AtomicUsize::new(0);
    assert!(
        proconio::STDIN_SOURCE.get().is_none(),
        "next_line cannot follow input! or read: read the earlier values with next_line too"
    );
    loop {
        let line = read_line(expected)?;
        let number = LINES_READ.fetch_add(1, Relaxed) + 1;
        let text = line.trim_start_matches('\u{feff}');
        let text = text.trim_matches(|c| matches!(c, ' ' | '\t'..='\r' | '\x1a'));
        if !text.is_empty() {
            let refuse = || bad_input(expected, format!("{} on line {number}", quoted(text)));
            return parse(text).or_else(refuse);
        }
    }
}

fn read_line(expected: &str) -> Option<String> {
    let mut line = Vec::new();
    match std::io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
        Err(error) => bad_input("text", error),
        Ok(0) => None,
        Ok(length) if length > LONGEST_LINE => bad_input(expected, "a line of over 64 MiB"),
        Ok(_) => String::from_utf8(line).ok().or_else(|| bad_input(expected, NOT_UTF_8)),
    }
}
