//! The causes that one run of a probed copy shows.

use super::cause::{Cause, CauseKind, code_at};
use super::inquiry::Inquiry;
use super::runs::Runs;
use crate::instrument::probe::{Cycle, Mark, Printing, ProbedCopy, Sampled};
use crate::judging::cases;
use crate::judging::run::Verdict;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// The copy runs for the time limit within these bounds, to get past reading the input.
const SHORTEST_RUN: Duration = Duration::from_millis(300);
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// With fewer, a share says nothing.
const LEAST_SAMPLES: u64 = 40;
const LEAST_PRINTS: u64 = 1000;
const SHOWN_CALLS: usize = 6;

/// What is known to be slow in a loop, and what to do about it.
const CURES: [(&[&str], &str); 5] = [
    (
        &[".remove(0)", ".insert(0,"],
        "that moves every element of a Vec; a VecDeque has pop_front and push_front",
    ),
    (
        &[".contains(", ".position("],
        "on a Vec or a slice that looks at every element; an array of flags or a HashSet answers at once",
    ),
    (
        &[".clone()", ".to_vec()"],
        "that copies every element; lend it with & or &mut, and undo what you change",
    ),
    (
        &[".flush()"],
        "each flush is a system call; unless the problem is interactive, flush once at the end",
    ),
    (
        &[".chars().nth("],
        "that walks the string from its start; collect the characters once, or index its bytes",
    ),
];

pub fn profile(inquiry: &Inquiry, runs: &mut Runs) -> Result<Sampled> {
    let Some(probe) = ProbedCopy::build(inquiry.source)? else { return Ok(Sampled::default()) };
    let time = runs.time_limit(inquiry.case).clamp(SHORTEST_RUN, LONGEST_RUN);
    let verdict = runs.watch(&probe.program, inquiry.case, time)?;
    let mut profile = probe.profile();
    // A copy that dives until its stack is gone shows nothing of the program's time.
    if matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
        profile.samples.clear();
    }
    Ok(profile)
}

/// Of the keys that have most of the samples, the last in order, with its share in per cent.
pub fn most<K: Ord>(profile: &Sampled, keys: impl Fn(&Mark) -> Vec<K>) -> Option<(K, u64)> {
    let total: u64 = profile.samples.iter().map(|(_, count)| count).sum();
    let mut counts: BTreeMap<K, u64> = BTreeMap::new();
    for (mark, count) in &profile.samples {
        keys(mark).into_iter().for_each(|key| *counts.entry(key).or_default() += count);
    }
    let (key, count) = counts.into_iter().rfind(|&(_, count)| count * 2 > total)?;
    (total >= LEAST_SAMPLES).then_some((key, count * 100 / total))
}

pub fn cycle(Cycle { caller, calls, passengers }: &Cycle) -> Cause {
    let mut path: Vec<String> = calls.clone();
    if path.len() > SHOWN_CALLS {
        let left_out = SHOWN_CALLS - 2..path.len() - 1;
        path.splice(left_out.clone(), [format!("{} more", left_out.len())]);
    }
    let result = match passengers.is_empty() {
        true => ", so it never ends".to_owned(),
        false => format!(" ({} aside), so it goes round in a circle", passengers.join(" and ")),
    };
    let cure = match calls.len() {
        2 => "an argument that should change does not, or a visited mark is missing",
        _ => "a visited mark is missing, or in a tree the test that skips the parent",
    };
    Cause {
        kind: CauseKind::Cycle,
        place: Some((caller.file.clone(), caller.line)),
        finding: format!("{} is already on the stack with the same arguments{result}", calls[0]),
        advice: format!("{}: {cure}", path.join(" › ")),
    }
}

pub fn slow_output(inquiry: &Inquiry, profile: &Sampled) -> Option<Cause> {
    let prints = || profile.samples.iter().filter(|(mark, _)| mark.printing.is_some());
    let (mark, _) = prints().max_by_key(|(_, count)| count)?;
    // A print's line also makes the text, which no buffer speeds up.
    let has_print =
        |mark: &Mark| prints().any(|(it, _)| (&it.file, it.line) == (&mark.file, mark.line));
    let ((), share) = most(profile, |mark| Vec::from_iter(has_print(mark).then_some(())))?;
    let on_lines = profile.samples.iter().filter(|(mark, _)| has_print(mark));
    let (writing, all): (u64, u64) = (prints().map(|it| it.1).sum(), on_lines.map(|it| it.1).sum());
    (writing * 2 > all).then_some(())?;
    let advice = if mark.printing == Some(Printing::Stderr) {
        "stderr has no buffer and is not judged: take this print out"
    } else {
        // No buffer helps a program that must flush, or that prints what it should not.
        let answer = inquiry.case.expected().ok().flatten().and_then(|it| cases::size(it).ok());
        let prints_too_much = answer.is_some_and(|size| profile.printed_bytes > size * 2);
        (!inquiry.rules.interactive && !prints_too_much).then_some(())?;
        "each line is a system call: make `let mut out = BufWriter::new(stdout().lock());` once, \
         and print with `writeln!(out, …)`"
    };
    (profile.prints >= LEAST_PRINTS).then(|| Cause {
        kind: CauseKind::SlowOutput,
        place: Some((mark.file.clone(), mark.line)),
        finding: format!("printing takes {share}% of the time"),
        advice: advice.to_owned(),
    })
}

/// The line that takes most of the time, or else the innermost loop that does.
pub fn hot_line(profile: &Sampled) -> Option<Cause> {
    let line = most(profile, |mark| vec![(mark.file.clone(), mark.line)]);
    // A loop's own statement has the time between its turns.
    let loops = |mark: &Mark| {
        let lines: BTreeSet<usize> = mark.loops.iter().copied().chain([mark.line]).collect();
        lines.into_iter().map(|line| (mark.file.clone(), line)).collect()
    };
    let what = if line.is_some() { "line" } else { "loop" };
    let ((file, line), share) = line.or_else(|| most(profile, loops))?;
    let code = code_at(&file, line).unwrap_or_default();
    let cure = CURES.iter().find(|(signs, _)| signs.iter().any(|sign| code.contains(sign)));
    Some(Cause {
        kind: CauseKind::HotLine,
        place: Some((file, line)),
        finding: format!("this {what} takes {share}% of the time"),
        advice: cure.map_or("make it cheaper, or see why it runs so often", |it| it.1).to_owned(),
    })
}
