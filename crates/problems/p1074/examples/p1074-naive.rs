//! Fill the cells in row order, find every solution, and score each with the problem's weights.

use judge_io::within;
use proconio::input;

/// Whether no other cell of the row, column or box holds `digit`.
fn fits(grid: &[usize], cell: usize, digit: usize) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let in_box = |i: usize| (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
    let differs = |other: usize| other == cell || grid[other] != digit;
    (0..9).all(|i| differs(row * 9 + i) && differs(i * 9 + column) && differs(in_box(i)))
}

// trace: grid grid, width = 9, from = 1
fn best_score(grid: &mut [usize]) -> Option<usize> {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else {
        // trace: answer
        let weight = |cell: usize| 10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
        return Some((0..81).map(|cell| weight(cell) * grid[cell]).sum());
    };
    let mut best = None;
    for digit in 1..=9 {
        // trace: label r{cell / 9 + 1}c{cell % 9 + 1}={digit}
        // in the row, column or box already
        if !fits(grid, cell, digit) {
            continue;
        }
        grid[cell] = digit;
        best = best.max(best_score(grid));
        grid[cell] = 0;
    }
    best
}

fn main() {
    input! { mut grid: with within(0..=9_usize).times(81) }

    let givens_agree = (0..81).all(|cell| grid[cell] == 0 || fits(&grid, cell, grid[cell]));
    match givens_agree.then(|| best_score(&mut grid)).flatten() {
        Some(score) => println!("{score}"),
        None => println!("-1"),
    }
}
