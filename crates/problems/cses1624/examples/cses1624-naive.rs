//! Generate and test: all 8! ways to give each row its own column.

use itertools::Itertools;
use judge_io::input;

fn main() {
    input! { rows: [String; 8] }

    let placements = (0..8_usize).permutations(8).filter(|queens| {
        (0..8).all(|row| rows[row].as_bytes()[queens[row]] == b'.')
            && (0..8).tuple_combinations().all(|(a, b)| queens[a].abs_diff(queens[b]) != b - a)
    });
    println!("{}", placements.count());
}
