//! Counts the calls of a slow recursion that an earlier call had answered.

use super::cause::{Cause, CauseKind};
use super::inquiry::Inquiry;
use super::runs::Runs;
use super::sampled;
use crate::instrument::probe::{Recursion, Sampled};
use crate::instrument::{TraceRequest, Traced, record};
use crate::judging::cases;
use anyhow::Result;
use std::slice;
use std::time::Duration;

const COUNTING_TIME: Duration = Duration::from_millis(300);
/// Memoising is advised if it would save this many calls, and this many for each that it leaves.
const LEAST_REPEATS: u64 = 10_000;
const LEAST_GAIN: u64 = 10;

pub fn cause(inquiry: &Inquiry, profile: &Sampled, runs: &mut Runs) -> Result<Option<Cause>> {
    let slowest = sampled::most(profile, |mark| Vec::from_iter(mark.recursion.clone()));
    let Some((Recursion { file, line, name, has_effects: false }, _)) = slowest else {
        return Ok(None);
    };
    let built =
        Traced::build(slice::from_ref(inquiry.source), &[format!("{name}:{line}")], &|_| {})?;
    let Some(Ok(mut traced)) = built.into_iter().next() else { return Ok(None) };
    traced.program = traced.program.with_files(inquiry.rules.files.clone());
    let request = TraceRequest {
        max_nodes: 0,
        max_depth: Some(0),
        pictures: false,
        time_limit: Some(COUNTING_TIME),
    };
    let input = cases::open_as_file(inquiry.case.input()?)?;
    let recording = record(traced, input, request, |_| {})?;
    runs.charge(COUNTING_TIME);
    let Some(stats) = recording.stats() else { return Ok(None) };

    let (repeats, different) = (stats.repeats.unwrap_or(0), stats.different);
    let calls = repeats + different + stats.recalled;
    // The first way down has no repeats.
    let beside = different.saturating_sub(stats.max_depth);
    let goes_round = stats.max_depth > different * LEAST_GAIN;
    // Repeats that return at once have a memo already.
    let working = stats.total().nodes.saturating_sub(stats.total().leaves);
    let pays =
        repeats >= LEAST_REPEATS.max(beside * LEAST_GAIN) && working > different * 2 && !goes_round;
    Ok(pays.then(|| Cause {
        kind: CauseKind::Repeats,
        place: Some((file, line)),
        finding: format!(
            "{repeats} of the first {calls} calls of `{name}` repeat an earlier one, and only \
             {different} are different"
        ),
        advice:
            "memoising pays: store each result by the arguments and any state that the call reads, and \
             look there first. Where one visit is enough, so is a mark that is never taken back"
                .to_owned(),
    }))
}
