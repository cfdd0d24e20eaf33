//! Chooses the order in which to fill the rows that an opening leaves empty.
//!
//! Any order gives the same count, but a dead end is cheaper the sooner it shows. So the tightest
//! rows go first: those with few squares left, and those near the middle, which the diagonals of
//! later queens cross most often.

use crate::symmetry::Square;

/// One level of the search.
#[derive(Clone, Copy)]
pub struct Row {
    /// Bit `column` is set when the opening does not attack that square.
    pub open: u32,
    /// How far this row lies below the one filled before it, modulo 32: one row up is 31.
    pub step: u32,
}

pub fn rows(n: usize, queens: &[Square]) -> Vec<Row> {
    let empty = (0..n).filter(|&row| queens.iter().all(|queen| queen.0 != row));
    let mut rows: Vec<_> = empty.map(|row| (row, open_squares(n, queens, row))).collect();
    // Found by trial: one square more is as bad as lying two rows further out.
    rows.sort_by_key(|&(row, open)| 4 * open.count_ones() as usize + (2 * row).abs_diff(n - 1));

    let mut plan = Vec::with_capacity(rows.len());
    let mut previous = 0;
    for (row, open) in rows {
        plan.push(Row { open, step: (32 + row - previous) as u32 % 32 });
        previous = row;
    }
    plan
}

fn open_squares(n: usize, queens: &[Square], row: usize) -> u32 {
    let mut open = (1 << n) - 1;
    for &(queen_row, column) in queens {
        let (bit, distance) = (1 << column, row.abs_diff(queen_row));
        open &= !(bit | bit << distance | bit >> distance);
    }
    open
}
