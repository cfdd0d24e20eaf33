//! # Luogu P1074: the sudoku with the highest score
//!
//! **Task.** Find the best score of any solution of a sudoku. A digit scores its value times its
//! cell's weight: 6 on the outer ring, then 7, 8 and 9, and 10 in the centre.
//!
//! **Input.** 9 rows of 9 digits with spaces between, 0 for an empty cell. At least 24 are given.
//!
//! **Output.** The best score, or -1 if there is no solution.
//!
//! **Idea.** Fill the most constrained cell first: one with a single digit left is no fork, and one
//! with none shows a dead end at once. That is not enough when there are billions of solutions, so
//! also bound the score. Each row, column and box adds up to 45, so most of the score is the same
//! for every solution. The rest is the sum of the four 2 × 2 corner blocks, plus the four corners
//! and the centre. Only those 17 cells count.
//!
//! **Tree.** A level is a cell, and a branch is a digit, highest first.
//!
//! **Cost.** Exponential at worst. `docs/dfs-sudoku.md` explains each cut.

use judge_io::{Output, bad_input, within};
use proconio::input;

/// A set of digits, in which bit d stands for the digit d. `|` joins two sets, `&` keeps what is in
/// both, and `a & !b` takes b out of a.
type Digits = u32;

const NO_DIGIT: Digits = 0;
const ALL_DIGITS: Digits = 0b11_1111_1110;

fn only(digit: u32) -> Digits {
    1 << digit
}

fn highest_first(digits: Digits) -> impl Iterator<Item = u32> {
    (1..=9).rev().filter(move |&digit| digits & only(digit) != NO_DIGIT)
}

/// The cells are numbered 0 to 80 by rows.
const fn at(row: usize, column: usize) -> usize {
    9 * row + column
}

/// The 2 × 2 corner blocks. The cells of each hold different digits.
const BLOCKS: [[usize; 4]; 4] = [
    [at(0, 0), at(0, 1), at(1, 0), at(1, 1)],
    [at(0, 7), at(0, 8), at(1, 7), at(1, 8)],
    [at(7, 0), at(7, 1), at(8, 0), at(8, 1)],
    [at(7, 7), at(7, 8), at(8, 7), at(8, 8)],
];
/// The four sides of the ring around the middle box. In every sudoku it has the blocks' sum.
const RING: [[usize; 4]; 4] = [
    [at(2, 2), at(2, 3), at(2, 4), at(2, 5)],
    [at(2, 6), at(3, 6), at(4, 6), at(5, 6)],
    [at(6, 3), at(6, 4), at(6, 5), at(6, 6)],
    [at(3, 2), at(4, 2), at(5, 2), at(6, 2)],
];
const CORNERS_AND_CENTRE: [usize; 5] = [at(0, 0), at(0, 8), at(4, 4), at(8, 0), at(8, 8)];

/// What every solution scores, in lines of 45. The weights are 6 for the whole grid, which has 9
/// lines, and 1 more for each of the inner 7 × 7, 5 × 5 and 3 × 3, which come to 5, 1 and 1.
const FIXED_SCORE: u32 = 45 * (6 * 9 + 5 + 1 + 1);
const FEWEST_GIVENS: usize = 24;

/// A cell that counts in the score is worth trying early: once it is filled, the bound is closer.
fn worth(cell: usize) -> u64 {
    /// A matter of tuning: it changes the order of the search, and never the answer.
    const FOR_COUNTING: u64 = 4;
    let scoring = BLOCKS.iter().flatten().chain(&CORNERS_AND_CENTRE);
    1 + FOR_COUNTING * scoring.filter(|&&other| other == cell).count() as u64
}

struct Sudoku {
    grid: [u32; 81],
    holes: Vec<usize>,
    /// Each cell's three units: its row (0 to 8), its column (9 to 17) and its box (18 to 26).
    units: [[usize; 3]; 81],
    /// The digits that each unit has.
    used: [Digits; 27],
    /// Grows by a cell's `worth` each time that the search backs out of it.
    urgency: [u64; 81],
    best: i32,
}

impl Sudoku {
    /// The digits that fit in an empty cell.
    fn options(&self, cell: usize) -> Digits {
        self.units[cell].iter().fold(ALL_DIGITS, |digits, &unit| digits & !self.used[unit])
    }

    fn write(&mut self, cell: usize, digit: u32) {
        self.grid[cell] = digit;
        self.units[cell].iter().for_each(|&unit| self.used[unit] |= only(digit));
    }

    fn erase(&mut self, cell: usize, digit: u32) {
        self.grid[cell] = 0;
        self.units[cell].iter().for_each(|&unit| self.used[unit] &= !only(digit));
    }

    /// The most that `cells` can add up to: their digits, and the highest options for the rest.
    fn most(&self, cells: &[usize]) -> u32 {
        let empty = cells.iter().filter(|&&cell| self.grid[cell] == 0);
        let options = empty.clone().fold(NO_DIGIT, |all, &cell| all | self.options(cell));
        let highest = highest_first(options).take(empty.count());
        cells.iter().map(|&cell| self.grid[cell]).chain(highest).sum()
    }

    /// No way to finish the grid scores more. For a full grid, this is its score.
    fn bound(&self) -> i32 {
        let sum = |fours: [[usize; 4]; 4]| fours.iter().map(|four| self.most(four)).sum::<u32>();
        let singles: u32 = CORNERS_AND_CENTRE.iter().map(|&cell| self.most(&[cell])).sum();
        (FIXED_SCORE + sum(BLOCKS).min(sum(RING)) + singles) as i32
    }

    /// A hole that leaves no choice, as its index and its one digit. No digit means a dead end.
    fn forced(&self) -> Option<(usize, Digits)> {
        // For each unit, the digits that have at least one place in it, and at least two.
        let (mut once, mut twice) = (self.used, [NO_DIGIT; 27]);
        for (index, &cell) in self.holes.iter().enumerate() {
            let options = self.options(cell);
            if options.count_ones() <= 1 {
                return Some((index, options));
            }
            for unit in self.units[cell] {
                twice[unit] |= once[unit] & options;
                once[unit] |= options;
            }
        }
        // Some unit has no place for some digit.
        if once != [ALL_DIGITS; 27] {
            return Some((0, NO_DIGIT));
        }
        // A digit that has no other place in one of the cell's units goes here.
        self.holes.iter().enumerate().find_map(|(index, &cell)| {
            let [row, column, square] = self.units[cell].map(|unit| twice[unit]);
            let only_here = self.options(cell) & !(row & column & square);
            highest_first(only_here).next().map(|digit| (index, only(digit)))
        })
    }

    /// The hole with the fewest options for its urgency, as its index and those options.
    fn tightest(&self) -> Option<(usize, Digits)> {
        let slack =
            |cell: usize| self.options(cell).count_ones() as f64 / self.urgency[cell] as f64;
        let slacks = self.holes.iter().map(|&cell| slack(cell)).enumerate();
        let (index, _) = slacks.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((index, self.options(self.holes[index])))
    }

    // trace: hide self.grid, self.holes, self.units, self.used, self.urgency
    // trace: grid self.grid, width = 9, from = 1
    fn fill(&mut self) {
        let forced = self.forced();
        // Prune: cannot beat the best so far.
        if forced.is_none() && self.bound() <= self.best {
            return;
        }
        // Exit: no hole is left.
        let Some((index, options)) = forced.or_else(|| self.tightest()) else {
            // trace: answer
            self.best = self.bound();
            return;
        };

        // Branches: the digits that this hole can take.
        let cell = self.holes.remove(index);
        for digit in highest_first(options) {
            // trace: label r{cell / 9 + 1}c{cell % 9 + 1}={digit}
            // trace: square cell / 9, cell % 9
            // Choose, go deeper, and undo.
            self.write(cell, digit);
            self.fill();
            self.erase(cell, digit);
        }
        self.holes.insert(index, cell);
        self.urgency[cell] += worth(cell);
    }
}

fn main() {
    input! { digits: with within(0..=9_u32).times(81) }

    let (holes, givens): (Vec<usize>, Vec<usize>) = (0..81).partition(|&cell| digits[cell] == 0);
    if givens.len() < FEWEST_GIVENS {
        bad_input(format!("at least {FEWEST_GIVENS} given digits"), givens.len());
    }
    let units = std::array::from_fn(|cell| {
        let (row, column) = (cell / 9, cell % 9);
        [row, 9 + column, 18 + row / 3 * 3 + column / 3]
    });
    let (grid, used, urgency) = ([0; 81], [NO_DIGIT; 27], std::array::from_fn(worth));
    let mut sudoku = Sudoku { grid, holes, units, used, urgency, best: -1 };

    let mut givens_agree = true;
    for cell in givens {
        givens_agree &= sudoku.options(cell) & only(digits[cell]) != NO_DIGIT;
        sudoku.write(cell, digits[cell]);
    }
    if givens_agree {
        sudoku.fill();
    }
    writeln!(Output::new(), "{}", sudoku.best);
}
