//! Which edge a call follows or a cut refuses. The program names only the vertex of each call.

use super::debug;
use super::list::{Graph, Neighbour};
use crate::instrument::{Forest, Item, ItemKind};

pub fn vertex_name(item: &Item) -> Option<&str> {
    Some(debug::name(&item.call.as_ref()?.on_graph.as_ref()?.vertex))
}

/// Which word of every call's label is its vertex, so that the same word of a cut's is one too.
pub fn naming_word(forest: &Forest) -> Option<usize> {
    let branches = || forest.trees.iter().flatten().filter(|item| item.parent.is_some());
    (0..3).find(|&at| {
        branches().all(|item| {
            vertex_name(item).is_none_or(|name| debug::words(&item.label).get(at) == Some(&name))
        })
    })
}

/// For each branch of a node at `vertex`, its entry in the list, if that can be told.
pub fn neighbours<'a>(
    graph: &'a Graph,
    vertex: usize,
    branches: &[&Item],
    naming_word: Option<usize>,
) -> Vec<Option<&'a Neighbour>> {
    let list = &graph.neighbours[vertex];
    let name = |at: usize| graph.names[list[at].vertex].as_str();
    let agrees = |at: usize, branch: &Item| vertex_name(branch).is_none_or(|to| to == name(at));
    let is_in_order =
        branches.len() == list.len() && (0..list.len()).all(|at| agrees(at, branches[at]));

    let mut unused: Vec<usize> = (0..list.len()).collect();
    let found = branches.iter().enumerate().map(|(position, branch)| {
        if matches!(branch.kind, ItemKind::LeftOut(_)) {
            return None;
        }
        let words = debug::words(&branch.label);
        let to = vertex_name(branch).or_else(|| words.get(naming_word?).copied());
        let first = |fits: &dyn Fn(usize) -> bool| unused.iter().copied().find(|&at| fits(at));
        // A label that has all of an entry tells parallel edges apart.
        let at = first(&|at| {
            words.len() > 1 && agrees(at, branch) && debug::words(&list[at].text) == words
        })
        .or_else(|| first(&|at| Some(name(at)) == to))
        .or(is_in_order.then_some(position))?;
        unused.retain(|&other| other != at);
        Some(&list[at])
    });
    found.collect()
}
