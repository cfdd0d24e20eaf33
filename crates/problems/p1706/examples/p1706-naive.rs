//! Generate and test: build all nⁿ sequences, and keep those with no repeat. At n = 9 that is
//! 435,848,049 nodes, which is over the time limit.

use backtrack::Search;
use itertools::Itertools;
use judge_io::{Output, input, within};

struct Sequence {
    n: usize,
    path: Vec<usize>,
}

impl Search for Sequence {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.path.len() == self.n
    }

    fn is_answer(&self) -> bool {
        self.is_exit() && (1..self.n).all(|i| !self.path[..i].contains(&self.path[i]))
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        1..=self.n
    }

    fn choose(&mut self, number: usize) {
        self.path.push(number);
    }

    fn undo(&mut self, _: usize) {
        self.path.pop();
    }
}

fn main() {
    input! { n: with within(0..=9) }

    let mut out = Output::new();
    backtrack::each(&mut Sequence { n, path: Vec::new() }, |answer| {
        let columns = answer.path.iter().map(|number| format!("{number:5}"));
        writeln!(out, "{}", columns.format(""));
    });
}
