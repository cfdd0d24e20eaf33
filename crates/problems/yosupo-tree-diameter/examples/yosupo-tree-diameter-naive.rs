//! The definition: measure the path between every two vertices, and keep the heaviest.

use judge_io::{Output, bad_input, within};
use proconio::input;

fn main() {
    input! { n: with within(1..=500_000) }
    let mut tree = vec![Vec::new(); n];
    for _ in 1..n {
        input! { a: with within(0..=n - 1), b: with within(0..=n - 1) }
        input! { weight: with within(1..=1_000_000_000_u64) }
        tree[a].push((b, weight));
        tree[b].push((a, weight));
    }

    let mut heaviest = (0, vec![0]);
    for start in 0..n {
        let (mut reached, mut paths) = (vec![false; n], vec![(0, vec![start])]);
        while let Some((total, path)) = paths.pop() {
            let end = path[path.len() - 1];
            reached[end] = true;
            for &(next, weight) in tree[end].iter().filter(|edge| !reached[edge.0]) {
                paths.push((total + weight, [&path[..], &[next]].concat()));
            }
            heaviest = heaviest.max((total, path));
        }
        if reached.contains(&false) {
            bad_input("a tree", "vertices with no path between them");
        }
    }
    let mut out = Output::new();
    writeln!(out, "{} {}", heaviest.0, heaviest.1.len());
    out.words(heaviest.1);
}
