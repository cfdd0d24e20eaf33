//! The definition: take each edge away in turn, and see whether its ends stay connected.

use judge_io::{Output, within};
use proconio::input;

/// For each vertex, the least vertex that it is connected to.
fn least_connected(n: usize, edges: &[&[usize]]) -> Vec<usize> {
    let mut least = Vec::from_iter(0..n);
    for edge in edges {
        let (a, b) = (least[edge[0]], least[edge[1]]);
        least.iter_mut().filter(|name| **name == a.max(b)).for_each(|name| *name = a.min(b));
    }
    least
}

fn main() {
    input! { n: with within(1..=200_000), m: with within(1..=200_000) }
    input! { ends: with within(0..=n - 1).times(2 * m) }
    let edges = Vec::from_iter(ends.chunks(2));

    let is_bridge = |i: usize| {
        let least = least_connected(n, &[&edges[..i], &edges[i + 1..]].concat());
        least[edges[i][0]] != least[edges[i][1]]
    };
    let kept = Vec::from_iter((0..m).filter(|&i| !is_bridge(i)).map(|i| edges[i]));
    let mut components = vec![Vec::new(); n];
    for (vertex, least) in least_connected(n, &kept).into_iter().enumerate() {
        components[least].push(vertex);
    }
    components.retain(|component| !component.is_empty());

    let mut out = Output::new();
    writeln!(out, "{}", components.len());
    for component in components {
        write!(out, "{} ", component.len());
        out.words(component);
    }
}
