//! With no library: start from the sorted word, and step to the next larger one K - 1 times.

use judge_io::{bad_input, letters};
use proconio::input;

fn main() {
    input! { mut word: with letters(1..=8, "abcdefghijklmnopqrstuvwxyz"), k: usize }

    word.sort_unstable();
    for _ in 1..k {
        let Some(rise) = (1..word.len()).rfind(|&i| word[i - 1] < word[i]) else {
            bad_input("a K no larger than the number of arrangements", k)
        };
        word[rise..].reverse();
        let larger = rise + word[rise..].partition_point(|&letter| letter <= word[rise - 1]);
        word.swap(rise - 1, larger);
    }
    println!("{}", String::from_utf8_lossy(&word));
}
