//! # CSES 1624: queens on a board with reserved squares
//!
//! **Task.** Count the ways to put eight queens on the free squares of a chessboard so that none
//! attacks another.
//!
//! **Input.** 8 rows of 8 squares: `.` is free and `*` is reserved.
//!
//! **Output.** The count.
//!
//! **Idea.** A new rule is one more reason to prune; the search around it stays the same. A
//! reserved square takes no queen, but attacks pass over it.
//!
//! **Tree.** That of `eight-queens`: a level is a row, and a branch is a column. Each reserved
//! square removes every subtree that starts on it.
//!
//! **Cost.** At most the 2,056 nodes of an empty board. With so few, the plainest attack test will
//! do: look at each queen so far.

use backtrack::Search;
use judge_io::{Output, letters};
use proconio::input;

const N: usize = 8;

struct Board {
    squares: Vec<Vec<u8>>,
    /// The queen's column in each row so far.
    queens: Vec<usize>,
}

impl Board {
    fn is_reserved(&self, column: usize) -> bool {
        self.squares[self.queens.len()][column] == b'*'
    }

    fn is_attacked(&self, column: usize) -> bool {
        let mut above = self.queens.iter().rev().zip(1..);
        above.any(|(&other, distance)| other == column || other.abs_diff(column) == distance)
    }
}

impl Search for Board {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.queens.len() == N
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        0..N
    }

    fn prune(&self, column: usize) -> bool {
        self.is_reserved(column) || self.is_attacked(column)
    }

    fn choose(&mut self, column: usize) {
        self.queens.push(column);
    }

    fn undo(&mut self, _: usize) {
        self.queens.pop();
    }

    fn why_cut(&self, column: usize) -> String {
        if self.is_reserved(column) { "reserved" } else { "attacked" }.to_owned()
    }

    fn picture(&self) -> String {
        let mut squares = self.squares.clone();
        squares.iter_mut().zip(&self.queens).for_each(|(row, &column)| row[column] = b'Q');
        String::from_utf8_lossy(&squares.join(&b'\n')).into_owned()
    }
}

fn main() {
    input! { squares: with letters(N..=N, ".*").times(N) }

    writeln!(Output::new(), "{}", backtrack::count(&mut Board { squares, queens: Vec::new() }));
}
