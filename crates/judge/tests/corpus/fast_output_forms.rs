// Input: 4
use proconio::{fastout, input};

#[cfg_attr(not(debug_assertions), fastout)]
fn show(n: usize) {
    println!("{n}");
}

#[fastout]
fn main() {
    #![allow(non_snake_case)]
    input! { N: usize }
    show(N);
}
