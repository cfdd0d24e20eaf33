//! Breadth first, with no estimate: list the boards one move away, then two, and remember them all.

use judge_io::{bad_input, letters};
use proconio::input;
use std::collections::{HashSet, VecDeque};

fn main() {
    input! { puzzle: with letters(9..=9, "012345678") }

    let start: [u8; 9] = std::array::from_fn(|cell| puzzle[cell]);
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        if &board == b"123804765" {
            return println!("{moves}");
        }
        let across = [0, 1, 3, 4, 6, 7].map(|cell| (cell, cell + 1));
        let down = [0, 1, 2, 3, 4, 5].map(|cell| (cell, cell + 3));
        for (a, b) in across.into_iter().chain(down) {
            let mut next = board;
            next.swap(a, b);
            if (board[a] == b'0' || board[b] == b'0') && seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    bad_input("a puzzle that can be solved", "one that no moves turn into 123804765");
}
