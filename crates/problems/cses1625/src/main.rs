//! # CSES 1625: paths through every cell
//!
//! **Task.** Count the paths that fit a pattern and visit each cell of a 7 × 7 grid once, from its
//! top left to its bottom left.
//!
//! **Input.** 48 steps, each `D`, `U`, `L`, `R`, or `?` for any direction.
//!
//! **Output.** The count.
//!
//! **Idea.** Prune by looking ahead. A path that has to visit every cell is lost as soon as it
//! splits the free cells in two, or leaves one with no way both in and out. Either shows many
//! steps before the path actually gets stuck.
//!
//! **Tree.** A level is a step, and a branch is a direction. Stepping down to `x` here is cut,
//! because the path could then fill only one side:
//!
//! ```text
//!   * * * . .
//!   . . * . .
//!   . . x . .
//! ```
//!
//! **Cost.** Under 3⁴⁸ nodes unpruned, and 2.1 million with 48 `?`.

use judge_io::{Output, letters};
use proconio::input;

/// True for a cell on the path, and for the wall that runs around rows and columns 1 to 7.
type Taken = [[bool; 9]; 9];
/// A row and a column.
type Cell = (usize, usize);

const START: Cell = (1, 1);
const GOAL: Cell = (7, 1);
const STEPS: usize = 48;

/// The neighbours, in the order down, up, left, right.
fn beside((r, c): Cell) -> [Cell; 4] {
    [(r + 1, c), (r - 1, c), (r, c - 1), (r, c + 1)]
}

/// Would stepping to this cell split the free cells in two? All that is taken hangs together, so it
/// would exactly when the cell's free neighbours are not joined to each other around its corners.
fn splits(taken: &Taken, (r, c): Cell) -> bool {
    // Both go clockwise, and corner i lies between side i and the next side.
    let sides = [taken[r - 1][c], taken[r][c + 1], taken[r + 1][c], taken[r][c - 1]];
    let corners =
        [taken[r - 1][c + 1], taken[r + 1][c + 1], taken[r + 1][c - 1], taken[r - 1][c - 1]];
    let ends_a_piece = |i: usize| !sides[i] && (corners[i] || sides[(i + 1) % 4]);
    (0..4).filter(|&i| ends_a_piece(i)).count() > 1
}

/// Is this a free cell, other than the goal, that lacks a way both in and out?
fn is_blind_alley(taken: &Taken, cell: Cell) -> bool {
    let is_free = |(r, c): Cell| !taken[r][c];
    is_free(cell) && cell != GOAL && beside(cell).into_iter().filter(|&c| is_free(c)).count() < 2
}

/// Counts the ways to go on from `here` through all the free cells. `pattern` holds the steps that
/// are left.
// trace: hide taken
// trace: grid taken, goal = GOAL
// trace: square here.0, here.1
fn paths(pattern: &[u8], here: Cell, taken: &mut Taken) -> u32 {
    // Exit: all the steps are taken.
    if pattern.is_empty() {
        return 1; // trace: answer
    }
    // The path can enter a blind alley only now, and from here.
    let alley = beside(here).into_iter().find(|&cell| is_blind_alley(taken, cell));

    let mut count = 0;
    // Branches: the four directions.
    for (&letter, (r, c)) in b"DULR".iter().zip(beside(here)) {
        // trace: label {char::from(letter)}
        // trace: square r, c
        // Prune: a wall or a visited cell.
        if taken[r][c] {
            continue;
        }
        // Prune: not in the pattern.
        if pattern[0] != b'?' && pattern[0] != letter {
            continue;
        }
        // Prune: at the goal too early.
        if (r, c) == GOAL && pattern.len() > 1 {
            continue;
        }
        // Prune: leaves a blind alley.
        if alley.is_some_and(|cell| cell != (r, c)) {
            continue;
        }
        // Prune: splits the free cells.
        if splits(taken, (r, c)) {
            continue;
        }
        // Choose, go deeper, and undo.
        taken[r][c] = true;
        count += paths(&pattern[1..], (r, c), taken);
        taken[r][c] = false;
    }
    count
}

fn main() {
    input! { pattern: with letters(STEPS..=STEPS, "?DULR") }

    let mut taken = [[true; 9]; 9];
    for row in &mut taken[1..=7] {
        row[1..=7].fill(false);
    }
    taken[START.0][START.1] = true;
    writeln!(Output::new(), "{}", paths(&pattern, START, &mut taken));
}
