//! A tree of SIZE vertices, and SIZE pairs. SEED modulo 5 picks its shape: random, one path, a star,
//! binary, or a few long paths that interleave.

fn main() {
    let (mut rng, size) = casegen::start();
    let (shape, n) = (rng.get_seed() % 5, size.clamp(2, 500_000));
    println!("{n} {n}");
    casegen::print_words((1..n).map(|child| match shape {
        0 => rng.usize(..child),
        1 => child - 1,
        2 => 0,
        3 => (child - 1) / 2,
        _ => child.saturating_sub(3),
    }));
    casegen::print_edges((0..n).map(|_| {
        let a = rng.usize(..n);
        let b = (a + rng.usize(1..n)) % n;
        (a.min(b), a.max(b))
    }));
}
