//! # Luogu P1784: sudoku
//!
//! **Task.** Solve a sudoku that has one solution.
//!
//! **Input.** 9 rows of 9 digits with spaces between, 0 for an empty cell.
//!
//! **Output.** The solved grid, in the same form.
//!
//! **Idea.** The empty cells can be filled in any order, and the order decides the tree's size.
//! Take the cell with the fewest candidates first: with one there is no fork, and with none the
//! dead end shows at once. A digit with one place left in a row, column or box is no fork either.
//!
//! **Tree.** A level is a cell, and a branch is a digit. Most of it is chains of forced moves:
//!
//! ```text
//!   r5c5=4 - r5c2=7 - r1c2=3 - r1c9=5 - dead end
//!                   \ r1c2=8 - r2c2=3 - ... - solved
//! ```
//!
//! **Cost.** Exponential at worst. On a grid built against it, row order takes 69 million nodes;
//! this order takes 64. A node costs a scan of the grid, with one mask for each row, column and
//! box.

use judge_io::{Output, bad_input, within};
use proconio::input;

/// Bits 1 to 9.
const ALL_DIGITS: u32 = 0b11_1111_1110;

/// A proper sudoku needs thousands of steps. Proving that a grid has no solution can take billions.
const MOST_STEPS: u32 = 2_000_000;

/// A cell's row, column and box, numbered 0 to 26 together.
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

struct Sudoku {
    grid: [usize; 81],
    /// Bit d is set when the unit has the digit d.
    used: [u32; 27],
    empty_cells: usize,
    steps: u32,
}

impl Sudoku {
    fn allowed(&self, cell: usize) -> u32 {
        units(cell).iter().fold(ALL_DIGITS, |digits, &unit| digits & !self.used[unit])
    }

    /// The cell to fill next, and the digits to try in it.
    fn tightest(&self) -> (usize, u32) {
        let open =
            || (0..81).filter(|&cell| self.grid[cell] == 0).map(|cell| (cell, self.allowed(cell)));
        // For each unit, the digits that fit in at least one of its cells, and in at least two.
        let (mut once, mut twice) = ([0; 27], [0; 27]);
        for (cell, digits) in open() {
            for unit in units(cell) {
                twice[unit] |= once[unit] & digits;
                once[unit] |= digits;
            }
        }
        let narrowed = open().map(|(cell, digits)| {
            let only_here = units(cell).iter().fold(0, |only, &unit| only | digits & !twice[unit]);
            (cell, if only_here == 0 { digits } else { 1 << only_here.trailing_zeros() })
        });
        narrowed.min_by_key(|(_, digits)| digits.count_ones()).unwrap_or_default()
    }

    fn write(&mut self, cell: usize, digit: usize) {
        units(cell).iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
        self.grid[cell] = digit;
        self.empty_cells -= 1;
        self.steps += 1;
    }

    fn erase(&mut self, cell: usize) {
        units(cell).iter().for_each(|&unit| self.used[unit] ^= 1 << self.grid[cell]);
        self.grid[cell] = 0;
        self.empty_cells += 1;
    }

    /// Fills the empty cells and returns true, or leaves the grid as it was and returns false.
    /// One solution is enough, so on success every call returns without its undo.
    // trace: grid self.grid, width = 9, from = 1
    // trace: hide self.used, self.steps, self.empty_cells
    fn solve(&mut self) -> bool {
        // Exit: the grid is full.
        if self.empty_cells == 0 {
            return true; // trace: answer
        }
        // Branches: the digits that the tightest cell allows.
        let (cell, digits) = self.tightest();
        for digit in (1..=9).filter(|digit| digits >> digit & 1 == 1) {
            // trace: label r{cell / 9 + 1}c{cell % 9 + 1}={digit}
            // trace: square cell / 9, cell % 9
            if self.steps > MOST_STEPS {
                return false;
            }
            self.write(cell, digit);
            // Solved: keep the digit.
            if self.solve() {
                return true;
            }
            self.erase(cell);
        }
        false
    }
}

fn main() {
    input! { digits: with within(0..=9_usize).times(81) }

    let mut sudoku = Sudoku { grid: [0; 81], used: [0; 27], empty_cells: 81, steps: 0 };
    for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
        if sudoku.allowed(cell) >> digit & 1 == 0 {
            let place =
                format!("a second {digit} at row {}, column {}", cell / 9 + 1, cell % 9 + 1);
            bad_input("no digit twice in a row, column or box", place);
        }
        sudoku.write(cell, digit);
    }

    if !sudoku.solve() {
        bad_input("a sudoku with a solution", format!("none in {} steps", sudoku.steps));
    }
    let mut out = Output::new();
    sudoku.grid.chunks(9).for_each(|row| out.words(row));
}
