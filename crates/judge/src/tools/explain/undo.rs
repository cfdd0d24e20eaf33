//! Tries the undos that a program may lack or have too many, and names the fewest that cure it.

use super::cause::{Cause, CauseKind};
use super::inquiry::{Inquiry, OtherCase};
use super::runs::Runs;
use crate::instrument::undo::{Remedy, Undo, UndoCopy};
use crate::judging::run::Verdict;
use anyhow::Result;
use std::time::Duration;

/// How many changes are taken back together at most, and how many sets are tried.
const LARGEST_SET: usize = 5;
const MOST_SETS: usize = 400;
/// What a try gets, at first and then if time is left. A wrong undo often makes a search explode.
const PATIENCE: [Duration; 2] = [Duration::from_millis(40), Duration::from_millis(1000)];
/// A program can pass by luck, as with the order of a `HashSet`. So a cure is repeated.
const REPETITIONS: usize = 8;
const REPETITION_TIME: Duration = Duration::from_millis(400);

pub fn cause(inquiry: &Inquiry, remedies: &[Remedy], runs: &mut Runs) -> Result<Option<Cause>> {
    let Some(copy) = UndoCopy::build(inquiry.source, remedies)? else { return Ok(None) };
    let limit = limit(inquiry, runs);
    let own_time = Some(inquiry.judgement.time()).filter(|&time| time < limit).unwrap_or_default();
    let (mut sets, others) = (sets(&copy.undos), (inquiry.others)()?);
    for patience in PATIENCE {
        let mut unfinished = Vec::new();
        for set in sets {
            let time = limit.min(patience + own_time * 2);
            match runs.judge(&copy.with(&set), inquiry.case, time)?.verdict {
                Verdict::TimeLimit if time < limit => unfinished.push(set),
                verdict if verdict.passes() => {
                    if let Some(passing) = cures(inquiry, &others, &copy, &set, verdict, runs)? {
                        let undos: Vec<&Undo> = set.iter().map(|&at| &copy.undos[at]).collect();
                        return Ok(Some(describe(&undos, passing)));
                    }
                }
                _ => {}
            }
        }
        sets = unfinished;
    }
    Ok(None)
}

/// Only a clear win counts against a TLE.
fn limit(inquiry: &Inquiry, runs: &Runs) -> Duration {
    let is_slow = inquiry.judgement.verdict == Verdict::TimeLimit;
    runs.time_limit(inquiry.case) / if is_slow { 2 } else { 1 }
}

/// Each undo alone, then more and more that share their position or what they change.
fn sets(undos: &[Undo]) -> Vec<Vec<usize>> {
    let mut sets: Vec<Vec<usize>> = (0..undos.len()).map(|undo| vec![undo]).collect();
    let mut next = 0;
    while let Some(set) = sets.get(next).filter(|set| set.len() < LARGEST_SET).cloned() {
        for added in set[set.len() - 1] + 1..undos.len() {
            let (new, mut old) = (&undos[added], set.iter().map(|&at| &undos[at]));
            let belongs =
                old.clone().any(|old| old.position == new.position || old.target == new.target);
            if belongs
                && old.all(|old| old.change != new.change && old.remedy == new.remedy)
                && sets.len() < MOST_SETS
            {
                sets.push([&set[..], &[added]].concat());
            }
        }
        next += 1;
    }
    sets
}

/// How many cases pass, if all that failed do and none that passed fails.
fn cures(
    inquiry: &Inquiry,
    others: &[OtherCase],
    copy: &UndoCopy,
    set: &[usize],
    verdict: Verdict,
    runs: &mut Runs,
) -> Result<Option<usize>> {
    let (cured, uncured) = (copy.with(set), copy.with(&[]));
    // Merely running to the end is no cure.
    let (mut passing, mut is_checked) = (1, verdict == Verdict::Accepted);
    for (case, before) in others.iter().filter(|it| it.1 != Some(Verdict::Unjudged)) {
        let after = runs.judge(&cured, case, Duration::MAX)?.verdict;
        if after.passes() {
            passing += 1;
            is_checked |= after == Verdict::Accepted && before.is_some_and(|it| !it.passes());
        } else if before.is_some() || runs.judge(&uncured, case, Duration::MAX)?.verdict.passes() {
            return Ok(None);
        }
    }
    let until = runs.left().saturating_sub(REPETITION_TIME);
    let limit = limit(inquiry, runs);
    for _ in 0..REPETITIONS {
        let mut passes =
            |program, time| runs.judge(program, inquiry.case, time).map(|it| it.verdict.passes());
        // A slow program has had its full time once, and would use up the inquiry's.
        if !passes(&cured, limit)? || passes(&uncured, limit.min(REPETITION_TIME))? {
            return Ok(None);
        }
        if runs.left() <= until {
            break;
        }
    }
    Ok(is_checked.then_some(passing))
}

fn describe(undos: &[&Undo], passing: usize) -> Cause {
    let first = undos[0];
    let others: Vec<String> = undos[1..].iter().map(|undo| undo.line.to_string()).collect();
    let (kind, finding, advice) = match first.remedy {
        Remedy::Undo => (
            CauseKind::MissingUndo,
            match others.is_empty() {
                true => "this change is not taken back, so later calls still see it".to_owned(),
                false => format!(
                    "this change is not taken back, nor that on line {}",
                    others.join(" or ")
                ),
            },
            format!("add {}", additions(undos)),
        ),
        Remedy::Reset => {
            let resets = undos.iter().map(|it| format!("`{}` {}", it.target, it.position));
            (
                CauseKind::MissingUndo,
                "this mark is not taken back, so the next search still sees it".to_owned(),
                format!("reset {}", resets.collect::<Vec<_>>().join(" and ")),
            )
        }
        Remedy::Removal => {
            let positions: Vec<&str> = undos.iter().map(|undo| &*undo.position).collect();
            (
                CauseKind::Repeats,
                "with this mark taken back, the search walks every path".to_owned(),
                format!("if one visit to each place is enough, {}", positions.join(" and ")),
            )
        }
    };
    let result = match passing {
        1 => "the case passes".to_owned(),
        _ => format!("{passing} cases pass"),
    };
    let advice = format!("{advice}: in a copy with that, {result}");
    Cause { kind, place: Some((first.file.clone(), first.line)), finding, advice }
}

fn additions(undos: &[&Undo]) -> String {
    let kept = undos
        .iter()
        .filter_map(|it| Some(format!("`{}` before line {}", it.preparation.as_ref()?, it.line)));
    let mut steps: Vec<String> = kept.collect();
    for together in undos.chunk_by(|a, b| a.position == b.position) {
        // The last change is taken back first.
        let statements: Vec<&str> = together.iter().rev().map(|undo| &*undo.statement).collect();
        steps.push(format!("`{}` {}", statements.join(" "), together[0].position));
    }
    steps.join(" and ")
}
