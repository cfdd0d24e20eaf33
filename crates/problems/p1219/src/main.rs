//! # Luogu P1219: the first three queen placements, and the count
//!
//! **Task.** Count the ways to put n queens on an n × n board so that none attacks another, and
//! show the first three.
//!
//! **Input.** n, from 6 to 13 on the judge.
//!
//! **Output.** The first three in lexicographic order, a line each, as the queen's column in each
//! row, from 1. Then the count.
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
//! **Cost.** Under n! nodes. Each step below adds to those above it, and the nodes are for n = 15.
//! `docs/performance.md` says how much faster they make it.
//!
//! | Step                                       | Module     | Nodes | What it saves     |
//! |--------------------------------------------|------------|------:|-------------------|
//! | The textbook recursion on three masks      |            | 171 M |                   |
//! | Search one of eight symmetric boards       | `symmetry` |  21 M | Nodes             |
//! | Fill the tightest rows first               | `plan`     |  18 M | Nodes             |
//! | Expand batches, with no jump to mispredict | `batch`    |  18 M | Time at each node |
//! | Eight nodes at once, where there is AVX2   | `avx2`     |  18 M | Time at each node |

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod count;
mod plan;
mod symmetry;

use judge_io::{Output, within};
use proconio::input;

/// How many placements are printed.
const SHOWN: usize = 3;

/// The row, from 1, of a queen that attacks this column of the next row.
fn attacker(queens: &[usize], column: usize) -> Option<usize> {
    let next = queens.len() + 1;
    (1..next).find(|&row| [0, next - row].contains(&queens[row - 1].abs_diff(column)))
}

/// Fills the rows that are left, until `found` has enough placements. `queens` holds the queen's
/// column in each row so far, from 1 as it is printed.
// trace: board queens, size = n, from = 1
// trace: hide found
fn place(n: usize, queens: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    // Exit: every row has its queen.
    if queens.len() == n {
        found.push(queens.clone()); // trace: answer
        return;
    }
    // Branches: the squares of the next row.
    for column in 1..=n {
        // trace: square queens.len(), column - 1
        // Prune: a square that is attacked.
        // trace: cut attacked from row {attacker(queens, column).unwrap_or(0)}
        if attacker(queens, column).is_some() {
            continue;
        }
        // Choose, go deeper, and undo.
        queens.push(column);
        place(n, queens, found);
        queens.pop();
        if found.len() == SHOWN {
            return;
        }
    }
}

fn main() {
    input! { n: with within(1..=16) }

    let mut found = Vec::new();
    place(n, &mut Vec::new(), &mut found);

    let mut out = Output::new();
    for queens in found {
        out.words(queens);
    }
    writeln!(out, "{}", count::placements(n));
}
