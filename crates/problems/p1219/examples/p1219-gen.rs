//! An n that the textbook recursion can manage.

fn main() {
    let (mut rng, size) = casegen::start();
    println!("{}", rng.usize(1..=size.min(12)));
}
