//! # LeetCode: eight queens, for any n
//!
//! **Task.** Find every way to put n queens on an n × n board so that no two share a row, a column
//! or a diagonal.
//!
//! **Input.** n.
//!
//! **Output.** An array of boards, each an array of its rows, with `Q` for a queen and `.` for an
//! empty square.
//!
//! **Idea.** Every row holds exactly one queen, so place them row by row. Prune a square that a
//! queen attacks from above, from the upper left or from the upper right.
//!
//! **Tree.** A level is a row, and a branch is a column. For n = 4, with `x` for a dead end:
//!
//! ```text
//!     0       1    2       3
//!   2   3     3    0     0   1
//!   x   1     0    3     2   x
//!       x     2    1     x
//! ```
//!
//! **Cost.** Under 3 × n! nodes, and far fewer in practice: 2,056 at n = 8, where the unpruned tree
//! has 19,173,960. One flag for each column and each diagonal tests a square in three looks.

struct Board {
    n: usize,
    /// The queen's column in each row so far.
    queens: Vec<usize>,
    /// Which columns have a queen.
    columns: Vec<bool>,
    /// The same for the `/` diagonals. All the squares of one have the same `column + row`.
    rising: Vec<bool>,
    /// The same for the `\` diagonals, by `column - row`. Adding n keeps that above 0.
    falling: Vec<bool>,
}

impl Board {
    /// Adds to `answers` every way to fill the rows from `row` down.
    // trace: board self.queens, size = self.n
    // trace: hide answers, self.columns, self.rising, self.falling
    fn place(&mut self, row: usize, answers: &mut Vec<Vec<String>>) {
        // Exit: every row has its queen.
        if row == self.n {
            answers.push(self.rows()); // trace: answer
            return;
        }
        // Branches: the squares of this row.
        for column in 0..self.n {
            // trace: square row, column
            // Prune: a square that is attacked.
            // trace: cut attacked from above
            if self.columns[column] {
                continue;
            }
            // trace: cut attacked from the upper right
            if self.rising[column + row] {
                continue;
            }
            // trace: cut attacked from the upper left
            if self.falling[column + self.n - row] {
                continue;
            }
            // Choose: put the queen down.
            self.queens.push(column);
            self.mark(row, column, true);
            self.place(row + 1, answers);
            // Undo: pick it up again.
            self.mark(row, column, false);
            self.queens.pop();
        }
    }

    /// Marks or clears the three lines through a square.
    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        self.columns[column] = taken;
        self.rising[column + row] = taken;
        self.falling[column + self.n - row] = taken;
    }

    fn rows(&self) -> Vec<String> {
        let row = |&queen| (0..self.n).map(|at| if at == queen { 'Q' } else { '.' }).collect();
        self.queens.iter().map(row).collect()
    }
}

struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = Board {
            n,
            queens: Vec::new(),
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
        };
        let mut answers = Vec::new();
        board.place(0, &mut answers);
        answers
    }
}

fn main() {
    leetcode::run(|n: leetcode::Within<0, 13>| Solution::solve_n_queens(n.0));
}
