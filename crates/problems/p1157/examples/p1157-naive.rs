//! The same list from itertools.

use itertools::Itertools;
use judge_io::{Output, within};
use proconio::input;

fn main() {
    input! { n: with within(0..=20), r: with within(0..=n) }

    let mut out = Output::new();
    for combination in (1..=n).combinations(r) {
        writeln!(out, "{:3}", combination.iter().format(""));
    }
}
