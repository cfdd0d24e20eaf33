//! Breadth first: a queue holds the cells that wait, so the nearest ones are taken first.

use judge_io::{Output, letters, within};
use proconio::input;
use std::collections::VecDeque;

/// Wipes the cell, and all that is left of its region.
// trace: hide filled
// trace: grid filled
// trace: square row, column
fn flood(filled: &mut [Vec<bool>], row: usize, column: usize) {
    filled[row][column] = false;
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
            // trace: label {r},{c}
            // trace: square r, c
            // Prune: empty, or wiped already
            if !filled[r][c] {
                continue;
            }
            // Wipe a cell as it joins the queue, or it could join once for each neighbour.
            filled[r][c] = false;
            queue.push_back((r, c));
        }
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
