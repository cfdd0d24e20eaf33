//! With no library: start from the sorted word, and step to the next larger one K - 1 times.

use judge_io::input;

fn main() {
    input! { word: String, k: usize }

    let mut word: Vec<char> = word.chars().collect();
    word.sort_unstable();
    for _ in 1..k {
        let rise = (1..word.len()).rfind(|&i| word[i - 1] < word[i]).expect("K is valid");
        word[rise..].reverse();
        let larger = rise + word[rise..].partition_point(|&letter| letter <= word[rise - 1]);
        word.swap(rise - 1, larger);
    }
    println!("{}", String::from_iter(word));
}
