//! The same list from itertools.

use itertools::Itertools;
use judge_io::{Output, input};

fn main() {
    input! { n: usize, r: usize }

    let mut out = Output::new();
    for combination in (1..=n).combinations(r) {
        writeln!(out, "{}", combination.iter().map(|number| format!("{number:3}")).format(""));
    }
}
