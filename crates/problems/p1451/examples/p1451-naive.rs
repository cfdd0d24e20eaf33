//! No search: number the cells, and let neighbours share the lower number until nothing changes.

use judge_io::{letters, within};
use proconio::input;

fn main() {
    input! {
        rows: with within(1..=100),
        columns: with within(1..=100),
        lines: with letters(columns..=columns, "0123456789").times(rows),
    }

    let digits = lines.concat();
    let across = (1..digits.len()).filter(|cell| cell % columns > 0).map(|cell| (cell - 1, cell));
    let down = (columns..digits.len()).map(|cell| (cell - columns, cell));
    let pairs: Vec<(usize, usize)> =
        across.chain(down).filter(|&(a, b)| digits[a] != b'0' && digits[b] != b'0').collect();

    let mut numbers: Vec<usize> = (0..digits.len()).collect();
    while pairs.iter().any(|&(a, b)| numbers[a] != numbers[b]) {
        for &(a, b) in &pairs {
            let lower = numbers[a].min(numbers[b]);
            (numbers[a], numbers[b]) = (lower, lower);
        }
    }
    // One cell of each region has kept its own number.
    let firsts = (0..digits.len()).filter(|&cell| digits[cell] != b'0' && numbers[cell] == cell);
    println!("{}", firsts.count());
}
