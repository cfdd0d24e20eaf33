//! The text rules. Each says whether two streams match, and if not leaves both marked where they
//! part. Most outputs equal their answers byte for byte, so they skip what is common at memory
//! speed and apply the rule only where the bytes differ.

use super::cursor::Cursor;
use std::io::{Read, Result};

/// Moves both to the first byte that differs, or to an end, and marks them.
fn skip_common(output: &mut Cursor<impl Read>, answer: &mut Cursor<impl Read>) -> Result<()> {
    const BLOCK: usize = 32;
    loop {
        let (a, b) = (output.ahead(1)?, answer.ahead(1)?);
        let available = a.len().min(b.len());
        let blocks = a.as_chunks::<BLOCK>().0.iter().zip(b.as_chunks::<BLOCK>().0);
        let mut common = blocks.take_while(|(x, y)| x == y).count() * BLOCK;
        common += a[common..].iter().zip(&b[common..]).take_while(|(x, y)| x == y).count();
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

fn is_space(byte: u8) -> bool {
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
    same: impl Fn(&u8, &u8) -> bool,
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
            (Some(a), Some(b)) if same(&a, &b) => {
                output.advance(1);
                answer.advance(1);
            }
            _ => return Ok(false),
        }
    }
}

/// A longer token is no number, and is compared as text a piece at a time.
const LONGEST_NUMBER: usize = 2048;

fn read_piece(cursor: &mut Cursor<impl Read>, piece: &mut Vec<u8>) -> Result<()> {
    piece.clear();
    while let Some(byte) =
        cursor.peek()?.filter(|&byte| !is_space(byte) && piece.len() < LONGEST_NUMBER)
    {
        piece.push(byte);
        cursor.advance(1);
    }
    Ok(())
}

pub fn floats(
    output: &mut Cursor<impl Read>,
    answer: &mut Cursor<impl Read>,
    tolerance: f64,
) -> Result<bool> {
    let number = |token: &[u8]| str::from_utf8(token).ok()?.parse::<f64>().ok();
    let (mut got, mut expected) = (Vec::new(), Vec::new());
    while (next_token(output)?, next_token(answer)?) != (None, None) {
        read_piece(output, &mut got)?;
        read_piece(answer, &mut expected)?;
        if got.len().max(expected.len()) == LONGEST_NUMBER {
            while got == expected && got.len() == LONGEST_NUMBER {
                read_piece(output, &mut got)?;
                read_piece(answer, &mut expected)?;
            }
            if got == expected {
                continue;
            }
            return Ok(false);
        }
        let matches = match (number(&got), number(&expected)) {
            (Some(x), _) if x.is_nan() => false,
            // The extra 1e-15 absorbs rounding at the very edge of the tolerance.
            (Some(x), Some(y)) if y.is_finite() => {
                (x - y).abs() <= (tolerance + 1e-15) * y.abs().max(1.0)
            }
            _ => got == expected,
        };
        if !matches {
            return Ok(false);
        }
    }
    Ok(true)
}
