//! Fill the cells in row order, and test a digit by looking at the whole grid.

mod row_order;

use judge_io::{Output, within};
use proconio::input;

fn main() {
    input! { grid: with within(0..=9).times(81) }

    let solved = row_order::solutions(grid, 1).pop().unwrap_or_default();
    let mut out = Output::new();
    solved.chunks(9).for_each(|row| out.words(row));
}
