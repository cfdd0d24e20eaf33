//! Cuts a failing input of many tests down to those that fail, by halving.

use super::batch::{Batch, least, words};
use super::locate::failing_test;
use super::sample::{Cut, Sample, Stress};
use super::worker::Worker;
use anyhow::Result;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

impl Stress {
    /// A failure with fewer of the tests of `whole`, or else `whole`.
    pub fn cut_down(&self, whole: Sample) -> Result<Sample> {
        let (mut worker, deadline) = (Worker::new()?, Instant::now() + PATIENCE);
        let texts = str::from_utf8(&whole.input).ok();
        let texts = texts.zip(whole.answer.as_deref().and_then(|text| str::from_utf8(text).ok()));
        let mut cutter = Cutter { stress: self, worker: &mut worker, whole: &whole };
        let smaller = texts.and_then(|texts| {
            cutter.by_the_output(texts).or_else(|| cutter.by_the_naive_program(texts, deadline))
        });
        let cut = (Instant::now() > deadline).then_some(Cut::OutOfTime);
        Ok(smaller.unwrap_or(Sample { cut, ..whole }))
    }
}

struct Cutter<'a> {
    stress: &'a Stress,
    worker: &'a mut Worker,
    whole: &'a Sample,
}

impl Cutter<'_> {
    /// `None` if the naive program gives no answer.
    fn sample(&mut self, input: String) -> Option<Sample> {
        let sample = self.stress.sample(self.worker, &self.whole.origin, input.into_bytes());
        sample.ok().filter(|sample| sample.answer.is_some())
    }

    /// The quick way, in which a slow naive program sees only one test.
    fn by_the_output(&mut self, texts: (&str, &str)) -> Option<Sample> {
        let Stress { solution, rules, naive } = self.stress;
        let test = failing_test(solution, rules, texts, &self.whole.judgement)?;
        let sample = match naive {
            Some(_) => self.sample(test.input)?,
            None => {
                let (input, answer) = (test.input.into_bytes(), test.answer?.into_bytes());
                self.stress.judge(self.worker, &self.whole.origin, input, Some(answer)).ok()?
            }
        };
        Sample { cut: Some(Cut::Kept(1, test.count)), ..sample }.if_failed()
    }

    /// One test, or else two, since a test can fail by what an earlier one left behind.
    fn by_the_naive_program(
        &mut self,
        (input, answer): (&str, &str),
        deadline: Instant,
    ) -> Option<Sample> {
        let naive = self.stress.naive.as_ref()?;
        let (mut batch, _) = Batch::of(input, naive, &self.stress.rules, PATIENCE)?;
        let count = batch.count;
        for at in [1, count / 2] {
            let (head, tail) = (batch.reply_to(0..at)?.ok()?, batch.reply_to(at..count)?.ok()?);
            let adds_up = words(&head).chain(words(&tail)).eq(words(answer));
            (adds_up && !head.trim().is_empty() && !tail.trim().is_empty()).then_some(())?;
        }
        let end = least(1..count, |end| {
            (Instant::now() < deadline).then_some(())?;
            Some(self.sample(batch.start(end))?.if_failed().is_some())
        })?;
        let mut failure = |runs: &[(usize, usize)]| {
            (Instant::now() < deadline).then_some(())?;
            let kept: usize = runs.iter().map(|(start, end)| end - start).sum();
            let sample = self.sample(batch.input_of(runs.iter().map(|run| run.0..run.1))?)?;
            Some(Sample { cut: Some(Cut::Kept(kept, count)), ..sample }.if_failed())
        };
        if let Some(single) = failure(&[(end - 1, end)])? {
            return Some(single);
        }
        let start = least(1..end - 1, |start| Some(failure(&[(start, end)])?.is_none()))?;
        let start = start.checked_sub(1)?;
        let pair = failure(&[(start, start + 1), (end - 1, end)])?;
        pair.or_else(|| failure(&[(start, end)])?.filter(|_| end - start < count))
    }
}
