//! # Luogu P1605: paths through a maze
//!
//! **Task.** Count the paths from a start to a goal in a grid with obstacles. A step goes up, down,
//! left or right, and no cell is visited twice.
//!
//! **Input.** The numbers of rows and columns, each up to 5, and of obstacles. Then the start, the
//! goal and each obstacle, as a row and a column from 1.
//!
//! **Output.** The count.
//!
//! **Idea.** A grid is not a tree: a walk can come back to where it was. Mark each cell while it
//! is on the path, and clear the mark on the way back so that other paths may use it. A border of
//! walls saves testing for the edge.
//!
//! **Tree.** A level is a step, and a branch is a neighbour. On an empty 2 × 2 grid:
//!
//! ```text
//!        1,1
//!    2,1     1,2
//!    2,2     2,2
//! ```
//!
//! **Cost.** Under 3^(N × M) nodes, and far fewer in practice: an empty 5 × 5 grid has 8,512 paths
//! from corner to corner.

use judge_io::{Output, within};
use proconio::input;

/// A row and a column, from 1.
type Cell = (usize, usize);

const FREE: char = '.';
const WALL: char = '#';
const VISITED: char = '*';

/// Counts the paths to the goal from a cell, which is already marked as visited.
// trace: grid grid, goal = (goal.0, goal.1)
// trace: square row, column
// trace: hide grid
fn paths(grid: &mut [Vec<char>], (row, column): Cell, goal: Cell) -> u32 {
    // Exit: this is the goal.
    if (row, column) == goal {
        return 1; // trace: answer
    }
    let mut count = 0;
    // Branches: the four neighbours.
    for (r, c) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
        // trace: label {r},{c}
        // trace: square r, c
        // Prune: a wall.
        if grid[r][c] == WALL {
            continue;
        }
        // Prune: already on the path.
        if grid[r][c] == VISITED {
            continue;
        }
        // Choose, go deeper, and undo.
        grid[r][c] = VISITED;
        count += paths(grid, (r, c), goal);
        grid[r][c] = FREE;
    }
    count
}

fn read_cell(rows: usize, columns: usize) -> Cell {
    input! { row: with within(1..=rows), column: with within(1..=columns) }
    (row, column)
}

fn main() {
    input! { rows: with within(1..=5), columns: with within(1..=5), obstacles: with within(0..=25) }
    let (start, goal) = (read_cell(rows, columns), read_cell(rows, columns));

    let mut grid = vec![vec![WALL; columns + 2]; rows + 2];
    for row in &mut grid[1..=rows] {
        row[1..=columns].fill(FREE);
    }
    for _ in 0..obstacles {
        let (row, column) = read_cell(rows, columns);
        grid[row][column] = WALL;
    }

    let start_is_free = grid[start.0][start.1] == FREE;
    grid[start.0][start.1] = VISITED;
    writeln!(Output::new(), "{}", if start_is_free { paths(&mut grid, start, goal) } else { 0 });
}
