//! The key to a drawing's shapes and colours.

use super::board::Boards;
use super::shapes::{class, likeness};
use super::walk;
use crate::instrument::Forest;

/// A sample 14 wide and high, and its name.
pub type LegendEntry = (String, &'static str);

/// For each kind of item that the trees have.
pub fn of_trees(forest: &Forest) -> Vec<LegendEntry> {
    let node = if forest.worklist.is_some() {
        "taken"
    } else if forest.sources.is_empty() {
        "choice"
    } else {
        "call"
    };
    let keys = [
        ("node", node),
        ("answer", "solution"),
        ("dead-end", "dead end"),
        ("cut", "cut"),
        ("repeat", "repeat"),
        ("recalled", "recalled"),
        ("left-out", "left out"),
    ];
    let is_used = |key: &str| {
        forest
            .trees
            .iter()
            .flatten()
            .any(|item| class(item.kind) == key || likeness(item) == Some(key))
    };
    let sample = |key: &str| {
        let radius = if key == "cut" { 3 } else { 6 };
        format!(r#"<g class="{key}"><rect x="1" y="1" width="12" height="12" rx="{radius}"/></g>"#)
    };
    keys.into_iter()
        .filter(|(key, _)| is_used(key))
        .map(|(key, name)| (sample(key), name))
        .collect()
}

/// Only the page has a moment at which an item waits.
pub fn of_waiting(forest: &Forest) -> Option<LegendEntry> {
    let sample = r#"<circle class="waits" cx="7" cy="7" r="6"/>"#;
    walk::takes_turns(forest).then(|| (sample.to_owned(), "waiting"))
}

pub fn of_boards(boards: &Boards) -> Option<LegendEntry> {
    let sample = r#"<rect class="visited search-0" width="14" height="14"/>"#;
    boards.visits.as_ref().map(|_| (sample.to_owned(), "visited"))
}

/// For the marks that `is_used`.
pub fn of_graphs(is_used: impl Fn(&str) -> bool) -> Vec<LegendEntry> {
    let vertex =
        |mark| format!(r#"<g class="vertex" data-mark="{mark}"><circle cx="7" cy="7" r="5"/></g>"#);
    let edge = |mark| {
        format!(r#"<g class="link" data-mark="{mark}"><path class="line" d="M0 7h14"/></g>"#)
    };
    let keys = [
        ("current", vertex("current"), "current"),
        ("path", vertex("path"), "path"),
        ("finished", vertex("finished"), "finished"),
        ("tree", edge("tree"), "tree edge"),
        ("refused", edge("refused"), "refused"),
    ];
    keys.into_iter()
        .filter(|(mark, ..)| is_used(mark))
        .map(|(_, sample, name)| (sample, name))
        .collect()
}
