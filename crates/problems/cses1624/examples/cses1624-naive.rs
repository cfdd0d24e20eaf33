//! Generate and test: all 8! ways to give each row its own column.

use itertools::Itertools;
use judge_io::letters;
use proconio::input;

fn main() {
    input! { rows: with letters(8..=8, ".*").times(8) }

    let placements = (0..8_usize).permutations(8).filter(|queens| {
        (0..8).all(|row| rows[row][queens[row]] == b'.')
            && (0..8).tuple_combinations().all(|(a, b)| queens[a].abs_diff(queens[b]) != b - a)
    });
    println!("{}", placements.count());
}
