//! Up to SIZE values from a range so narrow that they repeat.

use itertools::Itertools;

fn main() {
    let (mut rng, size) = casegen::start();
    let length = rng.usize(1..=size.min(7));
    println!("[{}]", (0..length).map(|_| rng.i32(-2..=2)).join(","));
}
