//! The plainest sudoku search, for the naive solution and the generator.

use backtrack::Search;

pub struct RowOrder {
    pub grid: Vec<u8>,
    /// The cells that were empty, and how many of them are filled by now.
    holes: Vec<usize>,
    filled: usize,
}

impl RowOrder {
    pub fn new(grid: Vec<u8>) -> Self {
        let holes = (0..81).filter(|&cell| grid[cell] == 0).collect();
        Self { grid, holes, filled: 0 }
    }
}

impl Search for RowOrder {
    type Choice = u8;

    fn is_exit(&self) -> bool {
        self.filled == self.holes.len()
    }

    fn branches(&self) -> impl Iterator<Item = u8> + 'static {
        1..=9
    }

    fn prune(&self, digit: u8) -> bool {
        let (row, column) = (self.holes[self.filled] / 9, self.holes[self.filled] % 9);
        let in_box = |i: usize| (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
        (0..9).any(|i| {
            [row * 9 + i, i * 9 + column, in_box(i)].iter().any(|&cell| self.grid[cell] == digit)
        })
    }

    fn choose(&mut self, digit: u8) {
        self.grid[self.holes[self.filled]] = digit;
        self.filled += 1;
    }

    fn undo(&mut self, _: u8) {
        self.filled -= 1;
        self.grid[self.holes[self.filled]] = 0;
    }
}
