//! # Luogu P1605: paths through a maze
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

use backtrack::Search;
use judge_io::{Output, input, within};

/// A row and a column, from 1.
type Cell = (usize, usize);

const FREE: u8 = b'.';
const WALL: u8 = b'#';
const VISITED: u8 = b'*';

struct Maze {
    grid: Vec<Vec<u8>>,
    path: Vec<Cell>,
    goal: Cell,
}

impl Maze {
    fn here(&self) -> Cell {
        self.path[self.path.len() - 1]
    }
}

impl Search for Maze {
    type Choice = Cell;

    fn is_exit(&self) -> bool {
        self.here() == self.goal
    }

    fn branches(&self) -> impl Iterator<Item = Cell> + 'static {
        let (row, column) = self.here();
        [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)].into_iter()
    }

    fn prune(&self, (row, column): Cell) -> bool {
        self.grid[row][column] != FREE
    }

    fn choose(&mut self, (row, column): Cell) {
        self.grid[row][column] = VISITED;
        self.path.push((row, column));
    }

    fn undo(&mut self, (row, column): Cell) {
        self.grid[row][column] = FREE;
        self.path.pop();
    }

    fn label(&self, (row, column): Cell) -> String {
        format!("{row},{column}")
    }

    fn why_cut(&self, (row, column): Cell) -> String {
        if self.grid[row][column] == WALL { "a wall" } else { "already on the path" }.to_owned()
    }

    fn picture(&self) -> String {
        String::from_utf8_lossy(&self.grid.join(&b'\n')).into_owned()
    }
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
    let mut maze = Maze { grid, path: Vec::new(), goal };
    maze.choose(start);
    writeln!(Output::new(), "{}", if start_is_free { backtrack::count(&mut maze) } else { 0 });
}
