//! The same search on the `backtrack` library. The recursion is the library's, and the exit, the
//! branches, the choice and the undo are each a method of its trait `Search`.

use backtrack::{Bits, Search};
use judge_io::{Output, within};
use proconio::input;

struct Permutation {
    n: usize,
    /// Bit k is set while the number k is unused.
    unused: u32,
    path: Vec<usize>,
}

impl Search for Permutation {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.unused == 0
    }

    // Pruning is built in: a used number is never offered.
    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        Bits(self.unused)
    }

    fn choose(&mut self, number: usize) {
        self.unused ^= 1 << number;
        self.path.push(number);
    }

    fn undo(&mut self, number: usize) {
        self.unused ^= 1 << number;
        self.path.pop();
    }

    fn candidates(&self) -> Vec<usize> {
        (1..=self.n).collect()
    }

    fn why_cut(&self, number: usize) -> String {
        format!("{number} is used")
    }
}

fn main() {
    input! { n: with within(0..=9) }

    let mut search = Permutation { n, unused: ((1 << n) - 1) << 1, path: Vec::new() };
    let mut out = Output::new();
    backtrack::each(&mut search, |answer| {
        for number in &answer.path {
            write!(out, "{number:5}");
        }
        writeln!(out);
    });
}
