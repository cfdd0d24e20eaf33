//! The phrases that all drawings share.

use super::paint::Role;
use super::walk;
use crate::base::text;
use crate::instrument::{Budget, CallFacts, Counts, Crash, Forest, Item, ItemKind, StateChange};
use indicatif::HumanCount;

/// The most characters of a root's label, and of printed text on one line.
const CLIP: usize = 60;
/// A failure's path shows this many calls at each end.
const PATH_END: usize = 6;

pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", HumanCount(count), if count == 1 { one } else { many })
}

/// As in `15 nodes`, in the order of [`Counts::NAMES`].
fn phrases(counts: Counts) -> [String; 4] {
    [
        counted(counts.nodes, "node", "nodes"),
        counted(counts.leaves, "leaf", "leaves"),
        counted(counts.cuts, "cut", "cuts"),
        counted(counts.solutions, "solution", "solutions"),
    ]
}

/// What a mark for left-out branches stands for.
pub fn left_out(counts: Option<Counts>) -> String {
    let Some(counts) = counts else { return "the rest is left out".to_owned() };
    let parts = phrases(counts).into_iter().zip(counts.values()).filter(|&(_, count)| count > 0);
    format!("{} left out", parts.map(|(phrase, _)| phrase).collect::<Vec<_>>().join(", "))
}

/// Why an item is cut, returns early or ends the search, or what it stands for.
pub fn note(item: &Item) -> Option<String> {
    match item.kind {
        ItemKind::LeftOut(counts) => Some(left_out(counts)),
        _ if item.is_stop => Some("the search stops here".to_owned()),
        _ => (!item.reason.is_empty()).then(|| item.reason.clone()),
    }
}

/// The totals of the whole run, drawn or not.
pub fn summary(forest: &Forest) -> String {
    let Some(stats) = &forest.stats else {
        return match (&forest.failure, forest.ran_out_of) {
            (Some(_), _) => "Not counted, since the program failed",
            (None, Some(_)) => "Not followed to its end: --format stats counts it all",
            (None, None) => "The program exited in the middle of a search",
        }
        .to_owned();
    };
    let (total, searches) = (stats.total(), stats.searches);
    let mut parts = phrases(total).to_vec();
    // Roots are no nodes, but they can be leaves and solutions.
    if searches > 1 || total.leaves.max(total.solutions) > total.nodes {
        let all = match &forest.worklist {
            Some(_) => counted(stats.calls(), "item", "items"),
            None if forest.sources.is_empty() => counted(stats.calls(), "state", "states"),
            None => counted(stats.calls(), "call", "calls"),
        };
        let (roots, searches) =
            (counted(searches, "root", "roots"), counted(searches, "search", "searches"));
        parts[0] = format!("{all} in {searches} ({roots} + {})", parts[0]);
    }
    if forest.is_unmarked {
        parts.pop();
    }
    if let Some(repeats @ 1..) = stats.repeats {
        let bound = if stats.uncompared > 0 { "at least " } else { "" };
        parts.push(format!("{bound}{}", counted(repeats, "repeat", "repeats")));
    }
    if stats.recalled > 0 {
        parts.push(format!("{} recalled", HumanCount(stats.recalled)));
    }
    let mut summary = parts.join(", ");
    if stats.is_partial {
        summary += " until it stopped";
    }
    summary
}

/// Says that the drawing is only the start of the run, if it is.
pub fn notice(forest: &Forest) -> Option<&'static str> {
    forest.ran_out_of.map(|budget| match budget {
        Budget::Room => "Only the start is drawn: raise --max-nodes, or lower --max-depth",
        Budget::Time => "Only the first 10 s of the search are drawn: try a smaller input",
    })
}

/// Why the program stopped, and the calls that led there.
pub fn stopped(failure: &Crash) -> [String; 2] {
    let cause = format!("The program stopped: {}", failure.cause);
    let Some((deepest, _)) = failure.path.last() else {
        return [cause, "No search was running then".to_owned()];
    };
    let middle = PATH_END..failure.path.len().saturating_sub(PATH_END);
    let ends = failure.path.iter().enumerate().filter(|(index, _)| !middle.contains(index));
    let (mut calls, mut next_depth) = (Vec::new(), 0);
    for (_, (depth, call)) in ends {
        if *depth > next_depth {
            calls.push(format!("… {} more", HumanCount((depth - next_depth) as u64)));
        }
        calls.push(if call.is_empty() { "start".to_owned() } else { call.clone() });
        next_depth = depth + 1;
    }
    [cause, format!("Path to depth {}: {}", HumanCount(*deepest as u64), calls.join(" › "))]
}

/// What a drawing says about its run beside the totals.
pub fn notices(forest: &Forest) -> Vec<(Role, String)> {
    let failure = forest.failure.iter().flat_map(stopped).map(|line| (Role::Failure, line));
    notice(forest).map(|line| (Role::Warning, line.to_owned())).into_iter().chain(failure).collect()
}

/// The arguments that no call shows.
pub fn constants(forest: &Forest) -> Option<String> {
    let constants = &forest.constants;
    let node = if forest.worklist.is_some() { "item" } else { "call" };
    (!constants.is_empty())
        .then(|| format!("In every {node}: {}", assignments(constants).join(", ")))
}

/// Whether the program failed in this very node, and not in a call below it.
pub fn failed_in(forest: &Forest, item: &Item) -> bool {
    let last = forest.failure.as_ref().and_then(|failure| failure.path.last());
    item.is_open && last.is_some_and(|(depth, _)| *depth == item.depth)
}

/// The label of the root of the tree at `index`.
pub fn root(forest: &Forest, index: usize) -> String {
    let root = &forest.trees[index][0];
    match &root.call {
        _ if !root.label.is_empty() => root.label.clone(),
        Some(call) => short_signature(call),
        None if forest.trees.len() > 1 => format!("search {}", index + 1),
        None => "start".to_owned(),
    }
}

pub fn values(call: &CallFacts) -> Vec<&str> {
    call.arguments.iter().map(|(_, value)| value.as_str()).collect()
}

fn assignments(pairs: &[(String, String)]) -> Vec<String> {
    pairs.iter().map(|(name, value)| format!("{name} = {value}")).collect()
}

pub fn arguments(call: &CallFacts) -> Vec<String> {
    assignments(&call.arguments)
}

/// As in `fib(5)`.
pub fn short_signature(call: &CallFacts) -> String {
    text::clipped(&format!("{}({})", call.function, values(call).join(", ")), CLIP)
}

/// Whether the labels of the calls say anything that their arguments do not. One call cannot tell:
/// the queen in column 2 may just happen to be that of row 2.
pub fn has_labels(forest: &Forest) -> bool {
    let bare = |text: &str| text.replace(' ', "");
    let is_implied = |label: &str, call: &CallFacts| {
        let texts = [String::new(), values(call).join(","), arguments(call).join(",")];
        match values(call)[..] {
            [] if label == call.function => true,
            [only] if label.strip_suffix('…').is_some_and(|start| only.starts_with(start)) => {
                true
            }
            _ => texts.iter().any(|text| bare(text) == bare(label)),
        }
    };
    let mut branches = forest.trees.iter().flatten().filter(|item| item.parent.is_some());
    branches.any(|item| item.call.as_ref().is_some_and(|call| !is_implied(&item.label, call)))
}

/// Each as in `used[2]: false → true`.
pub fn changes(changes: &[StateChange]) -> Vec<String> {
    let phrase =
        |StateChange { name, before, after, .. }: &StateChange| match (&before[..], &after[..]) {
            ("", "") => name.clone(),
            _ => format!("{name}: {before} → {after}"),
        };
    changes.iter().map(phrase).collect()
}

/// Printed text on one line, or `None` if there is none.
pub fn prints(printed: &str) -> Option<String> {
    let line = text::printable(printed.strip_suffix('\n').unwrap_or(printed));
    (!printed.is_empty()).then(|| format!("prints \"{}\"", text::clipped(&line, CLIP)))
}

/// When a loop takes an item, if the tree's order is not that of time.
pub fn turn(forest: &Forest, call: &CallFacts) -> Option<String> {
    walk::takes_turns(forest).then(|| format!("turn {}", call.turn + 1))
}

/// Why a call returns early, if it does.
pub fn exit(item: &Item) -> Option<String> {
    (!item.reason.is_empty()).then(|| format!("exit: {}", item.reason))
}

/// The changes that a call leaves behind. The first says so.
pub fn left_changed(call: &CallFacts) -> Vec<String> {
    let mut phrases = changes(&call.left_changed);
    if let Some(first) = phrases.first_mut() {
        first.insert_str(0, "left changed ");
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_path_keeps_its_ends_and_counts_its_middle() {
        let path =
            (0..20).chain(99_981..=100_000).map(|depth| (depth, depth.to_string())).collect();
        let [_, path] = stopped(&Crash { cause: String::new(), path, place: None });
        assert_eq!(
            path,
            "Path to depth 100,000: 0 › 1 › 2 › 3 › 4 › 5 › … 99,989 more › \
             99995 › 99996 › 99997 › 99998 › 99999 › 100000"
        );
    }
}
