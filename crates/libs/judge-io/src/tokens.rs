use crate::error::{bad_input, quoted};
use proconio::source::Source;
use std::io::{self, BufRead, StdinLock};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const LONGEST: usize = 64 << 20;
static LINE: AtomicUsize = AtomicUsize::new(1);

/// Standard input, a token at a time, so that junk after the last token is never looked at.
pub struct Tokens {
    stdin: StdinLock<'static>,
    latest: Vec<u8>,
    taken: usize,
}

// Old test data can end in Ctrl-Z, the end-of-file mark of DOS.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// How many blanks `buffer` starts with. They are about to be consumed, so their lines are counted.
#[inline]
fn count_blanks(buffer: &[u8]) -> usize {
    let mut count = 0;
    while count < buffer.len() && is_blank(buffer[count]) {
        LINE.store(LINE.load(Relaxed) + usize::from(buffer[count] == b'\n'), Relaxed);
        count += 1;
    }
    count
}

impl Tokens {
    pub(crate) fn new() -> Self {
        Self { stdin: io::stdin().lock(), latest: Vec::new(), taken: 0 }
    }

    fn buffer<'a>(stdin: &'a mut StdinLock<'static>) -> &'a [u8] {
        stdin.fill_buf().unwrap_or_else(|error| bad_input("readable input", error))
    }

    /// The text from the next visible byte up to a byte that `ends` it. `None` at the end of the
    /// input, and for text that is not UTF-8.
    pub(crate) fn take(&mut self, ends: impl Fn(u8) -> bool) -> Option<&str> {
        self.latest.clear();
        loop {
            let buffer = Self::buffer(&mut self.stdin);
            let start = if self.latest.is_empty() { count_blanks(buffer) } else { 0 };
            let end = buffer[start..].iter().position(|&byte| ends(byte)).map(|at| start + at);
            let (used, complete) =
                (end.unwrap_or(buffer.len()), end.is_some() || buffer.is_empty());
            self.latest.extend_from_slice(&buffer[start..used]);
            self.stdin.consume(used);
            if self.latest.len() > LONGEST {
                bad_input("a value of at most 64 MiB", "a longer one");
            }
            if complete {
                // After a byte-order mark that stands alone, the text is still to come.
                let marked = self.latest.starts_with("\u{feff}".as_bytes());
                if marked {
                    self.latest.drain(..3);
                }
                while self.latest.last().is_some_and(|&byte| is_blank(byte)) {
                    self.latest.pop();
                }
                if !marked || !self.latest.is_empty() {
                    break;
                }
            }
        }
        self.taken += usize::from(!self.latest.is_empty());
        std::str::from_utf8(&self.latest).ok().filter(|text| !text.is_empty())
    }

    pub(crate) fn ran_out(&self) -> bool {
        self.latest.is_empty()
    }

    /// What the latest `take` met, for an error message.
    pub(crate) fn found(&self) -> String {
        let line = LINE.load(Relaxed);
        match (std::str::from_utf8(&self.latest), self.taken) {
            (Ok(""), 0) => "the end of the input".to_owned(),
            (Ok(""), taken) => format!("the end of the input after {taken}"),
            (Ok(text), _) => format!("{} on line {line}", quoted(text)),
            (Err(_), _) => {
                format!("bytes that are not UTF-8 on line {line}; save the input as UTF-8")
            }
        }
    }
}

impl Source<StdinLock<'static>> for Tokens {
    fn next_token(&mut self) -> Option<&str> {
        self.take(is_blank)
    }

    fn is_empty(&mut self) -> bool {
        loop {
            let buffer = Self::buffer(&mut self.stdin);
            let (blanks, length) = (count_blanks(buffer), buffer.len());
            self.stdin.consume(blanks);
            if blanks < length || length == 0 {
                return length == 0;
            }
        }
    }
}
