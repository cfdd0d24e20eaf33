//! Many cases at once, reported in order.

use super::{Judgement, Rules};
use crate::judging::cases::Case;
use crate::process::{End, Launcher, Program};
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{RwLock, mpsc};

/// Judges `cases` on up to `jobs` threads, and hands each result to `report` in the cases' order.
pub fn run_in_order(
    program: &Program,
    rules: &Rules,
    cases: &[Case],
    jobs: usize,
    mut report: impl FnMut(&Case, Judgement) -> Result<()>,
) -> Result<()> {
    let jobs = jobs.min(cases.len());
    let pool = Pool { program, rules, jobs, machine: RwLock::new(()) };
    if jobs == 1 {
        let mut launcher = Launcher::new()?;
        return cases.iter().try_for_each(|case| report(case, pool.judge(&mut launcher, case)?));
    }
    let launchers = (0..jobs).map(|_| Launcher::new()).collect::<Result<Vec<_>>>()?;
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut launcher in launchers {
            let (sender, pool, next) = (sender.clone(), &pool, &next);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(case) = cases.get(index) else { break };
                    if sender.send((index, pool.judge(&mut launcher, case))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, judgement) in results {
            early.insert(index, judgement);
            while let Some(judgement) = early.remove(&due) {
                report(&cases[due], judgement?)?;
                due += 1;
            }
        }
        Ok(())
    })
}

struct Pool<'a> {
    program: &'a Program,
    rules: &'a Rules,
    jobs: usize,
    /// Shared by ordinary runs, and taken whole for a run alone.
    machine: RwLock<()>,
}

impl Pool<'_> {
    fn judge(&self, launcher: &mut Launcher, case: &Case) -> Result<Judgement> {
        let rules = self.rules.for_case(case);
        let (input, answer) = match (case.input(), rules.answer_of(case)) {
            (Ok(input), Ok(answer)) => (input, answer),
            (Err(error), _) | (_, Err(error)) => return Judgement::of_error(error),
        };
        let shared = self.machine.read();
        let judgement = rules.judge(launcher, self.program, input, answer)?;
        drop(shared);
        if self.jobs == 1 || !rules.is_close_call(&judgement, self.jobs) {
            return Ok(judgement);
        }
        let _alone = self.machine.write();
        rules.judge(launcher, self.program, input, answer)
    }
}

impl Rules {
    /// Could the other `jobs` have decided this verdict, by slowing the program down?
    pub fn is_close_call(&self, judgement: &Judgement, jobs: usize) -> bool {
        let Some(outcome) = &judgement.outcome else { return false };
        match outcome.end {
            // Starved rather than asleep, if it used a fair part of its share of a core.
            End::OverWall => outcome.time() * 4 * jobs as u32 >= outcome.wall,
            End::Code(0) => outcome.time() >= self.limits.time * 4 / 5,
            _ => false,
        }
    }
}
