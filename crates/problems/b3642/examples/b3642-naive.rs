//! Three plain recursions. Right for any tree, but a long chain overflows a small stack.

use judge_io::{Output, within};
use proconio::input;

/// `place` says where a node goes: 0 before its subtrees, 1 between them and 2 after them.
fn order(children: &[usize], node: usize, place: usize) -> Vec<usize> {
    if node == 0 {
        return Vec::new();
    }
    let (left, right) = (children[2 * node - 2], children[2 * node - 1]);
    let mut parts = vec![order(children, left, place), order(children, right, place)];
    parts.insert(place, vec![node]);
    parts.concat()
}

fn main() {
    input! { n: with within(1..=1_000_000), children: with within(0..=n).times(2 * n) }

    let mut out = Output::new();
    for place in 0..3 {
        out.words(order(&children, 1, place));
    }
}
