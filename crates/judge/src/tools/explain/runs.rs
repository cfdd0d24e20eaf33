//! The runs of one inquiry, and the time that they may take together.

use super::overflow::{Overflow, OverflowBuild, SLOWDOWN};
use crate::judging::cases::Case;
use crate::judging::run::{Answer, Judgement, Rules, Verdict};
use crate::process::{End, Halted, Launcher, Program};
use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

/// With the builds of a few copies, an inquiry stays under 10 s.
const BUDGET: Duration = Duration::from_secs(4);
/// What starting a program is taken to cost.
const START: Duration = Duration::from_millis(3);
const OUT_OF_TIME: &str = "the inquiry is out of time";

/// An experiment that cannot be made shows nothing, and is no reason to fail the command.
pub fn attempt<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if error.is::<Halted>() { Err(error) } else { Ok(T::default()) })
}

pub struct Runs<'a> {
    rules: &'a Rules,
    launcher: Launcher,
    /// Mostly CPU time, so that a busy machine finds the same causes.
    left: Duration,
}

impl<'a> Runs<'a> {
    pub fn new(rules: &'a Rules) -> Result<Self> {
        Ok(Self { rules, launcher: Launcher::new()?, left: BUDGET })
    }

    pub fn left(&self) -> Duration {
        self.left
    }

    pub fn charge(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    pub fn time_limit(&self, case: &Case) -> Duration {
        self.rules.for_case(case).limits.time
    }

    /// The longest time limit that is left, since a run is stopped at half as much again.
    fn affordable(&self) -> Duration {
        self.left * 2 / 3
    }

    /// Judges `program` on `case`, within `time` if that is less than the case's limit. It is an
    /// error if the inquiry's own time runs out first.
    pub fn judge(&mut self, program: &Program, case: &Case, time: Duration) -> Result<Judgement> {
        let mut rules = self.rules.for_case(case).into_owned();
        rules.limits.time = rules.limits.time.min(time);
        let (answer, is_fair) = (rules.answer_of(case)?, rules.limits.time <= self.affordable());
        let judgement = self.run(rules, program, case, answer)?;
        ensure!(is_fair || judgement.verdict != Verdict::TimeLimit, OUT_OF_TIME);
        Ok(judgement)
    }

    /// Runs `program` on `case` for up to `time`, with room for the stack that probing takes.
    pub fn watch(&mut self, program: &Program, case: &Case, time: Duration) -> Result<Verdict> {
        let mut rules = self.rules.for_case(case).into_owned();
        rules.limits.time = time;
        rules.limits.memory = rules.limits.memory.saturating_mul(2);
        Ok(self.run(rules, program, case, Answer::Unchecked)?.verdict)
    }

    fn run(
        &mut self,
        mut rules: Rules,
        program: &Program,
        case: &Case,
        answer: Answer,
    ) -> Result<Judgement> {
        ensure!(self.left > START, OUT_OF_TIME);
        rules.limits.time = rules.limits.time.min(self.affordable());
        let start = Instant::now();
        let judgement = rules.judge(&mut self.launcher, program, case.input()?, answer)?;
        // Only the clock covers a checker's time, and a program that sleeps.
        let is_alone = rules.checker_program.is_none() && !rules.interactive;
        self.charge(match &judgement.outcome {
            Some(outcome) if is_alone && outcome.end != End::OverWall => outcome.time() + START,
            _ => start.elapsed(),
        });
        Ok(judgement)
    }

    /// The first overflow on `case`, within `time` as for [`Self::judge`].
    pub fn overflow(
        &mut self,
        build: &OverflowBuild,
        case: &Case,
        time: Duration,
    ) -> Result<Option<Overflow>> {
        let mut rules = self.rules.for_case(case).into_owned();
        rules.limits.time = rules.limits.time.min(time).min(self.affordable() / SLOWDOWN);
        build.overflow(&rules, &mut self.launcher, case.input()?)
    }
}
