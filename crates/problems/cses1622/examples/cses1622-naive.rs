//! All n! orders from itertools, with the repeats merged by a set.

use itertools::Itertools;
use judge_io::letters;
use proconio::input;
use std::collections::BTreeSet;

fn main() {
    input! { word: with letters(1..=8, "abcdefghijklmnopqrstuvwxyz") }

    let words: BTreeSet<String> = word
        .iter()
        .map(|&letter| char::from(letter))
        .permutations(word.len())
        .map(String::from_iter)
        .collect();
    println!("{}\n{}", words.len(), words.iter().join("\n"));
}
