//! Up to SIZE letters from so few that they repeat, and a valid K.

fn main() {
    let (mut rng, size) = casegen::start();

    let (mut word, mut arrangements) = (String::new(), 1);
    for length in 1..=rng.usize(1..=size.min(8)) {
        let letter = rng.char('a'..='e');
        word.push(letter);
        // n! over the factorial of each letter's count, one letter at a time.
        arrangements = arrangements * length / word.matches(letter).count();
    }
    println!("{word} {}", rng.usize(1..=arrangements));
}
