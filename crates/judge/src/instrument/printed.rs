//! Sorts a traced program's output by the call that printed it.
//!
//! Whenever the innermost drawn call changes, the runtime writes `\0trace SEARCH CALL BRANCHES\0`
//! into the output. Search 0 stands for no call.

use crate::base::text;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read};

/// The most bytes that are kept of what a call prints between two of its branches.
const KEPT: usize = 400;

/// The most bytes that are kept of the whole input, and of the whole output.
pub const EXCERPT: usize = 2000;

type Owner = ((u64, usize), usize);
type Text = (usize, Vec<u8>);

#[derive(Clone, Default)]
pub struct Printed {
    /// By the search's number and the call's: each text, with the number of branches before it.
    texts: HashMap<(u64, usize), Vec<Text>>,
    /// The start of all output.
    pub start: Vec<u8>,
}

/// Printable lines, with `…` for what is past `length`.
pub fn excerpt(bytes: &[u8], length: usize) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(length)]);
    let lines: Vec<String> = text.split('\n').map(text::printable).collect();
    lines.join("\n") + if bytes.len() > length { "…" } else { "" }
}

impl Printed {
    pub fn read(output: &mut dyn Read) -> io::Result<Self> {
        let mut output = BufReader::with_capacity(1 << 16, output);
        let (mut printed, mut owner, mut piece) = (Self::default(), None, Vec::new());
        let mut follows_text = false;
        loop {
            piece.clear();
            if output.by_ref().take(EXCERPT as u64 + 1).read_until(0, &mut piece)? == 0 {
                return Ok(printed);
            }
            if piece.pop_if(|last| *last == 0).is_none() {
                output.skip_until(0)?;
            }
            if let Some(next) = mark(&piece) {
                (owner, follows_text) = (Some(next).filter(|((search, _), _)| *search > 0), false);
                continue;
            }
            printed.start.extend(piece.iter().take(EXCERPT + 1 - printed.start.len()));
            if let Some(owner) = owner {
                // A zero byte between two texts is the program's own.
                printed.add(owner, if follows_text { b"\0" } else { b"" });
                printed.add(owner, &piece);
                follows_text = true;
            }
        }
    }

    fn add(&mut self, (call, branches): Owner, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        let texts = self.texts.entry(call).or_default();
        if texts.last().is_none_or(|(before, _)| *before != branches) {
            texts.push((branches, Vec::new()));
        }
        if let Some((_, text)) = texts.last_mut() {
            text.extend(bytes.iter().take(KEPT + 1 - text.len()));
        }
    }

    pub fn take(&mut self, search: u64, call: usize) -> Vec<(usize, String)> {
        let shown = |(branches, bytes): Text| (branches, excerpt(&bytes, KEPT));
        self.texts.remove(&(search, call)).into_iter().flatten().map(shown).collect()
    }
}

fn mark(piece: &[u8]) -> Option<Owner> {
    let mut numbers = str::from_utf8(piece.strip_prefix(b"trace ")?).ok()?.split(' ');
    let call = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    Some((call, numbers.next()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_goes_to_its_call_and_is_bounded() {
        let long = "x".repeat(100_000);
        let output = format!(
            "before\0trace 1 0 0\0a\0b\n\0trace 1 1 0\0{long}\0trace 1 0 1\0c\0trace 0 0 0\0after"
        );
        let mut printed = Printed::read(&mut output.as_bytes()).unwrap();
        assert_eq!(printed.take(1, 0), [(0, "a\\u{0}b\n".to_owned()), (1, "c".to_owned())]);
        assert_eq!(printed.take(1, 1), [(0, format!("{}…", &long[..KEPT]))]);
        assert!(printed.texts.is_empty() && printed.start.starts_with(b"beforeab\nxx"));
    }
}
