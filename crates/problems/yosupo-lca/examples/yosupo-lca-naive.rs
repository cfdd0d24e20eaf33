//! The definition: list each vertex's ancestors from the bottom up, and take the first that both have.

use judge_io::{Output, within};
use proconio::input;

fn main() {
    input! { n: with within(2..=500_000), q: with within(1..=500_000) }
    let mut parents = vec![None];
    for child in 1..n {
        input! { parent: with within(0..=child - 1) }
        parents.push(Some(parent));
    }
    input! { pairs: with within(0..=n - 1).times(2 * q) }

    let ancestors = |vertex: usize| std::iter::successors(Some(vertex), |&below| parents[below]);
    let mut out = Output::new();
    for pair in pairs.chunks(2) {
        let common = ancestors(pair[0]).find(|&a| ancestors(pair[1]).any(|b| a == b));
        writeln!(out, "{}", common.expect("the root is above both"));
    }
}
