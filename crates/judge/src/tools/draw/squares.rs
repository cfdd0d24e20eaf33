//! Which square of the board a branch is about, when the program does not say.

use super::{cells, walk, words};
use crate::instrument::{Forest, Item, Square, Tree};

pub struct Squares {
    first_coordinate: usize,
    /// Whether every node's label names a square that its choice changes, so that those of the
    /// cuts can be trusted to name squares too.
    labels_are_squares: bool,
}

impl Squares {
    pub fn of(forest: &Forest) -> Self {
        let mut squares =
            Self { first_coordinate: forest.first_coordinate, labels_are_squares: false };
        let agrees = |tree: &Tree, node: &Item| {
            let before = &tree[node.parent?].picture;
            let after = node.call.as_ref().and_then(|call| call.picture_after.as_ref());
            let changes = |square| {
                let differs =
                    |other: &String| cells::at(other, square) != cells::at(&node.picture, square);
                differs(before) || after.is_some_and(differs)
            };
            Some(squares.named(tree, node).is_some_and(changes))
        };
        let nodes = forest.trees.iter().flat_map(|tree| {
            tree.iter().filter(|item| walk::is_node(item)).filter_map(|node| agrees(tree, node))
        });
        let mut nodes = nodes.peekable();
        squares.labels_are_squares = nodes.peek().is_some() && nodes.all(|agrees| agrees);
        squares
    }

    pub fn find(&self, tree: &Tree, item: &Item) -> Option<Square> {
        item.square.or_else(|| self.labels_are_squares.then(|| self.named(tree, item))?)
    }

    /// `2,3` is a row and a column. One number is a column in the first row without a queen.
    fn named(&self, tree: &Tree, item: &Item) -> Option<Square> {
        let index =
            |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(self.first_coordinate);
        // A root has no label, but a branch without one is named by its arguments too.
        let label = match (&item.call, item.parent) {
            (Some(call), None) if item.label.is_empty() => &words::values(call).join(","),
            _ => &item.label,
        };
        match label.trim_matches(['(', ')']).split_once(',') {
            Some((row, column)) => index(row).zip(index(column)),
            None => tree[item.parent?]
                .picture
                .lines()
                .position(|row| !row.contains('Q'))
                .zip(index(&item.label)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instrument::ItemKind;
    use crate::tools::draw::fixtures::item;

    fn refused(choice: &str, picture: &str, cut: &str) -> Option<Square> {
        let tree = vec![
            Item { picture: "Q..\n...".into(), ..item(ItemKind::Node, None, "") },
            Item { picture: picture.into(), ..item(ItemKind::Node, Some(0), choice) },
            item(ItemKind::Cut, Some(0), cut),
        ];
        let forest = Forest { trees: vec![tree], ..Forest::default() };
        Squares::of(&forest).find(&forest.trees[0], &forest.trees[0][2])
    }

    #[test]
    fn a_label_is_a_square_only_if_the_pictures_bear_that_out() {
        assert_eq!(refused("2", "Q..\n..Q", "1"), Some((1, 1)));
        assert_eq!(refused("(0, 1)", "Q*.\n...", "(1, 0)"), Some((1, 0)));
        assert_eq!(refused("2", "Q..\n.Q.", "1"), None);
    }
}
