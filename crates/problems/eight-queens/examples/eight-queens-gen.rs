//! A few cases, each with an n that the naive solution can manage.

fn main() {
    let (mut rng, size) = casegen::start();
    for _ in 0..rng.usize(1..=size.min(3)) {
        println!("{}", rng.usize(0..=size.min(7)));
    }
}
