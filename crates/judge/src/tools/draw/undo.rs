//! Tells state that a call may have forgotten to restore from a count or a table that is meant to grow.

use crate::instrument::{CallFacts, Forest, StateChange};
use std::collections::BTreeSet;

const MOST_NAMES: usize = 3;

/// Whether a cut reads what a call leaves changed. A loop undoes nothing, and neither does a search
/// that hands a solution up.
pub fn may_lack_undo(forest: &Forest, call: &CallFacts, change: &StateChange) -> bool {
    let has_found = call.result.as_ref().is_some_and(|it| it == "true" || it.starts_with("Some("));
    change.is_read_by_cut && forest.worklist.is_none() && !has_found
}

fn doubts<'a>(forest: &Forest, call: &'a CallFacts) -> impl Iterator<Item = &'a StateChange> {
    call.left_changed.iter().filter(move |change| may_lack_undo(forest, call, change))
}

pub fn is_in_doubt(forest: &Forest, call: &CallFacts) -> bool {
    doubts(forest, call).next().is_some()
}

/// What was seen, and what it may mean.
pub fn warning(forest: &Forest) -> Option<[String; 2]> {
    let calls = forest.trees.iter().flatten().filter_map(|item| item.call.as_deref());
    let changes = calls.flat_map(|call| doubts(forest, call));
    let names: BTreeSet<&str> =
        changes.filter_map(|change| change.name.split('[').next()).collect();
    let names: Vec<&str> = names.into_iter().take(MOST_NAMES).collect();
    (!names.is_empty()).then(|| {
        [
            format!("Calls leave `{}` changed, which a cut or an exit reads.", names.join("`, `")),
            "That is right for a visited mark or a best result. Otherwise an undo is missing."
                .to_owned(),
        ]
    })
}
