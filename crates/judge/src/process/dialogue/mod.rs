//! A solution and an interactor, each one's output being the other's input.
//!
//! The bytes pass through this process, which notes who said what. Each side has its own launcher
//! and so its own limits, and a [`Referee`] keeps their clocks.

mod lane;
mod party;
mod referee;

use super::relocate::relocate;
use super::{HELPER_LIMITS, HELPER_PATIENCE, Launcher, Mode, Outcome, Program, TICK, Tail, Task};
use crate::base::limits::Limits;
use anyhow::{Context, Result};
use lane::{Lane, Transcript};
use referee::Referee;
use std::io::PipeWriter;
use std::sync::mpsc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

/// What a dialogue is held to.
pub struct Terms<'a> {
    /// The solution's.
    pub limits: Limits,
    /// How many bytes the solution may say.
    pub output_limit: u64,
    /// Whether the interactor has accepted. After any other end, the solution is stopped.
    pub accepts: &'a dyn Fn(&Outcome) -> bool,
}

impl Terms<'_> {
    /// How long the interactor may take in all.
    fn interactor_time(&self) -> Duration {
        HELPER_PATIENCE + self.limits.time * 20
    }
}

/// A finished dialogue.
pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// The interactor ended on what the solution had said in time, and not on the solution's end.
    pub interactor_first: bool,
    /// Both were stopped, since each waited for the other.
    pub stalled: bool,
    pub over_output_limit: bool,
    /// The last turns, oldest first.
    pub transcript: Vec<(Side, Tail)>,
}

enum Event {
    /// This side's output is closed and passed on. Dropping the pipe tells the other side so.
    Closed(Side, PipeWriter),
    Ended(Side, Result<Outcome>),
}

impl Launcher {
    /// Returns once both programs have ended. The outer error means that the solution could not be
    /// started, and the inner one that the interactor could not.
    pub fn converse(
        &mut self,
        solution: &Program,
        interactor: &Program,
        terms: &Terms,
    ) -> Result<Result<Dialogue>> {
        if self.partner.is_none() {
            self.partner = Some(Box::new(Self::new()?));
        }
        let admitted = relocate(solution, &self.empty_folder()?.path)?;
        let host = self.homes.admit(interactor)?;
        let launchers = [&*self, self.partner.as_deref().context("no second launcher")?];
        let (questions, solution_out, to_interactor, interactor_in) = Lane::new(Side::Solution)?;
        let (replies, interactor_out, to_solution, solution_in) = Lane::new(Side::Interactor)?;
        let helper_limits = Limits { time: terms.interactor_time(), ..HELPER_LIMITS };
        let seats = [
            (&admitted, terms.limits, solution_in, solution_out, to_interactor),
            (&host, helper_limits, interactor_in, interactor_out, to_solution),
        ];
        let (lanes, transcript) = ([questions, replies], Transcript::default());

        let referee = std::thread::scope(|scope| {
            let (sender, events) = mpsc::channel();
            for ((seat, launcher), lane) in seats.into_iter().zip(launchers).zip(&lanes) {
                let (program, limits, stdin, stdout, mut onward) = seat;
                let task = Task { program: program.clone(), limits, mode: Mode::Talking };
                let started = launcher.backend.start(&task, vec![stdin.into(), stdout.into()]);
                let (ended, closed, transcript) = (sender.clone(), sender.clone(), &transcript);
                scope.spawn(move || {
                    let _ = ended.send(Event::Ended(lane.side, launcher.finish(program, started)));
                });
                scope.spawn(move || {
                    lane.carry(&mut onward, transcript);
                    let _ = closed.send(Event::Closed(lane.side, onward));
                });
            }
            let mut referee = Referee::new(terms, launchers.map(|l| &*l.backend), &lanes);
            while !referee.is_over() {
                referee.step(events.recv_timeout(TICK).ok());
            }
            referee
        });
        referee.conclude(transcript.into_turns())
    }
}
