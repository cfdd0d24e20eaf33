//! The text rules. Each says whether two streams match, and if not leaves both marked where they
//! part. Most outputs equal their answers byte for byte, so they skip what is common at memory
//! speed and apply the rule only where the bytes differ.

use super::Tolerance;
use super::cursor::Cursor;
use std::io::{Read, Result};

/// How many bytes `a` and `b` start with in common. The work is `memcmp`'s, which is quick however
/// this tool was optimised.
fn common_length(a: &[u8], b: &[u8]) -> usize {
    let (length, mut common) = (a.len().min(b.len()), 0);
    // Where the texts differ all the time, as in their line ends, the next difference is near.
    while common < length && common < 16 {
        if a[common] != b[common] {
            return common;
        }
        common += 1;
    }
    let mut block = 4096;
    while block > 1 {
        while common + block <= length && a[common..common + block] == b[common..common + block] {
            common += block;
        }
        block /= 8;
    }
    while common < length && a[common] == b[common] {
        common += 1;
    }
    common
}

/// Moves both to the first byte that differs, or to an end, and marks them.
pub fn skip_common(output: &mut Cursor<impl Read>, answer: &mut Cursor<impl Read>) -> Result<()> {
    loop {
        let (a, b) = (output.ahead(1)?, answer.ahead(1)?);
        let (available, common) = (a.len().min(b.len()), common_length(a, b));
        output.advance(common);
        answer.advance(common);
        if available == 0 || common < available {
            output.mark();
            answer.mark();
            return Ok(());
        }
    }
}

pub fn exact(output: &mut Cursor<impl Read>, answer: &mut Cursor<impl Read>) -> Result<bool> {
    skip_common(output, answer)?;
    Ok(output.peek()?.is_none() && answer.peek()?.is_none())
}

/// Luogu's rule. Two lines with a common start match exactly when the rest of each is blank, and
/// a stream that has ended goes on with blank lines.
pub fn lines(output: &mut Cursor<impl Read>, answer: &mut Cursor<impl Read>) -> Result<bool> {
    let is_blank = |byte: u8| matches!(byte, b' ' | b'\r' | 0);
    loop {
        skip_common(output, answer)?;
        match (output.skip_while(is_blank)?, answer.skip_while(is_blank)?) {
            (None, None) => return Ok(true),
            (a @ (None | Some(b'\n')), b @ (None | Some(b'\n'))) => {
                output.advance(a.is_some().into());
                answer.advance(b.is_some().into());
            }
            _ => return Ok(false),
        }
    }
}

#[inline]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Moves to the next token, marks it and returns its first byte.
fn next_token(cursor: &mut Cursor<impl Read>) -> Result<Option<u8>> {
    let first = cursor.skip_while(is_space)?;
    cursor.mark();
    Ok(first)
}

pub fn tokens(
    output: &mut Cursor<impl Read>,
    answer: &mut Cursor<impl Read>,
    ignore_case: bool,
) -> Result<bool> {
    loop {
        skip_common(output, answer)?;
        let mut next = (output.peek()?, answer.peek()?);
        let between_tokens = answer.previous().is_none_or(is_space);
        if between_tokens || (next.0.is_none_or(is_space) && next.1.is_none_or(is_space)) {
            next = (next_token(output)?, next_token(answer)?);
        }
        match next {
            (None, None) => return Ok(true),
            (Some(a), Some(b)) if a == b || (ignore_case && a.eq_ignore_ascii_case(&b)) => {
                output.advance(1);
                answer.advance(1);
            }
            _ => return Ok(false),
        }
    }
}

/// A longer token is no number, and is compared as text a piece at a time.
const LONGEST_NUMBER: usize = 2048;

/// A difference further into a token than this is marked itself, so that its excerpt shows it.
const NEAR: usize = 24;

fn read_piece(cursor: &mut Cursor<impl Read>, piece: &mut Vec<u8>) -> Result<()> {
    piece.clear();
    cursor.mark();
    loop {
        let ahead = cursor.ahead(1)?;
        let (room, mut length) = (ahead.len().min(LONGEST_NUMBER - piece.len()), 0);
        while length < room && !is_space(ahead[length]) {
            length += 1;
        }
        piece.extend_from_slice(&ahead[..length]);
        let more = length == ahead.len() && length > 0;
        cursor.advance(length);
        if !more {
            return Ok(());
        }
    }
}

/// Two numbers in the same place that are spelt differently.
#[derive(Clone, Copy)]
pub struct Numbers {
    got: f64,
    expected: f64,
    pub both_whole: bool,
}

pub fn within(tolerance: Tolerance) -> impl Fn(Numbers) -> bool {
    move |Numbers { got, expected, .. }| tolerance.allows(got, expected)
}

pub fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok()
}

pub fn is_nan(token: &[u8]) -> bool {
    token.len() <= "-nan".len() && number(token).is_some_and(f64::is_nan)
}

/// From between tokens, passes whole tokens that are the same bytes in both. It stops before
/// any `n`, since NaN does not match itself.
pub fn skip_equal_tokens(
    output: &mut Cursor<impl Read>,
    answer: &mut Cursor<impl Read>,
) -> Result<()> {
    let (a, b) = (output.ahead(1)?, answer.ahead(1)?);
    let common = &a[..common_length(&a[..a.len().min(8192)], b)];
    let mut length = memchr::memchr2(b'n', b'N', common).unwrap_or(common.len());
    while length > 0 && !is_space(common[length - 1]) {
        length -= 1;
    }
    output.advance(length);
    answer.advance(length);
    Ok(())
}

/// Tokens, where `close` decides about numbers.
pub fn floats(
    output: &mut Cursor<impl Read>,
    answer: &mut Cursor<impl Read>,
    ignore_case: bool,
    close: &mut dyn FnMut(Numbers) -> bool,
) -> Result<bool> {
    let is_whole = |token: &[u8]| !token.iter().any(|byte| b".eE".contains(byte));
    let (mut got, mut expected, mut within_a_token) = (Vec::new(), Vec::new(), false);
    while within_a_token || (next_token(output)?, next_token(answer)?) != (None, None) {
        read_piece(output, &mut got)?;
        read_piece(answer, &mut expected)?;
        if ignore_case {
            got.make_ascii_lowercase();
            expected.make_ascii_lowercase();
        }
        let goes_on = got.len().max(expected.len()) == LONGEST_NUMBER;
        let is_text = std::mem::replace(&mut within_a_token, goes_on) || goes_on;
        let matches = match got == expected {
            true => is_text || !is_nan(&got),
            false if is_text => false,
            false => {
                let both_whole = is_whole(&got) && is_whole(&expected);
                let pair = number(&got).zip(number(&expected).filter(|y| y.is_finite()));
                pair.is_some_and(|(got, expected)| close(Numbers { got, expected, both_whole }))
            }
        };
        if !matches {
            let common = common_length(&got, &expected);
            if common > NEAR || is_text {
                output.shift_mark(common);
                answer.shift_mark(common);
            }
            return Ok(false);
        }
        if !within_a_token && got == expected {
            skip_equal_tokens(output, answer)?;
        }
    }
    Ok(true)
}
