//! The start of a generator, which `judge stress` calls as `GENERATOR SEED SIZE`.
//!
//! ```no_run
//! let (mut rng, size) = casegen::start();
//! println!("{size}");
//! casegen::print_words((0..size).map(|_| rng.i32(-9..=9)));
//! ```

use std::fmt::Display;

pub use fastrand::Rng;

/// A random source seeded by the first argument, and the second argument, which is at least 1.
pub fn start() -> (Rng, usize) {
    let arguments: Vec<Option<u64>> =
        std::env::args_os().skip(1).map(|text| text.to_str()?.parse().ok()).collect();
    let [Some(seed), Some(size @ 1..)] = arguments[..] else {
        eprintln!("a generator takes two numbers, a seed and a size from 1 up, such as: 42 5");
        std::process::exit(2)
    };
    (Rng::with_seed(seed), size as usize)
}

/// Prints one line of values with a space between them.
pub fn print_words(values: impl IntoIterator<Item = impl Display>) {
    let words: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    println!("{}", words.join(" "));
}
