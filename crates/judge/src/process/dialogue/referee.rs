//! Keeps a dialogue's clocks, stops its sides, and settles which of them ended first.
//!
//! Two ends are often a moment apart: the interactor replies `-1` and exits, and the solution
//! crashes on that. So a solution's failure is kept from the interactor until that has nothing left
//! to do. If it has ended by then, it judged the solution's words, and it was first.

use super::party::{Party, SETTLED};
use super::relay::Relay;
use super::{Dialogue, DialogueEvent, Side, Terms};
use crate::process::platform::Backend;
use crate::process::{End, HELPER_PATIENCE, State, TICK, Tail};
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long the interactor gets after the solution's failure, both before and after it is told.
const GRACE: Duration = Duration::from_secs(2);
/// A longer gap between two looks is this process's own delay, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Referee<'a> {
    terms: &'a Terms<'a>,
    solution: Party<'a>,
    interactor: Party<'a>,
    last_look: Instant,
    /// How long both have been reading with nothing on its way.
    deadlock: Duration,
    /// How long the interactor has taken since the solution last spoke.
    delay: Duration,
    /// Who counts as having ended first, once that is settled.
    first: Option<Side>,
    stalled: bool,
}

impl<'a> Referee<'a> {
    pub fn new(terms: &'a Terms, backends: [&'a Backend; 2], relays: &'a [Relay; 2]) -> Self {
        Self {
            terms,
            solution: Party::new(backends[0], &relays[0]),
            interactor: Party::new(backends[1], &relays[1]),
            last_look: Instant::now(),
            deadlock: Duration::ZERO,
            delay: Duration::ZERO,
            first: None,
            stalled: false,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.solution.is_running() && !self.interactor.is_running()
    }

    /// Called on each event, and at least once a tick.
    pub fn step(&mut self, event: Option<DialogueEvent>) {
        if self.last_look.elapsed() >= TICK {
            let gap = std::mem::replace(&mut self.last_look, Instant::now()).elapsed();
            self.keep_clocks(gap.min(LONGEST_GAP));
        }
        match event {
            Some(DialogueEvent::Closed(Side::Solution, pipe)) => self.solution.closed = Some(pipe),
            Some(DialogueEvent::Closed(Side::Interactor, pipe)) => {
                self.interactor.closed = Some(pipe)
            }
            Some(DialogueEvent::Ended(Side::Solution, outcome)) => {
                self.solution.outcome = Some(outcome)
            }
            Some(DialogueEvent::Ended(Side::Interactor, outcome)) => {
                self.interactor.outcome = Some(outcome);
                self.first.get_or_insert(Side::Interactor);
            }
            None => {}
        }
        self.follow_interactor();
        self.follow_solution();
    }

    fn keep_clocks(&mut self, gap: Duration) {
        use State::{Busy, Reading, Sleeping, Unknown, Writing};
        let Self { solution, interactor, terms, .. } = self;
        let clear = solution.relay.is_clear() && interactor.relay.is_clear();
        let cpu_before = solution.cpu;
        let (asked, replied) = (solution.look(gap), interactor.look(gap));
        if asked {
            self.delay = Duration::ZERO;
            if cpu_before > terms.limits.time {
                self.first.get_or_insert(Side::Solution);
            }
        }
        let both_run = solution.is_running() && interactor.is_running();
        let interactors_turn = match (solution.state, interactor.state) {
            _ if !both_run => interactor.is_running(),
            (Busy | Sleeping, _) | (Writing, Writing) => false,
            (Reading | Writing, _) | (Unknown, Busy | Sleeping) => true,
            (Unknown, _) => asked || replied,
        };
        if interactors_turn {
            interactor.clock += gap;
            self.delay += gap;
        } else if solution.state == Busy {
            // Waiting for a core is not its delay.
            solution.clock += solution.cpu - cpu_before;
        } else {
            solution.clock += gap;
        }
        let both_read = both_run && (solution.state, interactor.state) == (Reading, Reading);
        let still = both_read && clear && !asked && !replied;
        self.deadlock = if still { self.deadlock + gap } else { Duration::ZERO };

        let solution_late = solution.clock > terms.limits.wall_clock();
        let interactor_late =
            self.delay > HELPER_PATIENCE || interactor.clock > terms.interactor_time();
        // Where the system does not tell what a program waits for, only a clock can show a stall.
        let both_wait = both_run && solution.waits() && interactor.waits() && !asked && !replied;
        if self.deadlock >= SETTLED || (both_wait && (solution_late || interactor_late)) {
            self.stalled = true;
        }
        if self.stalled || solution_late {
            solution.stop(End::OverWall);
        } else if interactor_late {
            interactor.stop(End::OverWall);
        }
        if solution.said > terms.output_limit {
            solution.stop(End::Abandoned);
        }
    }

    /// Tells the solution of the interactor's end, or stops it if the verdict is settled.
    fn follow_interactor(&mut self) {
        let Self { solution, interactor, terms, .. } = self;
        if !interactor.is_running() || interactor.waits() {
            interactor.closed = None;
        }
        match &interactor.outcome {
            Some(Ok(outcome)) if (terms.accepts)(outcome) => {}
            // A moment is left for its last words on stderr.
            Some(_) if interactor.over >= SETTLED => solution.stop(End::Abandoned),
            _ => {}
        }
    }

    /// Tells the interactor of the solution's end when that is due, and stops it if it lingers.
    fn follow_solution(&mut self) {
        let Self { solution, interactor, .. } = self;
        let heard_out = (solution.closed.is_some()
            && solution.over.min(interactor.idle) >= SETTLED)
            || solution.over >= GRACE;
        let tell = match solution.outcome.as_ref().map(|outcome| outcome.as_ref().map(|o| &o.end)) {
            None => {
                // It may have closed its output to hear the reply to that.
                if solution.waits() {
                    solution.closed = None;
                }
                return;
            }
            Some(Ok(End::Code(0))) => true,
            Some(Ok(End::Code(_) | End::Signal(_))) => {
                if solution.over >= 2 * GRACE {
                    interactor.stop(End::Abandoned);
                }
                heard_out
            }
            // The solution was cut off in mid-speech, which an interactor need not survive.
            Some(Ok(_)) if !heard_out => false,
            Some(_) => {
                self.first.get_or_insert(Side::Solution);
                return interactor.stop(End::Abandoned);
            }
        };
        if tell {
            self.first.get_or_insert(Side::Solution);
            solution.closed = None;
        }
    }

    pub fn conclude(self, transcript: Vec<(Side, Tail)>) -> Result<Result<Dialogue>> {
        let over_output_limit = self.solution.relay.said() > self.terms.output_limit;
        let solution = self.solution.into_outcome()?;
        Ok(self.interactor.into_outcome().map(|interactor| Dialogue {
            solution,
            interactor,
            interactor_first: self.first == Some(Side::Interactor),
            stalled: self.stalled,
            over_output_limit,
            transcript,
        }))
    }
}
