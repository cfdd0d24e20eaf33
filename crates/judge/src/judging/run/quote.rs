//! A few lines of an output, an answer or a dialogue.

use crate::process::Tail;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How many lines of an output or an answer are quoted.
pub const QUOTED_LINES: usize = 10;
/// How many characters of a line are shown.
const WIDTH: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    /// Where it is from, or who said it.
    pub source: &'static str,
    pub line: String,
}

impl Quote {
    /// The last `most` lines of these streams, taken one after another. The first starts with an
    /// ellipsis if there were more.
    pub fn last_lines<'a>(
        streams: impl IntoIterator<Item = (&'static str, &'a Tail)>,
        most: usize,
    ) -> Vec<Self> {
        let mut quotes = Vec::new();
        for (source, tail) in streams {
            let text = tail.text();
            let lines = text.trim_start_matches(['\r', '\n']).lines();
            quotes.extend(lines.map(|line| Self { source, line: shortened(line) }));
        }
        let dropped = quotes.len().saturating_sub(most);
        if dropped > 0 {
            quotes.drain(..dropped - 1);
            quotes[0].line = "…".to_owned();
        }
        quotes
    }

    /// The first `most` lines of a file, and an ellipsis if it goes on.
    pub fn first_lines(source: &'static str, path: &Path, most: usize) -> Vec<Self> {
        const READ: usize = 4096;
        let mut start = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(READ as u64).read_to_end(&mut start));
        let text = String::from_utf8_lossy(&start);
        let mut lines: Vec<String> = text.trim_end().lines().map(shortened).collect();
        if lines.len() > most || start.len() == READ {
            lines.truncate(most);
            lines.push("…".to_owned());
        } else if lines.is_empty() {
            lines.push("<empty>".to_owned());
        }
        lines.into_iter().map(|line| Self { source, line }).collect()
    }
}

/// Without its middle, if it is long.
fn shortened(line: &str) -> String {
    let head = line.char_indices().nth(WIDTH / 2).map(|(index, _)| index);
    let tail = line.char_indices().nth_back(WIDTH / 2).map(|(index, _)| index);
    match head.zip(tail) {
        Some((head, tail)) if head < tail => format!("{}…{}", &line[..head], &line[tail..]),
        _ => line.to_owned(),
    }
}
