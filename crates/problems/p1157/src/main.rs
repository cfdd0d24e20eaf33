//! # Luogu P1157: all combinations
//!
//! **Idea.** A set has many orders, so allow only one: each number is larger than the last. Stop
//! early enough to leave a number for each empty place, and no branch is ever a dead end.
//!
//! **Tree.** A level is a place, and a branch is a number. For 2 out of 4:
//!
//! ```text
//!      1       2     3
//!    2 3 4    3 4    4
//! ```
//!
//! **Cost.** C(n + 1, r) - 1 nodes: 352,715 for 10 out of 20. As in `p1706`, the output line is
//! patched instead of being formatted anew.

use backtrack::Search;
use judge_io::{Output, input, within};

const WIDTH: usize = 3;

struct Combination {
    n: usize,
    r: usize,
    path: Vec<usize>,
    line: Vec<u8>,
}

impl Combination {
    fn smallest_allowed(&self) -> usize {
        self.path.last().map_or(1, |last| last + 1)
    }
}

impl Search for Combination {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.path.len() == self.r
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        let places_after = self.r - self.path.len() - 1;
        self.smallest_allowed()..=self.n - places_after
    }

    fn choose(&mut self, number: usize) {
        self.path.push(number);
        let end = self.path.len() * WIDTH;
        self.line[end - 2] = b" 12"[number / 10];
        self.line[end - 1] = b'0' + (number % 10) as u8;
    }

    fn undo(&mut self, _: usize) {
        self.path.pop();
    }

    fn candidates(&self) -> Vec<usize> {
        (self.smallest_allowed()..=self.n).collect()
    }

    fn why_cut(&self, number: usize) -> String {
        format!("too few numbers are left after {number}")
    }
}

fn main() {
    input! { n: with within(0..=20), r: with within(0..=n) }

    let mut line = vec![b' '; r * WIDTH];
    line.push(b'\n');
    let mut out = Output::new();
    backtrack::each(&mut Combination { n, r, path: Vec::new(), line }, |answer| {
        out.bytes(&answer.line)
    });
}
