//! Splits an input that is a count and then that many tests.
//!
//! Nothing says where a test ends. A regular shape that fills the input exactly is believed unless
//! the program that reads it crashes on the parts. Otherwise a test ends at the first line with
//! which that program does what it does with all of them. Callers check what they get against the
//! output for the whole.

use super::worker::Worker;
use crate::judging::run::Rules;
use crate::process::Program;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

pub type OutputOrCrash = Result<String, String>;

/// Every method gives `None` once the runs have used up the patience, or if one breaks a limit.
pub struct Batch<'a> {
    pub count: usize,
    lines: Vec<&'a str>,
    /// How many lines the first so many tests take, as far as that is known.
    ends: BTreeMap<usize, usize>,
    reader: &'a Program,
    rules: &'a Rules,
    worker: Worker,
    patience: Duration,
}

impl<'a> Batch<'a> {
    /// With the reader's reply to the whole input.
    pub fn of(
        input: &'a str,
        reader: &'a Program,
        rules: &'a Rules,
        patience: Duration,
    ) -> Option<(Self, OutputOrCrash)> {
        let (count, lines) = split(input)?;
        let (ends, worker) = ([(0, 0), (count, lines.len())].into(), Worker::new().ok()?);
        let mut batch = Self { count, lines, ends, reader, rules, worker, patience };
        let whole = batch.reply_to(0..count)?;

        if let Some(regular) = regular_ends(&batch.lines, count) {
            let unknown = std::mem::replace(&mut batch.ends, (0..).zip(regular).collect());
            let mut halves = [0..count / 2, count / 2..count].into_iter();
            if halves.all(|half| batch.reply_to(half).is_some_and(|it| it.is_ok() || it == whole)) {
                return Some((batch, whole));
            }
            batch.ends = unknown;
        }
        // Only a program that minds a missing line can say where a test ends.
        batch.read("1\n")?.is_err().then_some((batch, whole))
    }

    fn text(&self, tests: usize, lines: Range<usize>) -> String {
        format!("{tests}\n{}\n", self.lines[lines].join("\n"))
    }

    pub fn read(&mut self, input: &str) -> Option<OutputOrCrash> {
        (self.worker.spent < self.patience).then_some(())?;
        let input = self.worker.store("in", input.as_bytes()).ok()?;
        match self.worker.produce(self.rules, self.reader, &input).ok()? {
            Ok(output) => String::from_utf8(output).ok().map(Ok),
            Err(breakdown) => breakdown.is_crash.then(|| {
                // What comes before a panic's place differs from run to run.
                let said = breakdown.error.to_string();
                let panic = said.split_once(" panicked at ").map(|(_, panic)| panic);
                Err(panic.or(said.lines().next()).unwrap_or_default().to_owned())
            }),
        }
    }

    /// How many lines the first `tests` take.
    fn end(&mut self, tests: usize) -> Option<usize> {
        let (&before, &start) = self.ends.range(..=tests).next_back()?;
        if before == tests {
            return Some(start);
        }
        let limit = *self.ends.range(tests..).next()?.1;
        let mut reply = |end: usize| self.read(&self.text(tests - before, start..end));
        let with_all = reply(limit)?;
        // One test is most likely short.
        let near = limit.min(start + 16);
        let limit = if tests == before + 1 && reply(near)? == with_all { near } else { limit };
        let end = least(start + 1..limit, |end| Some(reply(end)? == with_all))?;
        self.ends.insert(tests, end);
        Some(end)
    }

    /// An input of these runs of tests, counted from 0.
    pub fn input_of(&mut self, runs: impl IntoIterator<Item = Range<usize>>) -> Option<String> {
        let (mut tests, mut lines) = (0, Vec::new());
        for run in runs {
            let own = self.end(run.start)?..self.end(run.end)?;
            (!own.is_empty()).then_some(())?;
            tests += run.len();
            lines.push(self.lines[own].join("\n"));
        }
        Some(format!("{tests}\n{}\n", lines.join("\n")))
    }

    pub fn reply_to(&mut self, tests: Range<usize>) -> Option<OutputOrCrash> {
        let input = self.input_of([tests])?;
        self.read(&input)
    }

    /// An input of the first `tests`, which may have unread lines after them.
    pub fn start(&self, tests: usize) -> String {
        self.text(tests, 0..self.ends.range(tests..).next().map_or(0, |(_, &end)| end))
    }
}

/// The count and the lines after it, if `input` may be a count and that many tests.
pub fn split(input: &str) -> Option<(usize, Vec<&str>)> {
    let (count, rest) = input.trim_start_matches('\u{feff}').trim().split_once('\n')?;
    let count: usize = count.trim().parse().ok()?;
    let lines: Vec<&str> = rest.lines().collect();
    ((2..=lines.len()).contains(&count) && !is_square(&lines, count)).then_some((count, lines))
}

/// The least number that `holds`, by halving, or else the end of the range.
pub fn least(
    mut range: Range<usize>,
    mut holds: impl FnMut(usize) -> Option<bool>,
) -> Option<usize> {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if holds(middle)? { range.start..middle } else { middle + 1..range.end };
    }
    Some(range.end)
}

/// An output's words, without the numbers of labels such as `Case #7:`.
pub fn words(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace().map(|word| match word.contains('#') || word.ends_with(':') {
        true => word.trim_matches(|c: char| c.is_ascii_digit() || c == '#' || c == ':'),
        false => word,
    })
}

/// A grid or a matrix with one answer for each row would pass for `count` tests.
fn is_square(lines: &[&str], count: usize) -> bool {
    let widths: [fn(&str) -> usize; 2] =
        [|row| row.split_whitespace().count(), |row| row.trim().chars().count()];
    lines.len() == count && widths.iter().any(|width| lines.iter().all(|row| width(row) == count))
}

/// The ends, from 0, if a test has a fixed number of lines plus maybe a number on its first line.
fn regular_ends(lines: &[&str], count: usize) -> Option<Vec<usize>> {
    let ends = |(fixed, column): (usize, Option<usize>)| {
        let (mut ends, mut at) = (vec![0], 0);
        while ends.len() <= count {
            let mut words = lines.get(at)?.split_whitespace();
            let stated: usize = column.map_or(Some(0), |column| words.nth(column)?.parse().ok())?;
            at = (at + fixed).checked_add(stated).filter(|&end| end > at)?;
            ends.push(at);
        }
        (at == lines.len()).then_some(ends)
    };
    // Stated lengths are the less likely to fill the input by chance.
    let stated = (0..4).flat_map(|fixed| (0..3).map(move |column| (fixed, Some(column))));
    stated.chain([(lines.len() / count, None)]).find_map(ends)
}
