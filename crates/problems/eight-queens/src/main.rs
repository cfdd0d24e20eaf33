//! # LeetCode: eight queens, for any n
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
//! **Cost.** Under n! nodes: 2,056 at n = 8, where the unpruned tree has 19,173,960. One bit for
//! each column and each diagonal finds all the safe squares of a row in a few instructions.

use backtrack::{Bits, Search};

struct Board {
    n: usize,
    /// The queen's column in each row so far.
    queens: Vec<usize>,
    /// Bit `column` is set when that column has a queen.
    columns: u32,
    /// The same for `\` diagonals, numbered `column + n - row`.
    falling: u32,
    /// The same for `/` diagonals, numbered `column + row`.
    rising: u32,
}

impl Board {
    /// Marks or unmarks the three lines through a square of the first empty row.
    fn toggle(&mut self, column: usize) {
        let row = self.queens.len();
        self.columns ^= 1 << column;
        self.falling ^= 1 << (column + self.n - row);
        self.rising ^= 1 << (column + row);
    }

    fn rows(&self) -> Vec<String> {
        let square = |row, column| if self.queens.get(row) == Some(&column) { 'Q' } else { '.' };
        (0..self.n).map(|row| (0..self.n).map(|column| square(row, column)).collect()).collect()
    }
}

impl Search for Board {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.queens.len() == self.n
    }

    // Shifting lines each diagonal's bit up with the column where it crosses this row.
    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        let row = self.queens.len();
        let attacked = self.columns | self.falling >> (self.n - row) | self.rising >> row;
        Bits(!attacked & ((1 << self.n) - 1))
    }

    fn choose(&mut self, column: usize) {
        self.toggle(column);
        self.queens.push(column);
    }

    fn undo(&mut self, column: usize) {
        self.queens.pop();
        self.toggle(column);
    }

    fn candidates(&self) -> Vec<usize> {
        (0..self.n).collect()
    }

    fn why_cut(&self, column: usize) -> String {
        let side = if self.columns >> column & 1 == 1 {
            "above"
        } else if self.rising >> (column + self.queens.len()) & 1 == 1 {
            "the upper right"
        } else {
            "the upper left"
        };
        format!("attacked from {side}")
    }

    fn picture(&self) -> String {
        self.rows().join("\n")
    }
}

struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut board =
            Board { n: n as usize, queens: Vec::new(), columns: 0, falling: 0, rising: 0 };
        let mut boards = Vec::new();
        backtrack::each(&mut board, |answer| boards.push(answer.rows()));
        boards
    }
}

fn main() {
    leetcode::run(|n: leetcode::Within<0, 13>| Solution::solve_n_queens(n.0));
}
