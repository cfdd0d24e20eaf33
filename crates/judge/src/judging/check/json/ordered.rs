//! Follows the output through a valid answer, token by token, and holds none of it. An output
//! that matches all the way is therefore valid too.

use super::value::{DEEPEST, offset, scalars_match, series};
use crate::judging::check::Difference;
use crate::judging::check::cursor::Cursor;
use crate::judging::check::excerpt::{Excerpt, Position};
use memchr::{memchr_iter, memchr2, memrchr};
use std::collections::HashMap;
use std::io::{self, Read};

/// How much is compared at once where the texts are identical.
const BLOCK: usize = 1024;
/// How much longer than the answer's a number may be spelled.
const PADDING: usize = 2048;
/// `\ud83d\ude00`
const LONGEST_ESCAPE: usize = 12;
/// A difference further into a string is shown where it is, not at the opening quote.
const SHORT_STRING: usize = 32;

enum Stop<'a> {
    /// The output, at its mark, is not what the answer has here.
    At(&'a [u8]),
    NotJson(&'a [u8]),
    Failed(io::Error),
}

impl From<io::Error> for Stop<'_> {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Walk<R> {
    output: Cursor<R>,
    tolerance: Option<f64>,
    word: Vec<u8>,
}

pub fn compare(
    output: Cursor<impl Read>,
    answer: &[u8],
    tolerance: Option<f64>,
) -> io::Result<Option<Difference>> {
    let mut walk = Walk { output, tolerance, word: Vec::new() };
    let result = walk.tokens(answer, 0).and_then(|()| match walk.next_token()? {
        Some(_) => walk.word(&answer[answer.len()..]).map(drop),
        None => Ok(()),
    });
    let (place, remark) = match result {
        Ok(()) => return Ok(None),
        Err(Stop::Failed(error)) => return Err(error),
        Err(Stop::At(place)) => (place, None),
        Err(Stop::NotJson(place)) => (place, Some("the output is not JSON".to_owned())),
    };
    let answer = Excerpt::new(answer, offset(answer, place), Position::START);
    Ok(Some(Difference { output: walk.output.excerpt()?, answer, remark, doubt: None }))
}

/// Does an output that is in memory match the answer?
pub fn matches(got: &str, expected: &str, tolerance: Option<f64>) -> bool {
    let output = Cursor::new(got.as_bytes());
    let mut walk = Walk { output, tolerance, word: Vec::new() };
    walk.tokens(expected.as_bytes(), 0).is_ok()
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b',' | b'{' | b'}' | b':')
}

fn ends_a_word(byte: u8) -> bool {
    is_space(byte) || is_punctuation(byte) || byte == b'"'
}

/// The next character of a string, and the length of its spelling. `None` at the closing quote.
fn character(text: &[u8]) -> Option<(char, usize)> {
    let length = match *text {
        [b'\\', b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B', ..] => LONGEST_ESCAPE,
        [b'\\', b'u', ..] => 6,
        [b'\\', ..] => 2,
        _ => (text.first()?.leading_ones() as usize).max(1),
    };
    let quoted = [b"\"", text.get(..length)?, b"\""].concat();
    Some((serde_json::from_slice(&quoted).ok()?, length))
}

/// The value that `text` starts with, and what follows it and one mark of punctuation.
fn split_value(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let value = series(text).next()?.ok()?.as_bytes();
    let rest = text[offset(text, value) + value.len()..].trim_ascii_start();
    Some((value, rest.get(1..).unwrap_or(rest)))
}

impl<R: Read> Walk<R> {
    /// Moves to the output's next token, marks it and returns its first byte.
    fn next_token(&mut self) -> io::Result<Option<u8>> {
        let first = self.output.skip_while(is_space)?;
        self.output.mark();
        Ok(first)
    }

    fn take(&mut self, punctuation: u8) -> io::Result<bool> {
        let present = self.next_token()? == Some(punctuation);
        self.output.advance(present.into());
        Ok(present)
    }

    /// Matches all of `rest`. The methods below match its start, and return that part's length.
    fn tokens<'a>(&mut self, mut rest: &'a [u8], depth: usize) -> Result<(), Stop<'a>> {
        loop {
            rest = rest.trim_ascii_start();
            let Some(&first) = rest.first() else { return Ok(()) };
            let length = match self.next_token()?.filter(|&got| got == first) {
                Some(b'"') => self.string(rest)?,
                Some(b'{') if depth < DEEPEST => self.object(rest, depth)?,
                Some(b',') => self.identical_run(rest)?,
                Some(byte) if is_punctuation(byte) => {
                    self.output.advance(1);
                    1
                }
                _ => self.word(rest)?,
            };
            rest = &rest[length..];
        }
    }

    /// A comma, and in one step the whole tokens after it that both texts spell alike.
    fn identical_run(&mut self, rest: &[u8]) -> io::Result<usize> {
        let got = self.output.ahead(1)?;
        let block = &rest[..BLOCK.min(rest.len()).min(got.len())];
        let is_plain = got.starts_with(block) && memchr2(b'\\', b'{', block).is_none();
        let last_comma = if is_plain { memrchr(b',', block) } else { None };
        let mut length = last_comma.unwrap_or(0) + 1;
        // That comma may be inside a string.
        if length > 1 && memchr_iter(b'"', &block[..length]).count() % 2 == 1 {
            length = memrchr(b'"', &block[..length]).unwrap_or(1);
        }
        self.output.advance(length);
        Ok(length)
    }

    /// A number, `true`, `false` or `null`.
    fn word<'a>(&mut self, rest: &'a [u8]) -> Result<usize, Stop<'a>> {
        let length = rest.iter().position(|&byte| ends_a_word(byte)).unwrap_or(rest.len());
        self.word.clear();
        while let Some(byte) = self.output.peek()?.filter(|&byte| !ends_a_word(byte)) {
            if self.word.len() == length + PADDING {
                return Err(Stop::At(rest));
            }
            self.word.push(byte);
            self.output.advance(1);
        }
        if self.word.is_empty() {
            return Err(Stop::At(rest));
        }
        if self.word != rest[..length] {
            let got = series(&self.word).next().and_then(Result::ok);
            let got = got.filter(|got| got.len() == self.word.len()).ok_or(Stop::NotJson(rest))?;
            if !scalars_match(got, &String::from_utf8_lossy(&rest[..length]), self.tolerance) {
                return Err(Stop::At(rest));
            }
        }
        Ok(length)
    }

    fn string<'a>(&mut self, rest: &'a [u8]) -> Result<usize, Stop<'a>> {
        self.output.advance(1);
        let mut at = 1;
        loop {
            let (got, expected) = (self.output.ahead(LONGEST_ESCAPE)?, &rest[at..]);
            let is_plain = |(a, b): &(&u8, &u8)| a == b && !matches!(a, b'"' | b'\\');
            let plain = got.iter().zip(expected).take_while(is_plain).count();
            let (read, matched) = match (got.first(), expected.first()) {
                _ if plain > 0 => (plain, plain),
                (Some(b'"'), Some(b'"')) => {
                    self.output.advance(1);
                    return Ok(at + 1);
                }
                _ => match (character(got), character(expected)) {
                    (Some((a, read)), Some((b, matched))) if a == b => (read, matched),
                    // Half of a surrogate pair is no character, but equals itself.
                    (None, None)
                        if got.starts_with(b"\\u") && got.get(..6) == expected.get(..6) =>
                    {
                        (6, 6)
                    }
                    _ if at < SHORT_STRING => return Err(Stop::At(rest)),
                    _ => {
                        self.output.mark();
                        return Err(Stop::At(expected));
                    }
                },
            };
            self.output.advance(read);
            at += matched;
        }
    }

    /// The output's next string, unless it has over `longest` bytes.
    fn name(&mut self, longest: usize) -> io::Result<Option<String>> {
        let mut name = String::new();
        if !self.take(b'"')? {
            return Ok(None);
        }
        while let Some((next, length)) = character(self.output.ahead(LONGEST_ESCAPE)?) {
            if name.len() > longest {
                return Ok(None);
            }
            name.push(next);
            self.output.advance(length);
        }
        let closed = self.output.peek()? == Some(b'"');
        self.output.advance(closed.into());
        Ok(closed.then_some(name))
    }

    /// Only the fields that the output has put off until later are indexed.
    fn object<'a>(&mut self, rest: &'a [u8], depth: usize) -> Result<usize, Stop<'a>> {
        let (object, _) = split_value(rest).ok_or(Stop::At(rest))?;
        let mut unread = &object[1..];
        let mut fields = std::iter::from_fn(|| {
            let (name, after) = split_value(unread)?;
            let (value, after) = split_value(after)?;
            unread = after;
            Some((serde_json::from_slice::<String>(name).ok()?, value))
        });
        let mut put_off: HashMap<String, &[u8]> = HashMap::new();
        self.output.advance(1);
        let mut goes_on = self.next_token()? != Some(b'}');
        while goes_on {
            let name = self.name(object.len())?.ok_or(Stop::At(rest))?;
            while !put_off.contains_key(&name) {
                let (passed, value) = fields.next().ok_or(Stop::At(rest))?;
                put_off.insert(passed, value);
            }
            if !self.take(b':')? {
                return Err(Stop::NotJson(rest));
            }
            self.tokens(put_off.remove(&name).unwrap_or_default(), depth + 1)?;
            goes_on = self.take(b',')?;
        }
        let complete = put_off.is_empty() && fields.next().is_none() && self.take(b'}')?;
        if complete { Ok(object.len()) } else { Err(Stop::At(rest)) }
    }
}
