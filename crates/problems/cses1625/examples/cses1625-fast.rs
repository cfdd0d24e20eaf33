//! The lesson's search, with the grid in one `u64`. A few shifts then test all the cells at once.

use judge_io::{Output, letters};
use proconio::input;

/// Cell (row, column) is bit `8 * row + column`. The eighth column is a wall between rows.
const GRID: u64 = 0x007f_7f7f_7f7f_7f7f;
const START: u64 = 1;
const GOAL: u64 = 1 << 48;
const STEPS: usize = 48;

/// A direction's letter, and the rotation that moves a bit that way.
const DIRECTIONS: [(char, u32); 4] = [('D', 8), ('U', 64 - 8), ('L', 64 - 1), ('R', 1)];

/// The cells whose neighbour above, to the right, below and to the left is in `cells`.
fn beside(cells: u64) -> [u64; 4] {
    [cells << 8, cells >> 1, cells >> 8, cells << 1]
}

/// All that is not free hangs together, so `cell` splits the free cells exactly when its free
/// neighbours are not joined to each other around its corners.
fn splits(free: u64, cell: u64) -> bool {
    let (sides, corners) = (beside(free), [free << 7, free >> 9, free >> 7, free << 9]);
    let starts_a_piece = |i: usize| sides[i] & !(corners[i] & sides[(i + 1) % 4]) & cell != 0;
    (0..4).filter(|&i| starts_a_piece(i)).count() > 1
}

/// With the path's end at `cell`, is some free cell other than the goal a blind alley?
fn strands(free: u64, cell: u64) -> bool {
    let [a, b, c, d] = beside(free | cell);
    let has_two_ways = a & b | c & d | (a | b) & (c | d);
    free & !GOAL & !has_two_ways != 0
}

/// Counts the ways to go on from the cell `end` through all the `free` cells. `pattern` holds the
/// steps that are left.
fn paths(pattern: &[u8], end: u64, free: u64) -> u32 {
    // Exit: all the steps are taken.
    if pattern.is_empty() {
        return 1; // trace: answer
    }
    let mut count = 0;
    // Branches: the four directions.
    for (letter, rotation) in DIRECTIONS {
        // trace: label {letter}
        let cell = end.rotate_left(rotation);
        let rest = free & !cell;
        // Prune: a wall or a visited cell.
        if free & cell == 0 {
            continue;
        }
        // Prune: not in the pattern.
        if pattern[0] != b'?' && pattern[0] != letter as u8 {
            continue;
        }
        // Prune: at the goal too early.
        if cell == GOAL && rest != 0 {
            continue;
        }
        // Prune: leaves a blind alley.
        if strands(rest, cell) {
            continue;
        }
        // Prune: splits the free cells.
        if splits(rest, cell) {
            continue;
        }
        // The whole state is passed by value, so there is nothing to undo.
        count += paths(&pattern[1..], cell, rest);
    }
    count
}

fn main() {
    input! { pattern: with letters(STEPS..=STEPS, "?DULR") }

    writeln!(Output::new(), "{}", paths(&pattern, START, GRID ^ START));
}
