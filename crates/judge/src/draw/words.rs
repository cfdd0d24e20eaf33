//! The phrases that all drawings share.

use crate::trace::{Budget, Counts, Forest};
use indicatif::HumanCount;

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

/// The totals of the whole run, drawn or not.
pub fn summary(forest: &Forest) -> String {
    match &forest.stats {
        Some(stats) if stats.searches > 1 => {
            format!(
                "{} in {} searches",
                phrases(stats.total()).join(", "),
                HumanCount(stats.searches)
            )
        }
        Some(stats) => phrases(stats.total()).join(", "),
        None if forest.ran_out_of.is_some() => {
            "Not followed to its end: --format stats counts it all".to_owned()
        }
        None => "The program exited in the middle of a search".to_owned(),
    }
}

/// Says that the drawing is only the start of the run, if it is.
pub fn notice(forest: &Forest) -> Option<&'static str> {
    forest.ran_out_of.map(|budget| match budget {
        Budget::Room => "Only the start is drawn: raise --max-nodes, or lower --max-depth",
        Budget::Time => "Only the first 10 s of the search are drawn: try a smaller input",
    })
}

/// The label of the root of the tree at `index`.
pub fn root(forest: &Forest, index: usize) -> String {
    if forest.trees.len() > 1 { format!("search {}", index + 1) } else { "start".to_owned() }
}
