//! The definition: work out who can reach whom, and group the vertices that reach each other.

use judge_io::{Output, within};
use proconio::input;

fn main() {
    // The table has n × n entries.
    input! { n: with within(1..=5_000), m: with within(1..=500_000) }
    input! { ends: with within(0..=n - 1).times(2 * m) }

    let mut reaches = vec![vec![false; n]; n];
    for (start, reached) in reaches.iter_mut().enumerate() {
        reached[start] = true;
        while let Some(edge) = ends.chunks(2).find(|edge| reached[edge[0]] && !reached[edge[1]]) {
            reached[edge[1]] = true;
        }
    }
    let component = |a: usize| Vec::from_iter((0..n).filter(|&b| reaches[a][b] && reaches[b][a]));
    let mut components = Vec::from_iter((0..n).map(component));
    // An edge between two components leads to the one that has fewer vertices within its reach.
    components.sort_by_cached_key(|vertices| {
        (reaches[vertices[0]].iter().filter(|&&reached| !reached).count(), vertices[0])
    });
    components.dedup();

    let mut out = Output::new();
    writeln!(out, "{}", components.len());
    for component in components {
        write!(out, "{} ", component.len());
        out.words(component);
    }
}
