//! A tree of SIZE vertices. SEED modulo 4 picks its shape: random, one path, a star, or binary.
//! The weights are so small that many paths tie, or as large as is allowed.

fn main() {
    let (mut rng, size) = casegen::start();
    let n = size.min(500_000);
    let edges = match rng.get_seed() % 4 {
        0 => casegen::tree(&mut rng, n),
        1 => casegen::path(&mut rng, n),
        2 => casegen::star(&mut rng, n),
        _ => (2..=n).map(|vertex| (vertex / 2, vertex)).collect(),
    };
    let heaviest = if n < 100 && rng.bool() { 2 } else { 1_000_000_000 };
    println!("{n}");
    let line = |(a, b): casegen::Edge| format!("{} {} {}", a - 1, b - 1, rng.u32(1..=heaviest));
    casegen::print_lines(edges.into_iter().map(line));
}
