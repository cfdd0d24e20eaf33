//! # CSES 1622: creating strings
//!
//! **Task.** List the different words that can be made from all the letters of a word.
//!
//! **Input.** The word, of 1 to 8 lower-case letters.
//!
//! **Output.** How many there are, and then each on a line, in dictionary order.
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

use judge_io::{Output, letters};
use proconio::input;

/// Adds to `lines` every way to finish `word`. `stock` holds each different letter in order, with
/// how many of it are left.
// trace: hide lines
fn arrange(length: usize, stock: &mut [(char, usize)], word: &mut String, lines: &mut String) {
    // Exit: every letter is placed.
    if word.len() == length {
        lines.push_str(word); // trace: answer
        lines.push('\n');
        return;
    }
    // Branches: the different letters.
    for kind in 0..stock.len() {
        let (letter, left) = stock[kind];
        // trace: label {letter}
        // Prune: none is left.
        if left == 0 {
            continue;
        }
        // Choose, go deeper, and undo.
        stock[kind].1 -= 1;
        word.push(letter);
        arrange(length, stock, word, lines);
        word.pop();
        stock[kind].1 += 1;
    }
}

fn main() {
    input! { word: with letters(1..=8, "abcdefghijklmnopqrstuvwxyz") }

    let copies = |letter| word.iter().filter(|&&byte| char::from(byte) == letter).count();
    let mut stock: Vec<_> = ('a'..='z').map(|letter| (letter, copies(letter))).collect();
    stock.retain(|&(_, count)| count > 0);

    // The count is printed first, so the lines wait here.
    let mut lines = String::new();
    arrange(word.len(), &mut stock, &mut String::new(), &mut lines);
    write!(Output::new(), "{}\n{lines}", lines.len() / (word.len() + 1));
}
