//! An n of up to SIZE, and any r.

fn main() {
    let (mut rng, size) = casegen::start();
    let n = rng.usize(1..=size.min(14));
    println!("{n} {}", rng.usize(0..=n));
}
