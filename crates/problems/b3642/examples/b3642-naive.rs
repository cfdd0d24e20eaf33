//! Three plain recursions. Right for any tree, but a long chain overflows a small stack.

use judge_io::{Output, input};

/// `place` says where a node goes: 0 before its subtrees, 1 between them and 2 after them.
fn order(children: &[(usize, usize)], node: usize, place: usize) -> Vec<usize> {
    if node == 0 {
        return Vec::new();
    }
    let (left, right) = children[node - 1];
    let mut parts = vec![order(children, left, place), order(children, right, place)];
    parts.insert(place, vec![node]);
    parts.concat()
}

fn main() {
    input! { n: usize, children: [(usize, usize); n] }

    let mut out = Output::new();
    for place in 0..3 {
        out.words(order(&children, 1, place));
    }
}
