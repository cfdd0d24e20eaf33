//! # Luogu P1379: the eight puzzle
//!
//! **Task.** Slide the tiles of a 3 × 3 puzzle into the order `123804765` in the fewest moves.
//!
//! **Input.** Nine digits with no spaces: the tiles by rows, with 0 for the gap. The puzzle can be
//! solved.
//!
//! **Output.** The number of moves.
//!
//! **Idea.** Iterative deepening with a heuristic (IDA*). Tiles can slide for ever, so search with a
//! budget of moves, and raise it until the search succeeds: the first budget that does is the
//! answer. A move takes one tile one step, so the sum of the tiles' distances from home is never
//! more than the moves still needed. Cut a move after which that sum is over the budget.
//!
//! **Tree.** A level is a move, and a branch is a tile that slides into the gap.
//!
//! **Cost.** No puzzle needs over 30 moves. Without the estimate, that is over 10^7 nodes; with it,
//! the hardest of all 181,440 puzzles takes 37,038 calls. Only the path is kept in memory.

use judge_io::{Output, bad_input, letters};
use proconio::input;

/// The tiles by rows, with 0 for the gap.
type Board = [usize; 9];

const GOAL: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];
/// The cell of each tile in the goal.
const HOME: [usize; 9] = [4, 0, 1, 2, 5, 8, 7, 6, 3];

/// The steps from one cell to another, along rows and columns.
fn distance(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

/// The least number of moves that could be enough, if tiles could pass through each other.
fn estimate(board: &Board) -> usize {
    (0..9).filter(|&cell| board[cell] != 0).map(|cell| distance(cell, HOME[board[cell]])).sum()
}

/// Whether `budget` moves reach the goal. The last move took the gap from `previous` to `gap`.
// trace: hide board, gap, previous
// trace: grid board, width = 3
fn slide(board: &mut Board, gap: usize, previous: usize, budget: usize) -> bool {
    // Exit: the goal
    if *board == GOAL {
        // trace: answer
        return true;
    }
    // Branches: the tiles beside the gap.
    for cell in (0..9).filter(|&cell| distance(cell, gap) == 1) {
        let tile = board[cell];
        // trace: label tile {tile}
        // trace: square cell / 3, cell % 3
        // Prune: takes back the last move
        if cell == previous {
            continue;
        }
        let needed = estimate(board) + distance(gap, HOME[tile]) - distance(cell, HOME[tile]);
        // Prune: the budget cannot be enough.
        // trace: cut needs {needed} more moves, with {budget - 1} left
        if needed >= budget {
            continue;
        }
        // Choose, go deeper, and undo.
        board.swap(gap, cell);
        let solved = slide(board, cell, gap, budget - 1);
        board.swap(gap, cell);
        if solved {
            return true;
        }
    }
    false
}

/// Whether an odd number of pairs of tiles are in descending order. No move changes that.
fn is_odd(board: &Board) -> bool {
    let pairs = (0..9).flat_map(|b| (0..b).map(move |a| (board[a], board[b])));
    pairs.filter(|&(first, second)| second != 0 && first > second).count() % 2 == 1
}

fn main() {
    input! { puzzle: with letters(9..=9, "012345678") }

    let mut board: Board = std::array::from_fn(|cell| usize::from(puzzle[cell] - b'0'));
    if let Some(missing) = (0..9).find(|tile| !board.contains(tile)) {
        bad_input("each digit from 0 to 8 once", format!("no {missing}"));
    }
    if is_odd(&board) != is_odd(&GOAL) {
        bad_input("a puzzle that can be solved", "one that no moves turn into 123804765");
    }

    let gap = board.iter().take_while(|&&tile| tile != 0).count();
    let mut budget = estimate(&board);
    while !slide(&mut board, gap, gap, budget) {
        // Each move changes the estimate by exactly 1, so one more move is never enough.
        budget += 2;
    }
    writeln!(Output::new(), "{budget}");
}
