use crate::input::Expected;
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::panic::resume_unwind;
use std::str::FromStr;

/// What one token must look like. Goes after `with` in [`input!`](crate::input).
pub struct Rule<F> {
    expected: String,
    parse: F,
}

/// A number in `range`: `input! { n: with within(1..=9) }`.
pub fn within<T>(range: RangeInclusive<T>) -> Rule<impl Fn(&str) -> Option<T>>
where
    T: FromStr + PartialOrd + Display,
{
    Rule {
        expected: format!("a number from {} to {}", range.start(), range.end()),
        parse: move |token: &str| token.parse().ok().filter(|value| range.contains(value)),
    }
}

/// The bytes of a word over an ASCII `alphabet`: `input! { row: with letters(8..=8, ".*") }`.
pub fn letters(
    length: RangeInclusive<usize>,
    alphabet: &'static str,
) -> Rule<impl Fn(&str) -> Option<Vec<u8>>> {
    let (least, most) = (length.start(), length.end());
    let count = if least == most { most.to_string() } else { format!("{least} to {most}") };
    Rule {
        expected: format!("{count} characters out of {alphabet:?}"),
        parse: move |token: &str| {
            let fits = length.contains(&token.len()) && token.chars().all(|c| alphabet.contains(c));
            fits.then(|| token.into())
        },
    }
}

impl<F> Rule<F> {
    /// A `Vec` of `count` such tokens: `input! { digits: with within(0..=9).times(81) }`.
    pub fn times(mut self, count: usize) -> Times<F> {
        self.expected = format!("{count} values, each {}", self.expected);
        Times(self, count)
    }

    fn apply<T>(&self, token: Option<&str>) -> T
    where
        F: Fn(&str) -> Option<T>,
    {
        let value = token.and_then(&self.parse);
        value.unwrap_or_else(|| resume_unwind(Box::new(Expected(self.expected.clone()))))
    }
}

impl<T, F: Fn(&str) -> Option<T>> RuntimeReadable for Rule<F> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        self.apply(source.next_token())
    }
}

/// A repeated rule, made by [`Rule::times`].
pub struct Times<F>(Rule<F>, usize);

impl<T, F: Fn(&str) -> Option<T>> RuntimeReadable for Times<F> {
    type Output = Vec<T>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        // Unlike `map`, this reserves no memory for a count that may be wrong.
        (0..self.1).map_while(|_| Some(self.0.apply(source.next_token()))).collect()
    }
}
