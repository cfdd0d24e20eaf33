//! Cuts down an input that is a count and then that many test cases.
//!
//! Nothing says where one case ends. A split is believed only if the naive program accepts each
//! part as an input of its own, and its answers to the parts make up its answer to the whole.

use super::{Sample, Stress, Worker};
use std::ops::Range;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

/// A case's lines, counted from the one after the count.
type Part = Range<usize>;

struct Batch<'a> {
    stress: &'a Stress,
    worker: &'a mut Worker,
    whole: &'a Sample,
    count: usize,
    lines: Vec<&'a str>,
    start: Instant,
}

/// A failure with fewer of the cases of `whole`.
pub fn cut_down(stress: &Stress, worker: &mut Worker, whole: &Sample) -> Option<Sample> {
    let mut lines = str::from_utf8(&whole.input).ok()?.trim().lines();
    let count: usize = lines.next()?.trim().parse().ok()?;
    let lines: Vec<&str> = lines.collect();
    ((2..=lines.len()).contains(&count) && !is_square(&lines, count)).then_some(())?;
    let answer = str::from_utf8(whole.answer.as_ref()?).ok()?;

    let mut batch = Batch { stress, worker, whole, count, lines, start: Instant::now() };
    let mut regular = regular_splits(&batch.lines, count).into_iter();
    let parts = regular
        .find(|parts| batch.makes_up(parts, answer))
        .or_else(|| batch.split_by_asking().filter(|parts| batch.makes_up(parts, answer)))?;
    batch.fewest_that_fail(&parts)
}

/// A grid or a matrix with one answer for each row would pass for `count` cases.
fn is_square(lines: &[&str], count: usize) -> bool {
    let widths: [fn(&str) -> usize; 2] =
        [|row| row.split_whitespace().count(), |row| row.trim().chars().count()];
    lines.len() == count && widths.iter().any(|width| lines.iter().all(|row| width(row) == count))
}

/// The splits in which a case has a fixed number of lines, plus maybe a number on its first line.
fn regular_splits(lines: &[&str], count: usize) -> Vec<Vec<Part>> {
    let split = |fixed: usize, column: Option<usize>| {
        let mut parts: Vec<Part> = Vec::new();
        let mut at = 0;
        while parts.len() < count {
            let mut words = lines.get(at)?.split_whitespace();
            let stated: usize = column.map_or(Some(0), |column| words.nth(column)?.parse().ok())?;
            let end = (at + fixed).checked_add(stated)?;
            parts.push(at..end);
            at = end;
        }
        (at == lines.len()).then_some(parts)
    };
    let stated = (0..4).flat_map(|fixed| (0..3).map(move |column| (fixed, Some(column))));
    let shapes = std::iter::once((lines.len() / count, None)).chain(stated);
    let splits = shapes.filter_map(|(fixed, column)| split(fixed, column));
    splits.filter(|parts| parts.iter().all(|part| !part.is_empty())).collect()
}

/// Is `alone` what stands at the start of `rest`, as case `number` of the whole? Takes it off.
fn continues<'a>(rest: &mut impl Iterator<Item = &'a str>, alone: &str, number: usize) -> bool {
    let mut words = alone.split_whitespace().peekable();
    words.peek().is_some()
        && words.all(|word| {
            // As in `Case #1:`.
            let renumbered =
                word.contains(['#', ':']).then(|| word.replace('1', &number.to_string()));
            rest.next().is_some_and(|own| own == word || renumbered.is_some_and(|new| new == own))
        })
}

impl Batch<'_> {
    fn input_of(&self, parts: &[Part]) -> Option<Vec<u8>> {
        (self.start.elapsed() < PATIENCE).then_some(())?;
        let lines = parts.iter().flat_map(|part| &self.lines[part.clone()]);
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        Some(format!("{}\n{text}", parts.len()).into_bytes())
    }

    /// The naive program's answer to one case, if it accepts that as an input.
    fn answer_to(&mut self, part: Part) -> Option<String> {
        let input = self.worker.store("in", &self.input_of(&[part])?).ok()?;
        let naive = self.stress.naive.as_ref()?;
        String::from_utf8(self.stress.produce(self.worker, naive, &input).ok()?.ok()?).ok()
    }

    fn makes_up(&mut self, parts: &[Part], answer: &str) -> bool {
        let mut rest = answer.split_whitespace();
        let fits = |(part, number): (&Part, usize)| {
            self.answer_to(part.clone()).is_some_and(|alone| continues(&mut rest, &alone, number))
        };
        parts.iter().zip(1..).all(fits) && rest.next().is_none()
    }

    /// Ends each case at the first line with which the naive program accepts it.
    fn split_by_asking(&mut self) -> Option<Vec<Part>> {
        let mut parts: Vec<Part> = Vec::new();
        let mut at = 0;
        while parts.len() < self.count {
            let end = (at + 1..=self.lines.len()).find(|&end| self.answer_to(at..end).is_some())?;
            parts.push(at..end);
            at = end;
        }
        (at == self.lines.len()).then_some(parts)
    }

    fn failure_of(&mut self, parts: &[Part]) -> Option<Sample> {
        let input = self.input_of(parts)?;
        let sample = self.stress.sample(self.worker, self.whole.recipe, input).ok()?;
        let fails = !sample.judgement.verdict.passes() && sample.answer.is_some();
        fails.then_some(Sample { cut: Some((parts.len(), self.count)), ..sample })
    }

    /// One case, or else two, since a case can fail by what an earlier one left behind.
    fn fewest_that_fail(&mut self, parts: &[Part]) -> Option<Sample> {
        let mut singles = parts.to_vec();
        singles.sort_by_cached_key(|part| self.lines[part.clone()].concat().len());
        if let Some(single) = singles.into_iter().find_map(|part| self.failure_of(&[part])) {
            return Some(single);
        }
        let start = (2..parts.len()).find_map(|kept| self.failure_of(&parts[..kept]));
        let kept = start.as_ref().and_then(|sample| sample.cut).map_or(parts.len(), |cut| cut.0);
        let (last, earlier) = parts[..kept].split_last().filter(|_| kept > 2).unzip();
        let mut earlier = earlier.into_iter().flatten().rev();
        earlier.find_map(|first| self.failure_of(&[first.clone(), last?.clone()])).or(start)
    }
}
