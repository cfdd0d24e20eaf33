//! Names the cause of a wrong answer, where it is plain.
//!
//! All that comes before the first difference has matched, so only the rest is looked at.

use super::cursor::Cursor;
use super::excerpt::Position;
use super::{Checker, Tolerance, streams};
use crate::base::text;
use std::hash::{DefaultHasher, Hasher};
use std::io::{Read, Result};

/// A longer rest gets no hint, so that a wrong answer stays quick and small.
const LONGEST_REST: usize = 2 << 20;
/// The tolerances worth suggesting. A greater error is more likely a bug.
const TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-5, 1e-4];
/// How many characters of a line are quoted.
const QUOTED: usize = 60;

type Stream<'a> = Cursor<&'a mut dyn Read>;

/// How many bytes before a difference its line and its word start.
#[derive(Clone, Copy, Default)]
struct Starts {
    line: usize,
    word: usize,
}

/// A text from the start of the line where it differs.
struct Rest {
    text: Vec<u8>,
    /// Where in it the differing word starts.
    word: usize,
    difference: Position,
}

impl Rest {
    fn read(stream: Stream, starts: Starts) -> Result<Option<Self>> {
        let (difference, mut text) = (stream.marked(), Vec::new());
        stream.into_rest(starts.line).take(LONGEST_REST as u64).read_to_end(&mut text)?;
        let word = starts.line - starts.word;
        Ok((text.len() < LONGEST_REST).then_some(Self { text, word, difference }))
    }

    /// The lines that are not blank, trimmed, each with its number.
    fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let lines = self.text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        (self.difference.line..).zip(lines).filter(|(_, line)| !line.is_empty())
    }
}

/// Both streams are marked where `checker` found them to differ.
pub fn find(checker: &Checker, output: Stream, answer: Stream) -> Result<Option<String>> {
    let Some((got, expected)) = starts(&output, &answer) else { return Ok(None) };
    let Some(output) = &Rest::read(output, got)? else { return Ok(None) };
    let Some(answer) = &Rest::read(answer, expected)? else { return Ok(None) };

    if let Some(hint) = about_words(checker, output, answer)? {
        return Ok(Some(hint));
    }
    let hint = about_numbers(checker, output, answer)?;
    Ok(hint.or_else(|| about_order(output, answer)).or_else(|| about_extra_lines(output, answer)))
}

fn starts(output: &Stream, answer: &Stream) -> Option<(Starts, Starts)> {
    let (got, expected) = (output.behind_mark()?, answer.behind_mark()?);
    // A line or a word that is longer than the cursors remember has one start in both texts.
    let remembered = got.len().min(expected.len());
    let of = |text: &[u8]| {
        let word = text.iter().rev().position(|&byte| streams::is_space(byte));
        let word = word.unwrap_or(remembered);
        let line = memchr::memrchr(b'\n', text).map_or(remembered, |at| text.len() - at - 1);
        Starts { line: line.max(word), word }
    };
    // A text that has ended with no line break is still behind a word that has matched.
    Some(match (of(got), of(expected)) {
        (got @ Starts { word: 0, .. }, Starts { word: 1.., .. }) => (got, Starts::default()),
        (Starts { word: 1.., .. }, expected @ Starts { word: 0, .. }) => {
            (Starts::default(), expected)
        }
        both => both,
    })
}

/// Applies a text rule from the differing words on.
fn match_by(
    output: &Rest,
    answer: &Rest,
    rule: &mut dyn FnMut(&mut Stream, &mut Stream) -> Result<bool>,
) -> Result<bool> {
    let (mut got, mut expected) = (&output.text[output.word..], &answer.text[answer.word..]);
    rule(&mut Cursor::new(&mut got), &mut Cursor::new(&mut expected))
}

fn about_words(checker: &Checker, output: &Rest, answer: &Rest) -> Result<Option<String>> {
    let advise = |finding: &str, checker: Checker| {
        Ok(Some(format!("{finding}. If the judge allows that, use --checker {checker}")))
    };
    if matches!(checker, Checker::Exact | Checker::CompeteLines)
        && match_by(output, answer, &mut |a, b| streams::lines(a, b))?
    {
        return advise("only the ends of lines differ", Checker::Lines);
    }
    if matches!(checker, Checker::Exact | Checker::Lines | Checker::CompeteLines)
        && match_by(output, answer, &mut |a, b| streams::tokens(a, b, false))?
    {
        return advise("only the spaces and line breaks differ", Checker::Tokens);
    }
    if let &Checker::CompeteFloat(tolerance) = checker
        && match_by(output, answer, &mut |a, b| {
            streams::floats(a, b, false, &mut streams::within(tolerance))
        })?
    {
        let finding = "the numbers are close, but cargo-compete's rule is strict about line breaks and rounding";
        return advise(finding, Checker::Float(tolerance));
    }
    let tolerance = checker.tolerance();
    let in_any_case = &mut |a: &mut Stream, b: &mut Stream| match tolerance {
        Some(tolerance) => streams::floats(a, b, true, &mut streams::within(tolerance)),
        None => streams::tokens(a, b, true),
    };
    if !checker.ignores_case() && match_by(output, answer, in_any_case)? {
        let checker = tolerance.map_or(Checker::TokensNoCase, Checker::FloatNoCase);
        return advise("only the letter case differs", checker);
    }
    Ok(None)
}

/// The least of the usual tolerances under which the texts match.
fn about_numbers(checker: &Checker, output: &Rest, answer: &Rest) -> Result<Option<String>> {
    let (given, ignores_case) = (checker.tolerance(), checker.ignores_case());
    let is_wider = |t: &f64| given.is_none_or(|given| *t > given.absolute.max(given.relative));
    let mut tolerances = TOLERANCES.into_iter().filter(is_wider).map(Tolerance::either);
    let mut needed = tolerances.next();
    let mut close = |pair: streams::Numbers| {
        // Two whole numbers that are close are still two answers.
        while let Some(tolerance) = needed.filter(|_| given.is_some() || !pair.both_whole) {
            if streams::within(tolerance)(pair) {
                return true;
            }
            needed = tolerances.next();
        }
        false
    };
    let same =
        match_by(output, answer, &mut |a, b| streams::floats(a, b, ignores_case, &mut close))?;
    Ok(needed.filter(|_| same).map(|tolerance| {
        let checker = if ignores_case { Checker::FloatNoCase } else { Checker::Float }(tolerance);
        format!(
            "the numbers are equal within a tolerance of {tolerance}. If the problem allows that \
             error, use --checker {checker}"
        )
    }))
}

/// Equal sums of the lines' hashes mean the same lines, each as often.
fn about_order(output: &Rest, answer: &Rest) -> Option<String> {
    let hash = |line: &[u8]| {
        let mut hasher = DefaultHasher::new();
        hasher.write(line);
        hasher.finish()
    };
    let (mut got, mut expected) = (output.lines(), answer.lines());
    let (mut balance, mut moved) = (0_u64, false);
    loop {
        match (got.next(), expected.next()) {
            (Some((_, a)), Some((_, b))) if a == b => {}
            (Some((_, a)), Some((_, b))) => {
                balance = balance.wrapping_add(hash(a)).wrapping_sub(hash(b));
                moved = true;
            }
            (None, None) if moved && balance == 0 => break,
            _ => return None,
        }
    }
    let hint = "the output has the right lines in another order. If the problem allows any order, \
                it needs a checker of its own (--checker-cmd)";
    Some(hint.to_owned())
}

/// Is the answer what is left when some lines are taken out of the output?
fn about_extra_lines(output: &Rest, answer: &Rest) -> Option<String> {
    let mut wanted = answer.lines().peekable();
    if wanted.peek().is_none() && answer.difference == Position::START {
        return None;
    }
    let mut extra = output.lines().filter(|(_, line)| wanted.next_if(|(_, w)| w == line).is_none());
    let ((number, first), count) = (extra.next()?, 1 + extra.count());
    let mut quote = String::from_utf8_lossy(first).into_owned();
    if let Some((cut, _)) = quote.char_indices().nth(QUOTED) {
        quote.replace_range(cut.., "…");
    }
    wanted.peek().is_none().then(|| {
        format!(
            "the output is right but for {}, starting at line {number}: `{quote}`. If that \
             is a debug line, print it with eprintln!, since stderr is not judged",
            text::counted(count, "extra line")
        )
    })
}
