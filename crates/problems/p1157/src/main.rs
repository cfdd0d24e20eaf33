//! # Luogu P1157: all combinations
//!
//! **Task.** List every set of r numbers out of 1 to n.
//!
//! **Input.** n, up to 20, and r.
//!
//! **Output.** One set a line, in lexicographic order. Its numbers rise, each right-aligned in 3
//! columns.
//!
//! **Idea.** A set has many orders, so allow only one: each number is larger than the last. Stop
//! early enough to leave a number for each empty place, and no branch is ever a dead end.
//!
//! **Tree.** A level is a place, and a branch is a number. For 2 out of 4:
//!
//! ```text
//!      1       2     3
//!    2 3 4    3 4    4
//! ```
//!
//! **Cost.** C(n + 1, r) - 1 nodes: 352,715 for 10 out of 20.

use judge_io::{Output, within};
use proconio::input;

/// Prints every set of `r` numbers that starts with `path` and goes on with numbers from `least` up.
fn fill(n: usize, r: usize, least: usize, path: &mut Vec<usize>, out: &mut Output) {
    // Exit: every place is filled.
    if path.len() == r {
        // trace: answer
        for number in path {
            write!(out, "{number:3}");
        }
        writeln!(out);
        return;
    }
    // Branches: the numbers above the last one.
    for number in least..=n {
        // Prune: this place and the later ones each need a number of their own.
        // trace: cut too few numbers are left after {number}
        if n - number + 1 < r - path.len() {
            continue;
        }
        // Choose, go deeper, and undo. The numbers rise, so none needs a mark that it is used.
        path.push(number);
        fill(n, r, number + 1, path, out);
        path.pop();
    }
}

fn main() {
    input! { n: with within(0..=20), r: with within(0..=n) }

    fill(n, r, 1, &mut Vec::new(), &mut Output::new());
}
