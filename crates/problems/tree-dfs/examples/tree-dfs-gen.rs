//! A tree of up to SIZE slots, with a marker that is not always 0.

fn main() {
    let (mut rng, size) = casegen::start();
    let (m, empty) = (rng.usize(0..=size), rng.i64(-1..=1));

    // Slot 0 stands above the root.
    let mut slots = vec![empty + 1];
    for slot in 1..=m {
        slots.push(if slots[slot / 2] == empty { empty } else { rng.i64(-5..=5) });
    }
    println!("{m} {empty}");
    casegen::print_words(&slots[1..]);
}
