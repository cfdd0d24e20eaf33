// Input: 4
use proconio::{fastout, input};

#[fastout]
fn triangle(n: usize) -> usize {
    for row in 1..=n {
        print!("{}", "*".repeat(row));
        println!();
        if row == 3 {
            return row;
        }
    }
    0
}

#[proconio::fastout]
fn main() {
    input! { n: usize }
    let stopped = triangle(n);
    println!("{stopped} of {}", n);
}
