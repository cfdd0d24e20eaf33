//! What happened in a search, in the order of time.

use crate::instrument::{Forest, Item, ItemKind, Tree};

/// The index of a search, and an index into its tree.
pub type ItemAddress = (usize, usize);

/// Each holds an index into the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// A node is entered, or a cut or a mark for left-out branches is met.
    Reach(usize),
    /// A call prints or reports itself as an answer, after this many of its branches.
    Act(usize, usize),
    /// A node is done. Those in which the program ended never are.
    Leave(usize),
}

pub fn is_node(item: &Item) -> bool {
    !matches!(item.kind, ItemKind::Cut | ItemKind::LeftOut(_))
}

/// The indices into `CallFacts::printed` of what is printed after so many branches.
pub fn prints(item: &Item, branches: usize) -> std::ops::Range<usize> {
    let printed = item.call.as_ref().map_or(&[][..], |call| &call.printed);
    printed.partition_point(|text| text.0 < branches)
        ..printed.partition_point(|text| text.0 <= branches)
}

pub fn printed(item: &Item, branches: usize) -> String {
    let texts = item.call.iter().flat_map(|call| &call.printed[prints(item, branches)]);
    texts.map(|(_, text)| text.as_str()).collect()
}

/// After how many branches a line in the function's body marks the call as an answer. Any other
/// answer is one from the moment that it is reached.
pub fn answers_after(item: &Item) -> Option<usize> {
    let call = item.call.as_ref().filter(|_| item.kind == ItemKind::Answer)?;
    (call.answer?.line > call.entry?.line).then_some(call.branches_before_answer)
}

/// Whether each node is done before its branches begin, as in a loop over a queue.
pub fn takes_turns(forest: &Forest) -> bool {
    forest.worklist.as_ref().is_some_and(|worklist| !worklist.is_nested)
}

/// Orders items by when they were reached.
pub fn time(forest: &Forest, (search, index): ItemAddress) -> (usize, usize) {
    let (tree, item) = (&forest.trees[search], &forest.trees[search][index]);
    let node = item.parent.filter(|_| !is_node(item)).map_or(item, |parent| &tree[parent]);
    let turn = node.call.as_ref().filter(|_| takes_turns(forest)).map(|call| call.turn);
    (turn.unwrap_or(search), index)
}

/// The moments of all searches in the order of time, each with its search.
pub fn whole_run(forest: &Forest) -> Box<dyn Iterator<Item = (usize, Moment)> + '_> {
    let trees = forest.trees.iter().enumerate();
    let nested = trees.flat_map(|(search, tree)| moments(tree).map(move |moment| (search, moment)));
    if !takes_turns(forest) {
        return Box::new(nested);
    }
    // Each moment belongs to the turn of its node, and keeps its place within that turn.
    let mut all: Vec<_> = nested.collect();
    all.sort_by_key(|&(search, moment)| {
        let (Moment::Reach(index) | Moment::Act(index, _) | Moment::Leave(index)) = moment;
        time(forest, (search, index)).0
    });
    Box::new(all.into_iter())
}

/// All items, in the order of time.
pub fn reached(forest: &Forest) -> impl Iterator<Item = ItemAddress> {
    whole_run(forest).filter_map(|(search, moment)| match moment {
        Moment::Reach(index) => Some((search, index)),
        _ => None,
    })
}

/// In the order of the tree.
pub fn moments(tree: &Tree) -> impl Iterator<Item = Moment> {
    // The nodes from the root down, each with the number of its branches so far.
    let mut path: Vec<(usize, usize)> = Vec::new();
    let act = |&(node, branches): &(usize, usize)| {
        let item = &tree[node];
        let acts = answers_after(item) == Some(branches) || !prints(item, branches).is_empty();
        acts.then_some(Moment::Act(node, branches))
    };
    (0..=tree.len()).flat_map(move |index| {
        let mut moments = Vec::new();
        let depth = tree.get(index).map_or(0, |item| item.depth);
        while let Some(last) = path.last().copied().filter(|_| path.len() > depth) {
            moments.extend(act(&last));
            moments.extend((!tree[last.0].is_open).then_some(Moment::Leave(last.0)));
            path.pop();
        }
        if let Some(item) = tree.get(index) {
            if let Some(parent) = path.last_mut() {
                moments.extend(act(parent));
                parent.1 += 1;
            }
            moments.push(Moment::Reach(index));
            path.extend(is_node(item).then_some((index, 0)));
        }
        moments
    })
}

#[cfg(test)]
mod tests {
    use super::Moment::{Act, Leave, Reach};
    use super::*;
    use crate::tools::draw::fixtures;

    #[test]
    fn a_call_prints_between_its_branches_and_open_calls_are_never_left() {
        let all = |forest: crate::instrument::Forest| moments(&forest.trees[0]).collect::<Vec<_>>();
        assert_eq!(
            all(fixtures::calls()),
            [
                Reach(0),
                Reach(1),
                Act(1, 0),
                Leave(1),
                Act(0, 1),
                Reach(2),
                Reach(3),
                Leave(3),
                Leave(0)
            ]
        );
        assert_eq!(all(fixtures::panicked())[5..], [Reach(2), Reach(3)]);
    }
}
