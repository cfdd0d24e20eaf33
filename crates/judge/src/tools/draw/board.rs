//! A node's picture as a grid of cells.

use super::cells::{self, Look};
use super::paint::escape;
use super::squares::Squares;
use super::visits::Visits;
use super::walk::{self, ItemAddress};
use crate::instrument::{Forest, Square};

/// The side of a cell that holds one character.
const CELL: f64 = 14.0;
/// A queen, as a path from her cell's middle. A font's glyph is a blur at this size.
const CROWN: &str = "m-3.5 4.5l-1.5-7.5 3 3 2-4.5 2 4.5 3-3-1.5 7.5z";
const DOT: &str = "m-2.5 0a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0z";
/// The style sheet has this many colours for the cells that searches have visited.
const COLOURS: usize = 6;

/// What all boards of a run share.
pub struct Boards<'a> {
    forest: &'a Forest,
    pub look: Look,
    pub squares: Squares,
    /// `None` where the search takes its steps back, so that a visit leaves nothing to show.
    pub visits: Option<Visits<Square>>,
    /// The characters in the longest cell.
    pub longest: usize,
}

/// The class that colours what a search has visited.
pub fn colour(search: usize) -> String {
    format!("search-{}", search % COLOURS)
}

impl<'a> Boards<'a> {
    pub fn of(forest: &'a Forest) -> Self {
        let (look, squares) = (Look::of(forest), Squares::of(forest));
        let square = |(search, index): ItemAddress| {
            let tree = &forest.trees[search];
            squares.find(tree, &tree[index]).filter(|_| !tree[index].picture.is_empty())
        };
        let visits = (look == Look::Plain).then(|| Visits::of(forest, square, |_| false));
        let visits = visits.filter(|visits| !visits.comes_back && !visits.is_empty());
        Self { forest, look, squares, visits, longest: cells::longest(forest) }
    }

    fn side(&self) -> f64 {
        CELL.max(7.0 * self.longest as f64 + 4.0)
    }

    /// Width and height.
    pub fn size(&self, picture: &str) -> (f64, f64) {
        let (columns, rows) = cells::size(picture);
        (columns as f64 * self.side(), rows as f64 * self.side())
    }

    /// The class of a cell's background. A node's latest choice stands out.
    fn ground(&self, node: ItemAddress, square: Square, cell: &str) -> Option<String> {
        let tree = &self.forest.trees[node.0];
        let item = &tree[node.1];
        let is_latest = match self.squares.find(tree, item).filter(|_| self.visits.is_some()) {
            Some(own) => own == square,
            None => cells::at(&tree[item.parent.unwrap_or(node.1)].picture, square)
                .is_some_and(|old| old != cell),
        };
        let visit = self.visits.as_ref().and_then(|visits| visits.first(node.0, square));
        let visit =
            visit.filter(|&visit| walk::time(self.forest, visit) <= walk::time(self.forest, node));
        match visit {
            _ if cell == "#" && visit.is_none() => Some("wall".to_owned()),
            _ if is_latest => Some("changed".to_owned()),
            Some((search, _)) => Some(format!("visited {}", colour(search))),
            None => (self.look == Look::Chess && (square.0 + square.1) % 2 == 1)
                .then(|| "shaded".to_owned()),
        }
    }

    /// SVG elements with their top left corner at the origin.
    pub fn elements(&self, node: ItemAddress) -> String {
        let (tree, side) = (&self.forest.trees[node.0], self.side());
        let picture = &tree[node.1].picture;
        let ((columns, rows), (width, height)) = (cells::size(picture), self.size(picture));
        let mut layers = std::collections::BTreeMap::<String, String>::new();
        let (mut pieces, mut glyphs) = (String::new(), String::new());
        for (row, line) in picture.lines().enumerate() {
            for (column, cell) in cells::of_row(line).enumerate() {
                let (x, y) = (column as f64 * side, row as f64 * side);
                if let Some(class) = self.ground(node, (row, column), cell) {
                    *layers.entry(class).or_default() +=
                        &format!("M{x} {y}h{side}v{side}h-{side}z");
                }
                let (x, y) = (x + side / 2.0, y + side / 2.0);
                match cell {
                    "." | " " | "#" => {}
                    "Q" if self.look == Look::Chess => pieces += &format!("M{x} {y}{CROWN}"),
                    "*" => pieces += &format!("M{x} {y}{DOT}"),
                    _ => {
                        let is_given = self.look == Look::Sudoku
                            && cells::at(&tree[0].picture, (row, column)) == Some(cell);
                        let class = if is_given { r#" class="given""# } else { "" };
                        glyphs +=
                            &format!(r#"<text{class} x="{x}" y="{y}">{}</text>"#, escape(cell));
                    }
                }
            }
        }

        let lines = |every: usize| -> String {
            let down =
                (every..columns).step_by(every).map(|i| format!("M{} 0v{height}", i as f64 * side));
            let across =
                (every..rows).step_by(every).map(|i| format!("M0 {}h{width}", i as f64 * side));
            down.chain(across).collect()
        };
        let goal = self.forest.goal.filter(|&(row, column)| row < rows && column < columns);
        let goal = goal.map(|(row, column)| {
            let (x, y, side) = (column as f64 * side + 1.0, row as f64 * side + 1.0, side - 2.0);
            format!("M{x} {y}h{side}v{side}h-{side}z")
        });
        let above = [
            ("grid", if self.look == Look::Chess { String::new() } else { lines(1) }),
            ("boxes", if self.look == Look::Sudoku { lines(3) } else { String::new() }),
            ("goal", goal.unwrap_or_default()),
            ("piece", pieces),
        ];
        let layers: String =
            (layers.into_iter().chain(above.map(|(class, path)| (class.into(), path))))
                .filter(|(_, path)| !path.is_empty())
                .map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#))
                .collect();
        let rectangle =
            |class: &str| format!(r#"<rect class="{class}" width="{width}" height="{height}"/>"#);
        format!("{}{layers}{glyphs}{}", rectangle("squares"), rectangle("frame"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instrument::{Item, ItemKind};
    use crate::tools::draw::fixtures::item;

    #[test]
    fn a_ragged_maze_has_its_wall_its_goal_its_letter_and_its_latest_step() {
        let node = |parent, picture: &str| Item {
            picture: picture.into(),
            ..item(ItemKind::Node, parent, "")
        };
        let trees = vec![vec![node(None, "<.#"), node(Some(0), "<*#\n.")]];
        let drawn =
            Boards::of(&Forest { trees, goal: Some((1, 0)), ..Forest::default() }).elements((0, 1));
        assert!(drawn.contains(r#"class="goal" d="M1 15h12v12h-12z""#), "{drawn}");
        assert!(drawn.contains(r#"class="changed" d="M14 0h14v14h-14z""#), "{drawn}");
        assert!(drawn.contains(r#"class="wall" d="M28 0h14v14h-14z""#), "{drawn}");
        assert!(drawn.contains(r#"&lt;</text><rect class="frame" width="42" height="28"/>"#));
    }
}
