//! Says why a traced program did not finish.

use super::fields::clipped;
use super::saved::Saved;
use super::{Crash, Forest, Item, ItemKind, Place, SourceFile, Stats};
use crate::process::End;
use indicatif::HumanCount;

const CAUSE_LENGTH: usize = 300;
const ADVICE: &str = "check that every path reaches an exit, and that what is visited is marked";
/// A program that runs out of memory this deep in a search has most likely filled it with its path.
const DEEP: u64 = 100_000;
/// Likewise for the items of a loop, once it has taken this many.
const MANY: u64 = 1_000_000;

/// Why a search that does not end was stopped. What to do about it follows the first `;`.
pub fn endlessness(end: &End, saved: &Saved, stderr: &str, is_loop: bool) -> Option<String> {
    let Saved { stats, path, .. } = saved;
    let is_full = saved.ended.as_deref() == Some("endless")
        || *end == End::OverMemory
            && (stats.max_depth > DEEP || is_loop && stats.total().nodes > MANY);
    let cause = match saved.ended.as_deref() {
        _ if is_full && is_loop => {
            "items keep coming, so the loop seems endless; check that each is marked as visited"
                .into()
        }
        _ if is_full => {
            format!("the stack is full, so the recursion seems endless; {}", advice(path))
        }
        Some("stalled") => {
            "the search took no step for 10 s, so a loop seems endless; --time-limit waits longer"
                .into()
        }
        Some("long") => format!("{}; --time-limit 10m lets it run on", unfinished(stats)),
        _ if *end != End::Code(0) && stderr.contains("has overflowed its stack") => {
            format!("the stack overflowed; {}. A thread may also need a larger stack", advice(path))
        }
        _ => return None,
    };
    Some(cause)
}

/// How far a search had got, and why if that is known.
pub fn unfinished(stats: &Stats) -> String {
    let (total, repeats) = (stats.total(), stats.repeats.unwrap_or(0));
    let compared = stats.calls().saturating_sub(stats.uncompared).max(1);
    let steps = HumanCount(total.nodes + total.cuts);
    let why = match (repeats * 100 / compared).min(99) {
        share @ 50.. => format!(": {share}% of its calls repeat an earlier one, so memoising pays"),
        _ => String::new(),
    };
    format!("the search had not ended after {steps} nodes and cuts{why}")
}

/// Names the first circle of calls on the `path`, if the arguments that it shows are all there are.
fn advice(path: &[(usize, String)]) -> String {
    let circle = path.iter().enumerate().find_map(|(last, (depth, call))| {
        let first = path[..last].iter().rposition(|(_, earlier)| earlier == call)?;
        let is_known = call.ends_with(')') && !call.contains('…');
        (is_known && depth - path[first].0 == last - first).then(|| &path[first..=last])
    });
    let Some(circle) = circle else { return ADVICE.to_owned() };
    let mut calls: Vec<&str> = circle.iter().map(|(_, call)| call.as_str()).collect();
    if calls.len() > 5 {
        calls.splice(3..calls.len() - 1, ["…"]);
    }
    format!(
        "it goes round in a circle, {}: check that it marks what it has visited, or skips the parent",
        calls.join(" › ")
    )
}

/// Of any other failure. `ended` is the word with which the program ended itself.
pub fn cause(end: &End, ended: Option<&str>, stderr: &str) -> Option<String> {
    let cause = match (end, ended) {
        (_, Some("lost")) => "items got into the heap out of sight, so their parents are not \
                              known; push them in the loop, or in a helper that it calls by name"
            .to_owned(),
        (End::Code(0), _) => return None,
        (End::OverCpu | End::OverWall, _) => "it ran past the time limit".to_owned(),
        (End::OverMemory, _) => "it took over 2 GiB of memory".to_owned(),
        _ => panic(stderr).map_or(end.to_string(), |panic| format!("{panic} ({end})")),
    };
    Some(clipped(&cause, CAUSE_LENGTH))
}

/// The first panic, since a later one may only be `join().unwrap()` passing it on.
fn panic(stderr: &str) -> Option<String> {
    let mut lines = stderr[stderr.find("panicked at ")?..].lines();
    Some(format!("{} {}", lines.next()?, lines.next().unwrap_or_default()))
}

pub fn place(cause: &str, sources: &[SourceFile]) -> Option<Place> {
    sources.iter().enumerate().find_map(|(file, source)| {
        let rest = cause.strip_prefix(&format!("panicked at {}:", source.name))?;
        Some(Place { file, line: rest.split(':').next()?.parse().ok()? })
    })
}

/// The program keeps only a few numbers of each open call. Those that are drawn say more.
pub fn name_drawn_calls(failure: &mut Crash, forest: &Forest) {
    let Some(tree) = forest.trees.iter().rfind(|tree| tree[0].is_open) else { return };
    let mut open: Vec<&Item> = Vec::new();
    for item in tree.iter().filter(|item| item.is_open) {
        open.truncate(item.depth);
        open.push(item);
    }
    // With nothing left out, the drawing is more recent than the last saved path.
    let is_whole = tree.iter().all(|item| !matches!(item.kind, ItemKind::LeftOut(_)));
    failure.path.retain(|(depth, _)| !is_whole && *depth >= open.len());
    let name = |item: &Item| item.call.as_ref().map_or(item.label.clone(), |it| it.signature());
    failure.path.splice(..0, open.into_iter().map(|item| (item.depth, name(item))));
}
