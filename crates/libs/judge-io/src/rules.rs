//! What may stand after `with` in `input!`.

use crate::error::{THE_END, bad_input, quoted};
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A number in `range`: `input! { n: with within(1..=9) }`.
pub fn within<T>(range: RangeInclusive<T>) -> Rule<RangeInclusive<T>> {
    Rule(range)
}

/// The bytes of a word over an ASCII `alphabet`: `input! { row: with letters(8..=8, ".*") }`.
pub fn letters(length: RangeInclusive<usize>, alphabet: &'static str) -> Rule<Letters> {
    Rule(Letters { length, alphabet })
}

/// Reads one token, which must pass a check.
pub struct Rule<C>(pub(crate) C);

/// A repeated rule, made by [`Rule::times`].
pub struct Times<C>(C, usize);

impl<C> Rule<C> {
    /// A `Vec` of `count` such tokens: `input! { digits: with within(0..=9).times(81) }`.
    pub fn times(self, count: usize) -> Times<C> {
        Times(self.0, count)
    }
}

/// What one token must look like.
pub trait Check {
    type Value;

    fn parse(&self, token: &str) -> Option<Self::Value>;

    /// Ends the sentence "expected …".
    fn expected(&self) -> String;
}

impl<T: FromStr + PartialOrd + Display> Check for RangeInclusive<T> {
    type Value = T;

    fn parse(&self, token: &str) -> Option<T> {
        token.parse().ok().filter(|value| self.contains(value))
    }

    fn expected(&self) -> String {
        format!("a number from {} to {}", self.start(), self.end())
    }
}

/// The check that [`letters`] makes.
pub struct Letters {
    length: RangeInclusive<usize>,
    alphabet: &'static str,
}

impl Check for Letters {
    type Value = Vec<u8>;

    fn parse(&self, token: &str) -> Option<Vec<u8>> {
        let fits = self.length.contains(&token.len());
        (fits && token.chars().all(|c| self.alphabet.contains(c))).then(|| token.into())
    }

    fn expected(&self) -> String {
        let (least, most) = (self.length.start(), self.length.end());
        let count = if least == most { most.to_string() } else { format!("{least} to {most}") };
        format!("{count} characters out of {:?}", self.alphabet)
    }
}

impl<C: Check> RuntimeReadable for Rule<C> {
    type Output = C::Value;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> C::Value {
        checked(&self.0, source).unwrap_or_else(|found| bad_input(self.0.expected(), found))
    }
}

impl<C: Check> RuntimeReadable for Times<C> {
    type Output = Vec<C::Value>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<C::Value> {
        let Self(check, count) = self;
        // A wrong count can be more than memory holds, so the list grows only as it is read.
        let mut values = Vec::new();
        for taken in 0..count {
            values.push(checked(&check, source).unwrap_or_else(|found| {
                let expected = format!("{count} values, each {}", check.expected());
                bad_input(expected, format!("{found} after {taken}"))
            }));
        }
        values
    }
}

/// The next token's value, or else what was found in its place.
pub(crate) fn checked<C: Check, R: BufRead>(
    check: &C,
    source: &mut impl Source<R>,
) -> Result<C::Value, String> {
    with_token(source, |token| check.parse(token).ok_or_else(|| quoted(token)))
        .unwrap_or_else(|| Err(THE_END.into()))
}

/// Gives `take` the next token, if there is one. proconio takes for text both a byte-order mark
/// and the Ctrl-Z that ends some old files, so they are dropped here.
pub(crate) fn with_token<T, R: BufRead>(
    source: &mut impl Source<R>,
    take: impl FnOnce(&str) -> T,
) -> Option<T> {
    crate::panics::reword();
    loop {
        let token = source.next_token()?;
        let token = token.strip_prefix('\u{feff}').unwrap_or(token);
        let token = token.strip_suffix('\x1a').unwrap_or(token);
        if !token.is_empty() {
            return Some(take(token));
        }
    }
}
