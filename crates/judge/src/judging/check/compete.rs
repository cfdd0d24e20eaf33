//! cargo-compete's rules, as `accepts` in the crate snowchains_core 0.13 applies them. They split a
//! text with Rust's `lines` and `split_whitespace`, so an empty last line counts, and so does a
//! blank at a line's end unless words are compared. Like those of [`streams`], each leaves both
//! streams marked where they part.

use super::Tolerance;
use super::cursor::Cursor;
use super::streams::{self, is_space, number};
use std::io::{Read, Result};

/// `Lines`: a break is LF or CRLF, and the last one may be missing.
pub fn lines(output: &mut Cursor<impl Read>, answer: &mut Cursor<impl Read>) -> Result<bool> {
    let line_break = |ahead: &[u8]| match ahead {
        [] => Some(0),
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    };
    loop {
        streams::skip_common(output, answer)?;
        match (answer.previous(), line_break(output.ahead(2)?), line_break(answer.ahead(2)?)) {
            (_, Some(0), Some(0)) => return Ok(true),
            // That CR is part of the line in one text and not in the other.
            (Some(b'\r'), Some(1), _) | (Some(b'\r'), _, Some(1)) => return Ok(false),
            (_, None, _) | (_, _, None) => return Ok(false),
            (None | Some(b'\n'), Some(0), _) | (None | Some(b'\n'), _, Some(0)) => {
                return Ok(false);
            }
            (_, Some(a), Some(b)) => {
                output.advance(a);
                answer.advance(b);
                if a == 0 || b == 0 {
                    output.mark();
                    answer.mark();
                    return Ok(output.peek()?.is_none() && answer.peek()?.is_none());
                }
            }
        }
    }
}

/// `SplitWhitespace`, or with a tolerance `Float`, which also wants each word on its line.
pub fn words(
    output: &mut Cursor<impl Read>,
    answer: &mut Cursor<impl Read>,
    tolerance: Option<Tolerance>,
) -> Result<bool> {
    let (mut got, mut expected) = (Vec::new(), Vec::new());
    loop {
        if tolerance.is_none() {
            streams::skip_equal_tokens(output, answer)?;
        }
        output.mark();
        answer.mark();
        if skip_gap(output)? != skip_gap(answer)? && tolerance.is_some() {
            return Ok(false);
        }
        read_word(output, &mut got)?;
        read_word(answer, &mut expected)?;
        let numbers = tolerance.and_then(|it| Some((it, number(&got)?, number(&expected)?)));
        let matches = match numbers {
            // Unlike `Tolerance::allows`, this forgives no rounding and divides by the output.
            Some((Tolerance { absolute, relative }, got, expected)) => {
                (expected - got).abs() <= absolute || ((expected - got) / got).abs() <= relative
            }
            None => got == expected,
        };
        if !matches || got.is_empty() {
            return Ok(matches);
        }
    }
}

/// The length in bytes of the space that `ahead` starts with, in Unicode's sense.
fn space_at(ahead: &[u8]) -> Option<usize> {
    match *ahead.first()? {
        byte @ ..0x80 => is_space(byte).then_some(1),
        _ => {
            let first = ahead[..ahead.len().min(3)].utf8_chunks().next()?.valid().chars().next()?;
            first.is_whitespace().then(|| first.len_utf8())
        }
    }
}

/// Moves to the next word, and returns how many lines have ended on the way.
fn skip_gap(cursor: &mut Cursor<impl Read>) -> Result<u64> {
    let mut ended = 0;
    while let Some(length) = space_at(cursor.ahead(3)?) {
        cursor.advance(length);
        ended += u64::from(cursor.previous() == Some(b'\n'));
    }
    let is_cut_off = cursor.peek()?.is_none() && cursor.previous().is_some_and(|it| it != b'\n');
    Ok(ended + u64::from(is_cut_off))
}

fn read_word(cursor: &mut Cursor<impl Read>, word: &mut Vec<u8>) -> Result<()> {
    word.clear();
    cursor.mark();
    loop {
        match cursor.ahead(3)? {
            ahead @ &[byte, ..] if space_at(ahead).is_none() => word.push(byte),
            _ => return Ok(()),
        }
        cursor.advance(1);
    }
}
