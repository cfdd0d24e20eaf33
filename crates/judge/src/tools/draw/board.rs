//! A node's picture as a grid of cells.

use super::escape;
use super::squares::cell;
use crate::instrument::{Forest, Square};

/// The side of a cell in a drawing.
pub const CELL: f64 = 14.0;
/// A queen, as a path from her cell's corner. A font's glyph is a blur at this size.
const CROWN: &str = "m3.5 11.5l-1.5-7.5 3 3 2-4.5 2 4.5 3-3-1.5 7.5z";
const DOT: &str = "m4.5 7a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0z";

/// How all pictures of a run are dressed, judged by what they hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Chequered, with `Q` as a queen.
    Chess,
    /// With lines around the boxes of 3×3.
    Sudoku,
    Plain,
}

impl Look {
    pub fn of(forest: &Forest) -> Self {
        let pictures = || forest.trees.iter().flatten().map(|item| &item.picture);
        let cells = || pictures().flat_map(|picture| picture.lines()).flat_map(str::chars);
        let is_nine_square = |picture: &String| size(picture) == (9, 9);
        if cells().any(|c| c == 'Q') && cells().all(|c| "Q.*".contains(c)) {
            Self::Chess
        } else if cells().all(|c| c == '.' || c.is_ascii_digit())
            && pictures().filter(|picture| !picture.is_empty()).all(is_nine_square)
        {
            Self::Sudoku
        } else {
            Self::Plain
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Sudoku => "sudoku",
            Self::Plain => "plain",
        }
    }
}

/// Columns and rows.
pub fn size(picture: &str) -> (usize, usize) {
    (picture.lines().map(|row| row.chars().count()).max().unwrap_or(0), picture.lines().count())
}

/// What stays the same on all boards of a search.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub look: Look,
    pub goal: Option<Square>,
    /// The root's picture, which holds a sudoku's givens.
    pub start: &'a str,
}

/// SVG elements with their top left corner at the origin. Cells that differ from the picture
/// `before` stand out.
pub fn board(picture: &str, before: &str, Setting { look, goal, start }: Setting) -> String {
    let (columns, rows) = size(picture);
    let (width, height) = (columns as f64 * CELL, rows as f64 * CELL);
    let [mut shaded, mut changed, mut walls, mut pieces, mut glyphs] = [const { String::new() }; 5];
    for (row, cells) in picture.lines().enumerate() {
        for (column, symbol) in cells.chars().enumerate() {
            let (x, y) = (column as f64 * CELL, row as f64 * CELL);
            let square = format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
            let old = cell(before, (row, column));
            if symbol == '#' {
                walls += &square;
            } else if old.is_some_and(|old| old != symbol) {
                changed += &square;
            } else if look == Look::Chess && (row + column) % 2 == 1 {
                shaded += &square;
            }
            match symbol {
                '.' | ' ' | '#' => {}
                'Q' if look == Look::Chess => pieces += &format!("M{x} {y}{CROWN}"),
                '*' => pieces += &format!("M{x} {y}{DOT}"),
                _ => {
                    let (x, y, glyph) =
                        (x + CELL / 2.0, y + CELL / 2.0, escape(&symbol.to_string()));
                    let is_given =
                        look == Look::Sudoku && cell(start, (row, column)) == Some(symbol);
                    let class = if is_given { r#" class="given""# } else { "" };
                    glyphs += &format!(r#"<text{class} x="{x}" y="{y}">{glyph}</text>"#);
                }
            }
        }
    }

    let lines = |every: usize| -> String {
        let down =
            (every..columns).step_by(every).map(|i| format!("M{} 0v{height}", i as f64 * CELL));
        let across =
            (every..rows).step_by(every).map(|i| format!("M0 {}h{width}", i as f64 * CELL));
        down.chain(across).collect()
    };
    let grid = if look == Look::Chess { String::new() } else { lines(1) };
    let boxes = if look == Look::Sudoku { lines(3) } else { String::new() };
    let goal = goal.filter(|&(row, column)| row < rows && column < columns).map(|(row, column)| {
        let (x, y, side) = (column as f64 * CELL + 1.0, row as f64 * CELL + 1.0, CELL - 2.0);
        format!("M{x} {y}h{side}v{side}h-{side}z")
    });
    let layers = [
        ("shaded", shaded),
        ("changed", changed),
        ("grid", grid),
        ("wall", walls),
        ("boxes", boxes),
        ("goal", goal.unwrap_or_default()),
        ("piece", pieces),
    ];
    let layers: String = (layers.iter().filter(|(_, path)| !path.is_empty()))
        .map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#))
        .collect();
    let rectangle =
        |class: &str| format!(r#"<rect class="{class}" width="{width}" height="{height}"/>"#);
    format!("{}{layers}{glyphs}{}", rectangle("squares"), rectangle("frame"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instrument::{Item, Kind};

    fn look(pictures: &[&str]) -> Look {
        let item =
            |text: &&str| Item { picture: text.to_string(), ..Item::new(Kind::Node, None, 0) };
        let trees = vec![pictures.iter().map(item).collect()];
        Look::of(&Forest { trees, ..Forest::default() })
    }

    #[test]
    fn all_pictures_together_decide_the_look() {
        assert_eq!(look(&["..\n.*", "Q.\n.*"]), Look::Chess);
        assert_eq!(look(&[&"53..7....\n".repeat(9)]), Look::Sudoku);
        assert_eq!(look(&["12\n.."]), Look::Plain);
        assert_eq!(look(&["Q.\n..", "Q#\n*S"]), Look::Plain);
    }

    #[test]
    fn a_ragged_maze_has_its_wall_its_goal_its_letter_and_its_latest_step() {
        let drawn =
            board("<*#\n.", "<.#", Setting { look: Look::Plain, goal: Some((1, 0)), start: "" });
        assert!(drawn.contains(r#"class="goal" d="M1 15h12v12h-12z""#), "{drawn}");
        assert!(drawn.contains(r#"class="changed" d="M14 0h14v14h-14z""#), "{drawn}");
        assert!(drawn.contains(r#"class="wall" d="M28 0h14v14h-14z""#), "{drawn}");
        assert!(drawn.contains(r#"&lt;</text><rect class="frame" width="42" height="28"/>"#));
    }
}
