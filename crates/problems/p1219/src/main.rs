//! # Luogu P1219: the first three queen placements, and the count
//!
//! **Idea.** Two questions, two searches. The first three placements come from plain backtracking,
//! here, which stops at the third. The count needs no order, so it is free to skip symmetric
//! boards, to take the rows in any order, and to work on many boards at once.
//!
//! **Tree.** A level is a row, and a branch is a column. For n = 4, with `x` for a dead end:
//!
//! ```text
//!     1       2    3       4
//!   3   4     4    1     1   2
//!   x   2     1    4     3   x
//!       x     3    2     x
//! ```
//!
//! **Cost.** Under n! nodes. At n = 15 the textbook recursion on three masks visits 171 million
//! in about 1.5 s, and `count` needs a fiftieth of a second. Each step adds to those above it:
//!
//! | Step                                       | Module     | Nodes | Speed-up |
//! |--------------------------------------------|------------|------:|---------:|
//! | The textbook recursion                     |            | 171 M |        1 |
//! | Search one of eight symmetric boards       | `symmetry` |  21 M |        7 |
//! | Fill the tightest rows first               | `plan`     |  18 M |      8.5 |
//! | Expand batches, with no jump to mispredict | `batch`    |  18 M |       25 |
//! | Eight nodes at once, where there is AVX2   | `avx2`     |  18 M |       80 |
//!
//! Those are ratios of CPU time on one core of an AMD Zen 5, with `-C opt-level=2`. About 70% of
//! what is left is the AVX2 loop. Batches of 128 to 512 nodes run alike.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod count;
mod plan;
mod symmetry;

use backtrack::Search;
use judge_io::{Output, input, within};
use std::ops::ControlFlow;

/// How many placements are printed.
const SHOWN: usize = 3;

struct Board {
    n: usize,
    /// The queen's column in each row so far, from 1 as it is printed.
    queens: Vec<usize>,
}

impl Board {
    /// The row of a queen that attacks this column of the next row.
    fn attacker(&self, column: usize) -> Option<usize> {
        let next = self.queens.len();
        (0..next).find(|&row| [0, next - row].contains(&self.queens[row].abs_diff(column)))
    }
}

impl Search for Board {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.queens.len() == self.n
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        1..=self.n
    }

    fn prune(&self, column: usize) -> bool {
        self.attacker(column).is_some()
    }

    fn choose(&mut self, column: usize) {
        self.queens.push(column);
    }

    fn undo(&mut self, _: usize) {
        self.queens.pop();
    }

    fn why_cut(&self, column: usize) -> String {
        format!("attacked from row {}", self.attacker(column).map_or(0, |row| row + 1))
    }

    fn picture(&self) -> String {
        let square = |row, column| if self.queens.get(row) == Some(&column) { 'Q' } else { '.' };
        let line = |row| (1..=self.n).map(|column| square(row, column)).collect();
        (0..self.n).map(line).collect::<Vec<String>>().join("\n")
    }
}

fn main() {
    input! { n: with within(1..=16) }

    let mut out = Output::new();
    let mut board = Board { n, queens: Vec::new() };
    let mut shown = 0;
    let _ = backtrack::try_each(&mut board, |answer| {
        out.words(&answer.queens);
        shown += 1;
        if shown == SHOWN { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    writeln!(out, "{}", count::placements(n));
}
