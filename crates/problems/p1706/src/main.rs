//! # Luogu P1706: all permutations
//!
//! **Task.** List every order of the numbers 1 to n.
//!
//! **Input.** n, at most 9.
//!
//! **Output.** One order a line, in lexicographic order, each number right-aligned in 5 columns.
//!
//! **Idea.** Fill n places from left to right. Each place takes a number that is still unused,
//! smallest first, so the permutations come out in order.
//!
//! **Tree.** Each call of `fill` is a node, and each number that it tries is a branch. For n = 3:
//!
//! ```text
//!      1         2         3
//!    2   3     1   3     1   2
//!    3   2     3   1     2   1
//! ```
//!
//! **Cost.** Under 3 × n! nodes: 986,409 at n = 9.

use judge_io::{Output, within};
use proconio::input;

/// Prints every permutation that starts with `path`. `used[k]` is true while k is in the path.
fn fill(n: usize, path: &mut Vec<usize>, used: &mut [bool], out: &mut Output) {
    // Exit: every place is filled.
    if path.len() == n {
        // trace: answer
        for number in path {
            write!(out, "{number:5}");
        }
        writeln!(out);
        return;
    }
    // Branches: try each of the numbers 1 to n in the next place.
    for number in 1..=n {
        // Prune: no permutation has a number twice.
        // trace: cut {number} is used
        if used[number] {
            continue;
        }
        // Choose.
        used[number] = true;
        path.push(number);
        // Go deeper.
        fill(n, path, used, out);
        // Undo, so that the next branch starts from the same state.
        path.pop();
        used[number] = false;
    }
}

fn main() {
    input! { n: with within(0..=9) }

    fill(n, &mut Vec::new(), &mut vec![false; n + 1], &mut Output::new());
}
