//! No search of our own: itertools has the permutations, in the order that the judge wants.

use itertools::Itertools;
use judge_io::{Output, within};
use proconio::input;

fn main() {
    input! { n: with within(0..=9) }

    let mut out = Output::new();
    for order in (1..=n).permutations(n) {
        // `format` gives each number the width.
        writeln!(out, "{:5}", order.iter().format(""));
    }
}
