//! # Luogu P1706: all permutations
//!
//! **Idea.** Fill n places from left to right. Each place takes a number that is still unused,
//! smallest first, so the permutations come out in lexicographic order.
//!
//! **Tree.** A level is a place, and a branch is a number. For n = 3:
//!
//! ```text
//!      1         2         3
//!    2   3     1   3     1   2
//!    3   2     3   1     2   1
//! ```
//!
//! **Cost.** About e × n! nodes: 986,409 at n = 9, for 16.7 MB of output. Formatting that would
//! cost far more than the search, so the path is kept as the output line itself. A choice changes
//! one byte of it, and an answer is one copy.

use backtrack::{Bits, Search};
use judge_io::{Output, input, within};

const WIDTH: usize = 5;

struct Permutation {
    /// Bit k is set while the number k is unused.
    unused: u32,
    /// How many places are filled.
    filled: usize,
    line: Vec<u8>,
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
        self.filled += 1;
        self.line[self.filled * WIDTH - 1] = b'0' + number as u8;
    }

    // The digit can stay in the line: the next choice overwrites it.
    fn undo(&mut self, number: usize) {
        self.unused ^= 1 << number;
        self.filled -= 1;
    }

    fn candidates(&self) -> Vec<usize> {
        (1..=self.line.len() / WIDTH).collect()
    }

    fn why_cut(&self, number: usize) -> String {
        format!("{number} is used")
    }
}

fn main() {
    input! { n: with within(0..=9) }

    let mut line = vec![b' '; n * WIDTH];
    line.push(b'\n');
    let mut search = Permutation { unused: ((1 << n) - 1) << 1, filled: 0, line };

    let mut out = Output::new();
    backtrack::each(&mut search, |answer| out.bytes(&answer.line));
}
