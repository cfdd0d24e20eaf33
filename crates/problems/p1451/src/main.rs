//! # Luogu P1451: counting regions
//!
//! **Task.** Count the regions of a grid of digits. Digits other than 0 that share a side are in
//! one region.
//!
//! **Input.** The numbers of rows and columns, each up to 100, and then the rows, with no spaces
//! between their digits.
//!
//! **Output.** The count.
//!
//! **Idea.** Flood fill. On finding a digit other than 0, count one region and wipe all of it: wipe
//! the cell, then do the same from each neighbour that is not 0. Nothing is undone, because the
//! question is which cells can be reached, and not by how many paths.
//!
//! **Tree.** Each region has a tree, in which each of its cells is one node:
//!
//! ```text
//!   1 1 0        1,1       2,3
//!   1 0 1     2,1   1,2
//! ```
//!
//! **Cost.** At most one call for each of the 10,000 cells. They can all be on the stack at once.

use judge_io::{Output, letters, within};
use proconio::input;

/// Wipes the cell, and all that is left of its region.
// trace: hide filled
// trace: grid filled
// trace: square row, column
fn flood(filled: &mut [Vec<bool>], row: usize, column: usize) {
    // Wipe first, or two neighbours would call each other for ever.
    filled[row][column] = false;
    // Branches: the four neighbours. The exit is the end of this loop.
    for (r, c) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
        // trace: label {r},{c}
        // trace: square r, c
        // Prune: empty, or wiped already
        if !filled[r][c] {
            continue;
        }
        flood(filled, r, c);
    }
}

fn main() {
    input! {
        rows: with within(1..=100),
        columns: with within(1..=100),
        lines: with letters(columns..=columns, "0123456789").times(rows),
    }

    // A border of empty cells saves testing for the edge.
    let mut filled = vec![vec![false; columns + 2]; rows + 2];
    for (row, line) in lines.iter().enumerate() {
        for (column, &digit) in line.iter().enumerate() {
            filled[row + 1][column + 1] = digit != b'0';
        }
    }

    let mut regions = 0;
    for row in 1..=rows {
        for column in 1..=columns {
            if filled[row][column] {
                regions += 1;
                flood(&mut filled, row, column);
            }
        }
    }
    writeln!(Output::new(), "{regions}");
}
