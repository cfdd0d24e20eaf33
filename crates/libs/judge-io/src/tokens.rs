use crate::error::{bad_input, quoted};
use proconio::source::Source;
use std::io::{self, BufRead};
use std::sync::{Mutex, MutexGuard};

const LONGEST: usize = 64 << 20;

/// Standard input, a piece at a time: a typed line is answered at once, and junk after the last
/// token does no harm.
pub struct Tokens {
    /// The current piece, in which `start..end` is the latest token.
    text: String,
    start: usize,
    end: usize,
    /// The line on which the piece starts.
    line: usize,
    /// Whether some bytes were not UTF-8, and so stand as U+FFFD.
    damaged: bool,
    ended: bool,
    /// How many tokens the current read has taken.
    taken: usize,
}

static STDIN: Mutex<Tokens> = Mutex::new(Tokens {
    text: String::new(),
    start: 0,
    end: 0,
    line: 1,
    damaged: false,
    ended: false,
    taken: 0,
});

// Old test data can end in Ctrl-Z, the end-of-file mark of DOS.
#[inline]
fn is_blank(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl Tokens {
    pub(crate) fn lock() -> MutexGuard<'static, Self> {
        let mut tokens = STDIN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        tokens.taken = 0;
        tokens
    }

    /// Drops what lies before `start`, and reads on to a byte that `ends` a token.
    #[cold]
    fn refill(&mut self, ends: impl Fn(u8) -> bool) {
        self.line = self.current_line();
        let mut bytes = self.text.as_bytes()[self.start..].to_vec();
        let mut stdin = io::stdin().lock();
        loop {
            let buffer =
                stdin.fill_buf().unwrap_or_else(|error| bad_input("readable input", error));
            self.ended = buffer.is_empty();
            let last = buffer.iter().rposition(|&byte| ends(byte));
            let length = last.map_or(buffer.len(), |last| last + 1);
            bytes.extend_from_slice(&buffer[..length]);
            stdin.consume(length);
            if bytes.len() > LONGEST {
                bad_input("a value of at most 64 MiB", "a longer one");
            }
            if last.is_some() || self.ended {
                break;
            }
        }
        self.text = String::from_utf8(bytes).unwrap_or_else(|error| {
            self.damaged = true;
            String::from_utf8_lossy(error.as_bytes()).into_owned()
        });
        self.start = if self.text.starts_with('\u{feff}') { 3 } else { 0 };
        self.end = self.start;
    }

    /// Moves to the text from the next visible byte up to a byte that `ends` it.
    #[inline]
    fn advance(&mut self, ends: impl Fn(u8) -> bool) {
        loop {
            let bytes = self.text.as_bytes();
            let blanks = bytes[self.end..].iter().take_while(|&&byte| is_blank(byte)).count();
            self.start = self.end + blanks;
            let length = bytes[self.start..].iter().position(|&byte| ends(byte));
            if length.is_some() || self.ended {
                self.end = length.map_or(bytes.len(), |length| self.start + length);
                return;
            }
            self.refill(&ends);
        }
    }

    /// `None` at the end of the input, and for text that is not UTF-8.
    #[inline]
    fn latest(&self) -> Option<&str> {
        let text = &self.text[self.start..self.end];
        (!(text.is_empty() || self.damaged && text.contains('\u{fffd}'))).then_some(text)
    }

    pub(crate) fn next_line(&mut self) -> Option<&str> {
        self.advance(|byte| byte == b'\n');
        while self.end > self.start && is_blank(self.text.as_bytes()[self.end - 1]) {
            self.end -= 1;
        }
        self.latest()
    }

    pub(crate) fn ran_out(&self) -> bool {
        self.start == self.end
    }

    fn current_line(&self) -> usize {
        self.line + self.text.as_bytes()[..self.start].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// What the latest read met, for an error message.
    pub(crate) fn found(&self) -> String {
        let line = self.current_line();
        match self.latest() {
            Some(text) => format!("{} on line {line}", quoted(text)),
            None if !self.ran_out() => {
                format!("bytes that are not UTF-8 on line {line}; save the input as UTF-8")
            }
            None if self.taken == 0 => "the end of the input".to_owned(),
            None => format!("the end of the input after {}", self.taken),
        }
    }
}

impl Source<io::Empty> for Tokens {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        self.advance(is_blank);
        self.taken += usize::from(!self.ran_out());
        self.latest()
    }

    fn is_empty(&mut self) -> bool {
        self.advance(is_blank);
        let empty = self.ran_out();
        self.end = self.start;
        empty
    }
}
