//! A board with up to SIZE reserved squares.

fn main() {
    let (mut rng, size) = casegen::start();

    let mut board = [['.'; 8]; 8];
    for _ in 0..rng.usize(0..=size.min(24)) {
        board[rng.usize(..8)][rng.usize(..8)] = '*';
    }
    println!("{}", board.map(String::from_iter).join("\n"));
}
