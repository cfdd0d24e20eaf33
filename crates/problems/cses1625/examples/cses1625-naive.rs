//! No looking ahead: walk until the path gets stuck. Only a pattern with few `?` ends in time.

use backtrack::Search;
use judge_io::input;

struct Path {
    pattern: Vec<char>,
    cells: Vec<(i32, i32)>,
}

impl Path {
    fn next_cell(&self, letter: char) -> (i32, i32) {
        let (row, column) = self.cells[self.cells.len() - 1];
        match letter {
            'D' => (row + 1, column),
            'U' => (row - 1, column),
            'L' => (row, column - 1),
            _ => (row, column + 1),
        }
    }
}

impl Search for Path {
    type Choice = char;

    fn is_exit(&self) -> bool {
        self.cells.len() == 49
    }

    fn is_answer(&self) -> bool {
        self.cells.get(48) == Some(&(6, 0))
    }

    fn branches(&self) -> impl Iterator<Item = char> + 'static {
        let wanted = self.pattern[self.cells.len() - 1];
        "DULR".chars().filter(move |&letter| wanted == '?' || wanted == letter)
    }

    fn prune(&self, letter: char) -> bool {
        let (row, column) = self.next_cell(letter);
        !(0..7).contains(&row) || !(0..7).contains(&column) || self.cells.contains(&(row, column))
    }

    fn choose(&mut self, letter: char) {
        self.cells.push(self.next_cell(letter));
    }

    fn undo(&mut self, _: char) {
        self.cells.pop();
    }
}

fn main() {
    input! { pattern: String }

    println!(
        "{}",
        backtrack::count(&mut Path { pattern: pattern.chars().collect(), cells: vec![(0, 0)] })
    );
}
