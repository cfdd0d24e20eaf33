//! # AtCoder ABC 215 C: the K-th arrangement
//!
//! **Task.** Find the K-th of the different arrangements of a word's letters, in dictionary order.
//!
//! **Input.** The word, of 1 to 8 lower-case letters, and K.
//!
//! **Output.** That arrangement.
//!
//! **Idea.** When a tree is too small to be worth pruning, let a library walk it. AtCoder has
//! itertools, so a contestant lists every order, sorts, drops the repeats and picks the K-th.
//!
//! **Tree.** That of `p1706`, over the letters' positions and hidden inside `permutations`. For
//! `aab` its six leaves are `aab aba aab aba baa baa`, which leaves `aab aba baa`.
//!
//! **Cost.** At most 8! = 40,320 orders to sort.

use itertools::Itertools;
use judge_io::{Output, letters, within};
use proconio::input;

fn main() {
    input! { word: with letters(1..=8, "abcdefghijklmnopqrstuvwxyz") }
    let orders = word.iter().copied().permutations(word.len()).sorted().dedup().collect_vec();
    input! { k: with within(1..=orders.len()) }

    writeln!(Output::new(), "{}", String::from_utf8_lossy(&orders[k - 1]));
}
