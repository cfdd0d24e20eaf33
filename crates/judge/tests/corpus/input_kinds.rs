// Input: 2 3 1 2 3 4 5 6 1 2 2 1 0 abc de -4 2.5 x 3 7 8 9
use proconio::input;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};

fn main() {
    input! {
        rows: usize,
        columns: usize,
        mut grid: [[i64; columns]; rows],
        edges: [(Usize1, Usize1); rows],
        shift: Isize1,
        word: Chars,
        raw: Bytes,
        (a, b): (i128, f64),
        letter: char,
        jagged: [u8],
    }
    grid[0].reverse();
    println!("{grid:?} {edges:?} {shift} {word:?} {raw:?} {a} {b} {letter} {jagged:?}");
}
