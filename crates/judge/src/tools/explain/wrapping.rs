//! Tells an overflow that may fail a case from one that is meant, as in a hash or in an `i - 1` that
//! a test of bounds catches.

use super::inquiry::Inquiry;
use super::overflow::{Overflow, OverflowBuild};
use super::runs::Runs;
use crate::instrument::widened;
use crate::judging::cases;
use crate::judging::run::{Judgement, Verdict};
use anyhow::Result;
use std::time::Duration;

/// On how many passing cases an overflow is looked for too, and for how long on each.
const WITNESSES: usize = 3;
const WITNESS_TIME: Duration = Duration::from_millis(100);

/// The first on the case, unless most of the smallest cases that pass overflow there too.
pub fn overflow(inquiry: &Inquiry, runs: &mut Runs) -> Result<Option<Overflow>> {
    let build = OverflowBuild::of(inquiry.source);
    let Some(found) = runs.overflow(&build, inquiry.case, Duration::MAX)? else { return Ok(None) };
    let mut passing = (inquiry.others)()?;
    passing.retain(|(_, verdict)| *verdict == Some(Verdict::Accepted));
    passing.sort_by_cached_key(|(case, _)| case.input().and_then(cases::size).ok());
    passing.truncate(WITNESSES);
    let mut harmless = 0;
    for (case, _) in &passing {
        let other = runs.overflow(&build, case, WITNESS_TIME)?;
        harmless += usize::from(other.is_some_and(|other| other.place == found.place));
    }
    Ok((harmless * 2 <= passing.len()).then_some(found))
}

/// Does the case fail in the very same way with integers of 128 bits?
pub fn makes_no_difference(
    inquiry: &Inquiry,
    overflow: &Overflow,
    runs: &mut Runs,
) -> Result<bool> {
    let (Some((file, line, column)), Some(before)) = (&overflow.place, symptom(inquiry.judgement))
    else {
        return Ok(false);
    };
    let Some(wide) = widened::build(inquiry.source, (file, *line, *column))? else {
        return Ok(false);
    };
    Ok(symptom(&runs.judge(&wide, inquiry.case, Duration::MAX)?) == Some(before))
}

/// What the output has at its first difference, or else the message of a panic.
fn symptom(judgement: &Judgement) -> Option<String> {
    if let Some(difference) = &judgement.difference {
        return Some(format!("{:?}", difference.output));
    }
    let stderr = judgement.outcome.as_ref()?.stderr.text();
    Some(stderr.split_once(" panicked at ")?.1.lines().nth(1)?.to_owned())
}
