//! All n! orders from itertools, with the repeats merged by a set.

use itertools::Itertools;
use judge_io::input;
use std::collections::BTreeSet;

fn main() {
    input! { word: String }

    let words: BTreeSet<String> =
        word.chars().permutations(word.len()).map(String::from_iter).collect();
    println!("{}\n{}", words.len(), words.iter().join("\n"));
}
