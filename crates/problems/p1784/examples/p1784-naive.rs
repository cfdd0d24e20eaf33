//! Fill the cells in row order, and test a digit by looking at the whole grid.

mod row_order;

use judge_io::{Output, input};
use row_order::RowOrder;

fn main() {
    input! { grid: [u8; 81] }

    let solved = backtrack::first(&mut RowOrder::new(grid), |answer| answer.grid.clone());
    let mut out = Output::new();
    solved.unwrap_or_default().chunks(9).for_each(|row| out.words(row));
}
