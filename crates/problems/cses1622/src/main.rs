//! # CSES 1622: creating strings
//!
//! **Idea.** The other way to deal with repeats than `lc47`'s: choose a letter, not a position,
//! and keep a stock of each. Equal letters are then one branch, and there is no twin to prune.
//!
//! **Tree.** A level is a place, and a branch is a letter still in stock. For `aab`:
//!
//! ```text
//!      a       b
//!    a   b     a
//!    b   a     a
//! ```
//!
//! **Cost.** At most n nodes for each of at most 8! = 40,320 answers.

use backtrack::Search;
use judge_io::{Output, input, letters};

struct Arrangement {
    /// Each different letter in order, with how many of it are left.
    stock: Vec<(u8, usize)>,
    length: usize,
    word: Vec<u8>,
}

impl Search for Arrangement {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.word.len() == self.length
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        0..self.stock.len()
    }

    fn prune(&self, kind: usize) -> bool {
        self.stock[kind].1 == 0
    }

    fn choose(&mut self, kind: usize) {
        self.stock[kind].1 -= 1;
        self.word.push(self.stock[kind].0);
    }

    fn undo(&mut self, kind: usize) {
        self.stock[kind].1 += 1;
        self.word.pop();
    }

    fn label(&self, kind: usize) -> String {
        char::from(self.stock[kind].0).to_string()
    }

    fn why_cut(&self, _: usize) -> String {
        "none is left".to_owned()
    }
}

fn main() {
    input! { word: with letters(1..=8, "abcdefghijklmnopqrstuvwxyz") }

    let stock = (b'a'..=b'z').map(|letter| (letter, word.iter().filter(|&&c| c == letter).count()));
    let stock = stock.filter(|&(_, count)| count > 0).collect();

    // The count is printed first, so the lines wait here.
    let mut lines = Vec::new();
    backtrack::each(&mut Arrangement { stock, length: word.len(), word: Vec::new() }, |answer| {
        lines.extend(&answer.word);
        lines.push(b'\n');
    });
    let mut out = Output::new();
    writeln!(out, "{}", lines.len() / (word.len() + 1));
    out.bytes(&lines);
}
