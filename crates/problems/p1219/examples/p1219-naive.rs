//! The textbook recursion: three masks hold the attacked squares of the current row, and every
//! placement is visited. That is 171,129,071 nodes at n = 15.

use judge_io::{Output, within};
use proconio::input;

/// Counts the ways to fill the remaining rows. `all` has one bit for each column.
fn count(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut total = 0;
    let mut safe = all & !(columns | falling | rising);
    while safe != 0 {
        let bit = safe & safe.wrapping_neg();
        safe ^= bit;
        total += count(all, columns | bit, (falling | bit) << 1, (rising | bit) >> 1);
    }
    total
}

/// Collects the first three placements. It stands apart so that `count` pays for no path.
fn first_three(n: usize, queens: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let row = queens.len();
    if row == n {
        found.push(queens.clone());
        return;
    }
    for column in 1..=n {
        let safe = (0..row).all(|r| queens[r] != column && queens[r].abs_diff(column) != row - r);
        if safe && found.len() < 3 {
            queens.push(column);
            first_three(n, queens, found);
            queens.pop();
        }
    }
}

fn main() {
    input! { n: with within(1..=16) }

    let mut found = Vec::new();
    first_three(n, &mut Vec::new(), &mut found);

    let mut out = Output::new();
    for queens in found {
        out.words(queens);
    }
    writeln!(out, "{}", count((1 << n) - 1, 0, 0, 0));
}
