//! The order in which inputs are tried, on several cores.

use super::sample::{InputOrigin, Sample, Stress};
use super::worker::Worker;
use crate::judging::run::Verdict;
use crate::process::{Launcher, Program};
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// About how many inputs are tried in search of a smaller failure.
const SHRINK_BUDGET: u64 = 1000;
const SHRINK_PATIENCE: Duration = Duration::from_secs(30);
/// A smaller TLE or MLE is of use if it is tiny, as an endless loop's is, but not if it only just
/// breaks the limit.
const TINY: u64 = 100;
const NEAR_SAMPLES: u64 = 20;
const NEAR_PATIENCE: Duration = Duration::from_millis(500);

/// The generator's two arguments.
#[derive(Clone, Copy)]
struct Recipe {
    size: u64,
    seed: u64,
}

pub struct Schedule {
    pub generator: Program,
    pub first_seed: u64,
    pub rounds: u64,
    pub largest_size: u64,
}

pub enum Event<'a> {
    Round,
    /// The smallest failure so far.
    Smallest(&'a Sample),
}

/// What the passing rounds have shown.
#[derive(Default)]
pub struct Notes {
    /// The first round in which the solution was seen to overflow, and its input.
    pub overflowing: Option<(u64, InputOrigin, Vec<u8>)>,
    /// The first output that differs from the naive one in a way that the problem may allow.
    pub doubtful: Option<Sample>,
    /// Kept only without a naive program.
    pub slowest: Option<Sample>,
    /// Did two rounds have different inputs?
    pub varied: bool,
    first_input: Option<Vec<u8>>,
}

pub struct Search<'a> {
    stress: &'a Stress,
    schedule: &'a Schedule,
    workers: Vec<Worker>,
    on_event: &'a (dyn Fn(Event) + Sync),
}

/// Does the solution overflow on the input in this file?
type OverflowTest<'a> = &'a (dyn Fn(&mut Launcher, &Path) -> Result<bool> + Sync);
type Round<'a> = &'a (dyn Fn(&mut Worker, u64) -> Result<Option<Sample>> + Sync);

impl Schedule {
    /// Sizes grow evenly from 1 to the largest. In a hunt for slowness, every other round has the
    /// largest, the first included.
    fn recipe(&self, round: u64, hunts_slowness: bool) -> Recipe {
        let size = match round + 1 == self.rounds || (hunts_slowness && round.is_multiple_of(2)) {
            true => self.largest_size,
            false => 1 + round * (self.largest_size - 1) / (self.rounds - 1),
        };
        Recipe { seed: self.first_seed.wrapping_add(round), size }
    }

    /// Some inputs from size 1 to a little over that of `failure`, if they are quick to judge.
    pub fn samples_near(&self, stress: &Stress, failure: &Sample) -> Result<Vec<Sample>> {
        let (mut worker, mut samples) = (Worker::new()?, Vec::new());
        let largest = (failure.size() + 4).min(self.largest_size);
        for step in 0..NEAR_SAMPLES {
            let judging: Duration = samples.iter().chain([failure]).map(Sample::time).sum();
            if worker.spent + judging > NEAR_PATIENCE {
                break;
            }
            // In strides, so that large ones come early.
            let size = 1 + step * 7 % NEAR_SAMPLES * largest / NEAR_SAMPLES;
            let recipe = Recipe { seed: self.first_seed.wrapping_add(step), size };
            let made = self.generate(stress, &mut worker, recipe);
            samples.extend(
                made.and_then(|(origin, input)| stress.sample(&mut worker, &origin, input)),
            );
        }
        Ok(samples)
    }

    fn generate(
        &self,
        stress: &Stress,
        worker: &mut Worker,
        recipe: Recipe,
    ) -> Result<(InputOrigin, Vec<u8>)> {
        let call = self.generator.clone().with([recipe.seed.to_string(), recipe.size.to_string()]);
        let nothing = Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
        let input = worker
            .produce(&stress.rules, &call.clone().unjudged(), nothing)?
            .map_err(|failed| failed.error);
        let input = input.with_context(|| format!("the generator failed as `{call}`"))?;
        Ok((InputOrigin::Generator(call, recipe.size), input))
    }
}

fn lock(notes: &Mutex<Notes>) -> MutexGuard<'_, Notes> {
    notes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Search<'a> {
    pub fn new(
        stress: &'a Stress,
        schedule: &'a Schedule,
        jobs: usize,
        on_event: &'a (dyn Fn(Event) + Sync),
    ) -> Result<Self> {
        let workers = (0..jobs).map(|_| Worker::new()).collect::<Result<_>>()?;
        Ok(Self { stress, schedule, workers, on_event })
    }

    /// The earliest failing round with its number from 1, or else the notes.
    pub fn find(&mut self, overflows: OverflowTest) -> Result<Result<(u64, Sample), Notes>> {
        let (stress, schedule) = (self.stress, self.schedule);
        let hunts_slowness = stress.naive.is_none() && !stress.rules.interactive;
        let notes: Mutex<Notes> = Mutex::default();
        let found = self.first_failure(0, schedule.rounds, &|worker, round| {
            let recipe = schedule.recipe(round, hunts_slowness);
            let (origin, input) = schedule.generate(stress, worker, recipe)?;
            let sample = stress.sample(worker, &origin, input)?;
            if !sample.judgement.verdict.passes() {
                return Ok(Some(sample));
            }
            let is_news = |notes: &Notes| notes.overflowing.as_ref().is_none_or(|it| round < it.0);
            let is_worth_a_look = is_news(&lock(&notes));
            let overflows = is_worth_a_look && {
                let input = worker.store("in", &sample.input)?;
                overflows(&mut worker.launcher, &input)?
            };
            let mut notes = lock(&notes);
            notes.varied |=
                *notes.first_input.get_or_insert_with(|| sample.input.clone()) != sample.input;
            if overflows && is_news(&notes) {
                notes.overflowing = Some((round, origin, sample.input.clone()));
            }
            if hunts_slowness && notes.slowest.as_ref().is_none_or(|s| sample.time() > s.time()) {
                notes.slowest = Some(sample);
            } else if sample.judgement.difference.is_some() {
                notes.doubtful.get_or_insert(sample);
            }
            Ok(None)
        })?;
        let found = found.map(|(round, failure)| (round + 1, failure));
        Ok(found.ok_or_else(|| std::mem::take(&mut *lock(&notes))))
    }

    /// Tries fresh seeds from size 1 upwards, and returns the shortest failing input of the first
    /// size that has a shorter one.
    pub fn try_smaller_sizes(&mut self, mut best: Sample) -> Result<Sample> {
        let (stress, schedule, start) = (self.stress, self.schedule, Instant::now());
        let largest = match best.judgement.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => best.size().min(TINY),
            _ => best.size(),
        };
        let tries = (SHRINK_BUDGET / largest).clamp(10, 100);
        // Every size up to 200, then steps of 1%.
        let larger =
            |&size: &u64| (size < largest).then(|| (size + 1.max(size / 100)).min(largest));
        let sizes: Vec<u64> = std::iter::successors(Some(1), larger).collect();
        let recipe = |step: u64| Recipe {
            seed: schedule.first_seed.wrapping_add(schedule.rounds + step),
            size: sizes[(step / tries) as usize],
        };
        let (mut next, mut end) = (0, sizes.len() as u64 * tries);
        loop {
            (self.on_event)(Event::Smallest(&best));
            let too_long = best.input.len();
            // A failure is in hand already, and a broken round must not lose it.
            let shorter_failure = |worker: &mut Worker, step: u64| {
                (start.elapsed() < SHRINK_PATIENCE).then_some(())?;
                let (origin, input) = schedule.generate(stress, worker, recipe(step)).ok()?;
                (input.len() < too_long).then_some(())?;
                stress.sample(worker, &origin, input).ok()?.if_failed()
            };
            let found =
                self.first_failure(next, end, &|worker, at| Ok(shorter_failure(worker, at)));
            let Some((step, smaller)) = found? else { return Ok(best) };
            (next, end, best) = (step + 1, (step / tries + 1) * tries, smaller);
        }
    }

    /// The lowest failing step from `start` up to `end`, the same for any number of workers.
    fn first_failure(
        &mut self,
        mut start: u64,
        end: u64,
        round: Round,
    ) -> Result<Option<(u64, Sample)>> {
        let (jobs, on_event) = (self.workers.len(), self.on_event);
        loop {
            let (next, stop) = (AtomicU64::new(start), AtomicU64::new(end));
            let work = |worker: &mut Worker| loop {
                let step =
                    Some(next.fetch_add(1, Relaxed)).filter(|&step| step < stop.load(Relaxed))?;
                if let Some(found) = round(worker, step).transpose() {
                    stop.fetch_min(step, Relaxed);
                    return Some((step, found));
                }
                on_event(Event::Round);
            };
            let earliest = std::thread::scope(|scope| {
                let threads: Vec<_> =
                    self.workers.iter_mut().map(|worker| scope.spawn(|| work(worker))).collect();
                let results = threads.into_iter().map(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                });
                results.flatten().min_by_key(|(step, _)| *step)
            });
            let Some((step, found)) = earliest else { return Ok(None) };
            let found = found?;
            let in_doubt = jobs > 1
                && found.judgement.verdict == Verdict::TimeLimit
                && self.stress.rules.is_close_call(&found.judgement, jobs);
            let confirmed = if in_doubt { round(&mut self.workers[0], step)? } else { Some(found) };
            if let Some(failure) = confirmed {
                return Ok(Some((step, failure)));
            }
            start = step + 1;
        }
    }
}
