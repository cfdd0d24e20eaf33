//! Generate and test: put a queen anywhere in each row, and look for attacks only on a full
//! board. That is nⁿ boards, so n = 9 takes seconds and n = 11 most of an hour.

use backtrack::Search;

struct Board {
    n: usize,
    queens: Vec<usize>,
}

impl Board {
    fn attack(&self, upper: usize, lower: usize) -> bool {
        let sideways = self.queens[upper].abs_diff(self.queens[lower]);
        sideways == 0 || sideways == lower - upper
    }

    fn rows(&self) -> Vec<String> {
        let mut rows = vec![".".repeat(self.n); self.n];
        for (row, &column) in rows.iter_mut().zip(&self.queens) {
            row.replace_range(column..=column, "Q");
        }
        rows
    }
}

impl Search for Board {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.queens.len() == self.n
    }

    fn is_answer(&self) -> bool {
        self.is_exit()
            && (1..self.n).all(|lower| (0..lower).all(|upper| !self.attack(upper, lower)))
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        0..self.n
    }

    fn choose(&mut self, column: usize) {
        self.queens.push(column);
    }

    fn undo(&mut self, _: usize) {
        self.queens.pop();
    }

    fn picture(&self) -> String {
        self.rows().join("\n")
    }
}

fn main() {
    leetcode::run(|n: leetcode::Within<0, 13>| {
        let mut board = Board { n: n.0 as usize, queens: Vec::new() };
        let mut boards = Vec::new();
        backtrack::each(&mut board, |answer| boards.push(answer.rows()));
        boards
    });
}
