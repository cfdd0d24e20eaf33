//! Where the searches have been, on a board or on a graph.

use super::walk::{self, ItemAddress};
use crate::instrument::Forest;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// Searches that share their marks, as the floods of one map do, make up a *round*. A search that
/// walks on from a place where an earlier one has been must have fresh marks, so it begins the next.
pub struct Visits<Place> {
    /// For each search.
    pub rounds: Vec<usize>,
    /// The first node at each place in each round.
    firsts: HashMap<(usize, Place), ItemAddress>,
    /// Whether one search walks on from one place twice, as backtracking does.
    pub comes_back: bool,
}

impl<Place: Copy + Eq + Hash> Visits<Place> {
    /// `is_apart` tells whether a search begins a round in any case.
    pub fn of(
        forest: &Forest,
        place: impl Fn(ItemAddress) -> Option<Place>,
        is_apart: impl Fn(usize) -> bool,
    ) -> Self {
        let (mut rounds, mut round, mut comes_back) = (Vec::new(), 0, false);
        let mut visited = HashSet::new();
        for (search, tree) in forest.trees.iter().enumerate() {
            let nodes = || (0..tree.len()).filter(|&index| walk::is_node(&tree[index]));
            let parents: HashSet<usize> = nodes().filter_map(|index| tree[index].parent).collect();
            let passed: Vec<Place> = parents.iter().filter_map(|&at| place((search, at))).collect();
            comes_back |= passed.iter().collect::<HashSet<_>>().len() < passed.len();
            if search > 0 && (is_apart(search) || passed.iter().any(|at| visited.contains(at))) {
                round += 1;
                visited.clear();
            }
            visited.extend(nodes().filter_map(|index| place((search, index))));
            rounds.push(round);
        }

        let mut firsts = HashMap::new();
        for (search, index) in walk::reached(forest) {
            let is_node = walk::is_node(&forest.trees[search][index]);
            if let Some(place) = place((search, index)).filter(|_| is_node) {
                firsts.entry((rounds[search], place)).or_insert((search, index));
            }
        }
        Self { rounds, firsts, comes_back }
    }

    /// The first visit to `place` in the round of `search`.
    pub fn first(&self, search: usize, place: Place) -> Option<ItemAddress> {
        self.firsts.get(&(self.rounds[search], place)).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.firsts.is_empty()
    }

    pub fn is_first(&self, node: ItemAddress, place: Place) -> bool {
        self.first(node.0, place) == Some(node)
    }
}
