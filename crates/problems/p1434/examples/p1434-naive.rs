//! The same search with no memo: it walks every way down from every cell.

use judge_io::within;
use proconio::input;

// trace: hide heights
fn descend(heights: &[Vec<i64>], row: usize, column: usize) -> u32 {
    let mut longest = 1;
    for (r, c) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
        // trace: label {r},{c}
        // not downhill
        if heights[r][c] >= heights[row][column] {
            continue;
        }
        longest = longest.max(1 + descend(heights, r, c));
    }
    longest
}

fn main() {
    input! {
        rows: with within(1..=100),
        columns: with within(1..=100),
        lines: [[i64; columns]; rows],
    }

    let mut heights = vec![vec![i64::MAX; columns + 2]; rows + 2];
    for (row, line) in lines.iter().enumerate() {
        heights[row + 1][1..=columns].copy_from_slice(line);
    }
    let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column)));
    let longest = cells.map(|(row, column)| descend(&heights, row, column)).max();
    println!("{}", longest.unwrap_or(0));
}
