// Input: 5
//! A crate's own documentation.
#![allow(non_snake_case)]
#![deny(unused)]

use proconio::{self as io, input};

fn main() {
    input! { N: u64 }
    println!("{} {}", N * N, io::is_stdin_empty());
}
