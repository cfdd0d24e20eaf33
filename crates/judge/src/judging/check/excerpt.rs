//! The few bytes around a difference, however long its line is.

use memchr::{memchr, memchr_iter, memrchr};

/// How many bytes are kept on either side.
const REACH: usize = 48;

/// Where an output first departs from the answer.
#[derive(Debug)]
pub struct Difference {
    pub output: Excerpt,
    pub answer: Excerpt,
    /// What is wrong there, where the excerpts alone do not show it.
    pub remark: Option<String>,
    /// Why the output may be right all the same, and the setting that would decide it.
    pub doubt: Option<String>,
}

/// A difference, and perhaps a hint at its cause.
pub type Finding = (Difference, Option<String>);

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

fn continues_a_character(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn after(self, bytes: &[u8]) -> Self {
        let (start, rest) = match memrchr(b'\n', bytes) {
            Some(last) => (1, &bytes[last + 1..]),
            None => (self.column, bytes),
        };
        let characters = match str::from_utf8(rest) {
            // Both calls are quick however this tool was optimised.
            Ok(text) => text.chars().count(),
            Err(_) => rest.iter().filter(|&&byte| !continues_a_character(byte)).count(),
        };
        Self {
            line: self.line + memchr_iter(b'\n', bytes).count() as u64,
            column: start + characters as u64,
        }
    }
}

#[derive(Debug)]
pub struct Excerpt {
    pub position: Position,
    /// The line above with its line break, if it is short enough to show whole.
    pub above: Option<Vec<u8>>,
    /// This line up to the position.
    pub before: Vec<u8>,
    /// This line from the position on, with its line break. Empty at the end of the text.
    pub after: Vec<u8>,
    pub cut_before: bool,
    pub cut_after: bool,
}

impl Excerpt {
    /// Around `text[at]`, where `text` starts at `origin` in its stream.
    pub fn new(text: &[u8], at: usize, origin: Position) -> Self {
        let character_start = |index: usize| {
            let starts = |&i: &usize| !text.get(i).is_some_and(|&byte| continues_a_character(byte));
            // A stray continuation byte after ASCII is its own character.
            let start = (index.saturating_sub(3)..=index).rev().find(starts);
            start.filter(|&i| i == index || text[i] >= 0xc0).unwrap_or(index)
        };
        let start_of_line =
            |index: usize| memrchr(b'\n', &text[..index]).map_or(0, |newline| newline + 1);

        let at = character_start(at);
        let line_start = start_of_line(at);
        let line_end = memchr(b'\n', &text[at..]).map_or(text.len(), |newline| at + newline + 1);
        let from = character_start(at.saturating_sub(REACH)).max(line_start);
        let to = character_start(line_end.min(at + REACH));
        let above =
            line_start.checked_sub(1).map(|newline| &text[start_of_line(newline)..line_start]);
        Self {
            position: origin.after(&text[..at]),
            above: above.filter(|line| line.len() <= 2 * REACH).map(<[u8]>::to_vec),
            before: text[from..at].to_vec(),
            after: text[at..to].to_vec(),
            cut_before: from > line_start,
            cut_after: to < line_end,
        }
    }
}
