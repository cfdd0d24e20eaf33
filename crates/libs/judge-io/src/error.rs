use std::fmt::Display;
use std::io::Write;

pub(crate) const THE_END: &str = "the end of the input";
pub(crate) const NOT_UTF_8: &str = "bytes that are not UTF-8; save the input as UTF-8";

/// Ends the program with one line on stderr and exit code 2.
pub fn bad_input(expected: impl Display, found: impl Display) -> ! {
    let _ = writeln!(std::io::stderr(), "bad input: expected {expected}, found {found}");
    std::process::exit(2)
}

/// The start of `text` in quotes, with invisible characters escaped.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
