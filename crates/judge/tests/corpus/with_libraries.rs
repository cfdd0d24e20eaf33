// Input: 3 ab 5 6 7
use backtrack::Search as _;
use itertools::Itertools;
use judge_io::{Output, input, letters, within};

struct Words(Vec<u8>, Vec<u8>, usize);

impl backtrack::Search for Words {
    type Choice = u8;

    fn is_exit(&self) -> bool {
        self.0.len() == self.2
    }
    fn branches(&self) -> impl Iterator<Item = u8> + 'static {
        self.1.clone().into_iter()
    }
    fn choose(&mut self, letter: u8) {
        self.0.push(letter);
    }
    fn undo(&mut self, _: u8) {
        self.0.pop();
    }
    // The solution itself calls this one, so it stays.
    fn picture(&self) -> String {
        self.0.iter().map(|&letter| letter as char).join("")
    }
}

fn main() {
    input! { n: with within(1..=5), alphabet: with letters(1..=2, "ab"), rest: with within(0..=9).times(n) }
    let mut out = Output::new();
    backtrack::each_deep(&mut Words(Vec::new(), alphabet, n), |word| writeln!(out, "{}", word.picture()));
    out.words(rest);
}
