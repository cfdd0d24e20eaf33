//! Up to SIZE letters from so few that they repeat.

fn main() {
    let (mut rng, size) = casegen::start();
    let length = rng.usize(1..=size.min(7));
    println!("{}", (0..length).map(|_| rng.char('v'..='z')).collect::<String>());
}
