//! An n that the naive solution can manage.

fn main() {
    let (mut rng, size) = casegen::start();
    println!("{}", rng.usize(0..=size.min(7)));
}
