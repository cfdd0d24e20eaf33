//! Tells an overflow that may fail a case from one that is meant, as in a hash or in an `i - 1` that
//! a test of bounds catches.

use super::cause::Cause;
use super::inquiry::Inquiry;
use super::overflow::{Overflow, OverflowBuild};
use super::runs::{Runs, attempt};
use crate::instrument::widened;
use crate::judging::cases;
use crate::judging::run::{Judgement, Verdict};
use anyhow::Result;
use std::time::Duration;

/// On how many passing cases an overflow is looked for too, and for how long on each.
const WITNESSES: usize = 3;
const WITNESS_TIME: Duration = Duration::from_millis(100);

/// The first overflow on the case. Wider integers tell whether it matters, or else the other cases.
pub fn cause(inquiry: &Inquiry, runs: &mut Runs) -> Result<Option<Cause>> {
    let build = OverflowBuild::of(Some(inquiry.source));
    let found = runs.overflow(&build, inquiry.case, Duration::MAX)?;
    runs.charge(inquiry.judgement.time());
    let Some(found) = found else { return Ok(None) };
    let before = symptom(inquiry.judgement);
    let matters = match attempt(with_wider_integers(inquiry, &found, runs))? {
        Some(wide) if wide.verdict.passes() => true,
        Some(wide) if before.is_some() && symptom(&wide) == before => false,
        _ => !is_in_passing_cases(inquiry, &build, &found, runs)?,
    };
    Ok(matters.then(|| found.into()))
}

fn with_wider_integers(
    inquiry: &Inquiry,
    overflow: &Overflow,
    runs: &mut Runs,
) -> Result<Option<Judgement>> {
    let Some((file, line, column)) = &overflow.place else { return Ok(None) };
    let wide = widened::build(inquiry.source, (file, *line, *column))?;
    wide.map(|wide| runs.judge(&wide, inquiry.case, Duration::MAX)).transpose()
}

/// Do most of the smallest cases that pass overflow there too?
fn is_in_passing_cases(
    inquiry: &Inquiry,
    build: &OverflowBuild,
    found: &Overflow,
    runs: &mut Runs,
) -> Result<bool> {
    let mut passing = (inquiry.others)()?;
    passing.retain(|(_, verdict)| *verdict == Some(Verdict::Accepted));
    passing.sort_by_cached_key(|(case, _)| case.input().and_then(cases::size).ok());
    passing.truncate(WITNESSES);
    let mut harmless = 0;
    for (case, _) in &passing {
        let other = runs.overflow(build, case, WITNESS_TIME)?;
        harmless += usize::from(other.is_some_and(|other| other.place == found.place));
    }
    Ok(harmless * 2 > passing.len())
}

/// What the output has at its first difference, or else the message of a panic.
fn symptom(judgement: &Judgement) -> Option<String> {
    if let Some(difference) = &judgement.difference {
        return Some(format!("{:?}", difference.output));
    }
    let stderr = judgement.outcome.as_ref()?.stderr.text();
    Some(stderr.split_once(" panicked at ")?.1.lines().nth(1)?.to_owned())
}
