//! Up to SIZE values, either so small that sums repeat or as large as is allowed.

fn main() {
    let (mut rng, size) = casegen::start();
    let n = rng.usize(2..=size.clamp(2, 12));
    let largest = if rng.bool() { 5 } else { 5_000_000 };
    println!("{n} {}", rng.usize(1..n));
    casegen::print_words((0..n).map(|_| rng.u32(1..=largest)));
}
