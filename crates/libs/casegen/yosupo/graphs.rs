//! The generator that three `yosupo-` problems share. They include this file by its path.

use std::ops::RangeInclusive;

/// Prints a graph of up to SIZE vertices and edges, numbered at random. SEED modulo 6 picks its
/// shape: sparse, one path, one cycle, a star, dense with every edge leading the same way, or few
/// vertices with twice as many edges. Only with `loops` may an edge join a vertex to itself.
pub fn print_graph(sizes: RangeInclusive<usize>, loops: bool) {
    let (mut rng, size) = casegen::start();
    let (shape, size) = (rng.get_seed() % 6, size.clamp(*sizes.start(), *sizes.end()));
    let n = match shape {
        4 => (2.0 * size as f64).sqrt() as usize + 1,
        5 => size / 2 + 1,
        _ => size,
    };

    let mut edge = |i: usize| {
        let a = rng.usize(..n);
        let other = (a + rng.usize(1..n.max(2))) % n;
        match shape {
            1 | 2 => (i, (i + 1) % n),
            3 => (0, if loops { other } else { other.max(1) }),
            4 => (a.min(other), a.max(other)),
            _ => (a, if loops { rng.usize(..n) } else { other }),
        }
    };
    let m = if shape == 1 { (n - 1).max(1) } else { size };
    let mut edges: Vec<_> = (0..m).map(&mut edge).collect();
    rng.shuffle(&mut edges);

    let names = casegen::permutation(&mut rng, n);
    println!("{n} {m}");
    casegen::print_edges(edges.into_iter().map(|(a, b)| (names[a] - 1, names[b] - 1)));
}
