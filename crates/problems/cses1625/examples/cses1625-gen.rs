//! A random path through every cell, with up to SIZE of its steps hidden.

fn main() {
    let (mut rng, size) = casegen::start();

    // Start from a snake. Joining the path's end to a neighbour, and reversing what follows that
    // neighbour, gives another path through every cell.
    let mut cells: Vec<(i32, i32)> =
        (0..49).map(|i| (i / 7, if i / 7 % 2 == 0 { i % 7 } else { 6 - i % 7 })).collect();
    let mut turns = 0;
    while turns < 300 || cells[48] != (6, 0) {
        let (at, end) = (rng.usize(..47), cells[48]);
        if (cells[at].0 - end.0).abs() + (cells[at].1 - end.1).abs() == 1 {
            cells[at + 1..].reverse();
            turns += 1;
        }
    }

    let letter = |pair: &[(i32, i32)]| match (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1) {
        (1, _) => 'D',
        (-1, _) => 'U',
        (_, -1) => 'L',
        _ => 'R',
    };
    let mut pattern: Vec<char> = cells.windows(2).map(letter).collect();
    for _ in 0..size.min(32) {
        pattern[rng.usize(..48)] = '?';
    }
    println!("{}", String::from_iter(pattern));
}
