//! Reads a picture: rows of cells, one character each, or with a tab after each if any is longer.

use crate::instrument::{Forest, Square};

pub fn of_row(row: &str) -> impl Iterator<Item = &str> {
    let has_tabs = row.contains('\t');
    row.split_inclusive(move |c| !has_tabs || c == '\t').map(|cell| cell.trim_end_matches('\t'))
}

pub fn all(picture: &str) -> impl Iterator<Item = &str> {
    picture.lines().flat_map(of_row)
}

pub fn at(picture: &str, (row, column): Square) -> Option<&str> {
    of_row(picture.lines().nth(row)?).nth(column)
}

/// Columns and rows.
pub fn size(picture: &str) -> (usize, usize) {
    (picture.lines().map(|row| of_row(row).count()).max().unwrap_or(0), picture.lines().count())
}

fn pictures(forest: &Forest) -> impl Iterator<Item = &str> {
    let items = forest.trees.iter().flatten();
    let all = items.flat_map(|it| {
        [Some(&it.picture), it.call.as_ref().and_then(|call| call.picture_after.as_ref())]
    });
    all.flatten().map(String::as_str).filter(|picture| !picture.is_empty())
}

/// The characters in the longest cell of a run.
pub fn longest(forest: &Forest) -> usize {
    let wide = pictures(forest).filter(|picture| picture.contains('\t')).flat_map(all);
    wide.map(|cell| cell.chars().count()).max().unwrap_or(1)
}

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
        let symbols = || pictures(forest).flat_map(str::lines).flat_map(str::chars);
        if symbols().all(|c| "Q.*".contains(c)) && symbols().any(|c| c == 'Q') {
            Self::Chess
        } else if symbols().all(|c| c == '.' || c.is_ascii_digit())
            && pictures(forest).all(|picture| size(picture) == (9, 9))
        {
            Self::Sudoku
        } else {
            Self::Plain
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instrument::{Item, ItemKind};

    fn look(pictures: &[&str]) -> Look {
        let item =
            |text: &&str| Item { picture: text.to_string(), ..Item::new(ItemKind::Node, None, 0) };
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
}
