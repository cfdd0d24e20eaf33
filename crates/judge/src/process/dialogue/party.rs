//! One side of a dialogue, as the referee sees it.

use super::relay::Relay;
use crate::process::platform::Backend;
use crate::process::{End, Outcome, State};
use anyhow::{Context, Result};
use std::io::PipeWriter;
use std::time::Duration;

/// How long a side must have been idle to count as waiting.
pub const SETTLED: Duration = Duration::from_millis(150);

pub struct Party<'a> {
    backend: &'a Backend,
    pub relay: &'a Relay,
    pub outcome: Option<Result<Outcome>>,
    /// Why the referee stopped it.
    stopped: Option<End>,
    /// The other side's input, from when this side's output closes until the other is told so.
    pub closed: Option<PipeWriter>,
    pub state: State,
    pub cpu: Duration,
    pub said: u64,
    /// The time in which the dialogue waited for this side.
    pub clock: Duration,
    /// How long it has not been busy, and how long it has been over.
    pub idle: Duration,
    pub over: Duration,
}

impl<'a> Party<'a> {
    pub fn new(backend: &'a Backend, relay: &'a Relay) -> Self {
        let [cpu, clock, idle, over] = [Duration::ZERO; 4];
        let (outcome, stopped, closed, state) = (None, None, None, State::Busy);
        Self { backend, relay, outcome, stopped, closed, state, cpu, said: 0, clock, idle, over }
    }

    pub fn is_running(&self) -> bool {
        self.outcome.is_none()
    }

    /// Looks again after `gap`, and says whether it has spoken meanwhile.
    pub fn look(&mut self, gap: Duration) -> bool {
        if self.is_running() {
            let (state, cpu) = self.backend.activity();
            self.state =
                if state == State::Unknown && cpu > self.cpu { State::Busy } else { state };
            self.cpu = self.cpu.max(cpu);
            self.idle = if self.state == State::Busy { Duration::ZERO } else { self.idle + gap };
        } else {
            self.over += gap;
        }
        std::mem::replace(&mut self.said, self.relay.said()) != self.said
    }

    pub fn waits(&self) -> bool {
        let reads = matches!(self.state, State::Reading | State::Unknown);
        reads && self.idle >= SETTLED && self.stopped.is_none()
    }

    pub fn stop(&mut self, reason: End) {
        if self.is_running() && self.stopped.is_none() {
            self.stopped = Some(reason);
            self.backend.stop();
        }
    }

    pub fn into_outcome(self) -> Result<Outcome> {
        let mut outcome = self.outcome.context("the dialogue has not ended")??;
        if let (End::Abandoned, Some(reason)) = (&outcome.end, self.stopped) {
            outcome.end = reason;
        }
        Ok(outcome)
    }
}
