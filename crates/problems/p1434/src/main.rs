//! # Luogu P1434: the longest way down
//!
//! **Task.** Find the longest path in a grid of heights on which each step goes to a lower cell
//! above, below, to the left or to the right.
//!
//! **Input.** The numbers of rows and columns, each up to 100, and then the heights by rows.
//!
//! **Output.** The number of cells on that path.
//!
//! **Idea.** Memoised search. The longest way down from a cell does not depend on how the cell was
//! reached, so work it out once and write it down. A way down never comes back to a cell, so the
//! path needs no marks.
//!
//! **Tree.** A branch is a lower neighbour. The second call for a cell is a leaf, however large the
//! tree below the first one was:
//!
//! ```text
//!   4 3        1,1
//!   2 1     2,1   1,2
//!           2,2   2,2 (known)
//! ```
//!
//! **Cost.** Each of the 10,000 cells is worked out once and asked for at most five times. Without
//! the memo, an even slope has over 10^58 ways down.

use judge_io::{Output, within};
use proconio::input;

/// The number of cells on the longest way down from this one. In `memo`, 0 is "not known yet".
// trace: hide heights, memo
// trace: grid memo
// trace: square row, column
fn descend(heights: &[Vec<i64>], memo: &mut [Vec<u32>], row: usize, column: usize) -> u32 {
    // Exit: known already
    if memo[row][column] > 0 {
        return memo[row][column];
    }
    let mut longest = 1;
    // Branches: the four neighbours.
    for (r, c) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
        // trace: label {r},{c}
        // trace: square r, c
        // Prune: not downhill
        if heights[r][c] >= heights[row][column] {
            continue;
        }
        longest = longest.max(1 + descend(heights, memo, r, c));
    }
    memo[row][column] = longest;
    longest
}

fn main() {
    input! { rows: with within(1..=100), columns: with within(1..=100) }

    // A border that is never downhill saves testing for the edge.
    let mut heights = vec![vec![i64::MAX; columns + 2]; rows + 2];
    for row in &mut heights[1..=rows] {
        input! { heights_in_a_row: [i64; columns] }
        row[1..=columns].copy_from_slice(&heights_in_a_row);
    }

    let mut memo = vec![vec![0; columns + 2]; rows + 2];
    let mut longest = 0;
    for row in 1..=rows {
        for column in 1..=columns {
            longest = longest.max(descend(&heights, &mut memo, row, column));
        }
    }
    writeln!(Output::new(), "{longest}");
}
