//! A solution and an interactor, each one's output being the other's input.
//!
//! The bytes pass through this process, which notes who said what. Each side has its own launcher
//! and so its own limits, and a [`Referee`] keeps their clocks.

mod party;
mod referee;
mod relay;
mod terms;

pub use terms::{Dialogue, Side, Terms};

use super::relocate::relocate;
use super::{HELPER_LIMITS, Launcher, Mode, Program, TICK, Task};
use crate::base::limits::Limits;
use anyhow::{Context, Result};
use referee::Referee;
use relay::{Relay, Transcript};
use std::sync::mpsc;
use terms::DialogueEvent;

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
        let admitted = relocate(solution, &self.empty_folder()?, &mut self.homes)?;
        let host = self.homes.admit(interactor)?;
        let launchers = [&*self, self.partner.as_deref().context("no second launcher")?];
        let (questions, solution_out, to_interactor, interactor_in) = Relay::new(Side::Solution)?;
        let (replies, interactor_out, to_solution, solution_in) = Relay::new(Side::Interactor)?;
        let helper_limits = Limits { time: terms.interactor_time(), ..HELPER_LIMITS };
        let seats = [
            (&admitted, terms.limits, solution_in, solution_out, to_interactor),
            (&host, helper_limits, interactor_in, interactor_out, to_solution),
        ];
        let (relays, transcript) = ([questions, replies], Transcript::default());

        let referee = std::thread::scope(|scope| {
            let (sender, events) = mpsc::channel();
            for ((seat, launcher), relay) in seats.into_iter().zip(launchers).zip(&relays) {
                let (program, limits, stdin, stdout, mut onward) = seat;
                let task = Task { program: program.clone(), limits, mode: Mode::Talking };
                let started = launcher.backend.start(&task, vec![stdin.into(), stdout.into()]);
                let (ended, closed, transcript) = (sender.clone(), sender.clone(), &transcript);
                scope.spawn(move || {
                    let _ = ended
                        .send(DialogueEvent::Ended(relay.side, launcher.finish(program, started)));
                });
                scope.spawn(move || {
                    relay.carry(&mut onward, transcript);
                    let _ = closed.send(DialogueEvent::Closed(relay.side, onward));
                });
            }
            let mut referee = Referee::new(terms, launchers.map(|l| &*l.backend), &relays);
            while !referee.is_over() {
                referee.step(events.recv_timeout(TICK).ok());
            }
            referee
        });
        referee.conclude(transcript.into_turns())
    }
}
