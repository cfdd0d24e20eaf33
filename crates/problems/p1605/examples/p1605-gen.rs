//! A grid of up to SIZE × SIZE cells. An obstacle may stand on the goal, but not on the start.

fn main() {
    let (mut rng, size) = casegen::start();
    let (rows, columns) = (rng.usize(1..=size.min(5)), rng.usize(1..=size.min(5)));
    let tries = rng.usize(0..=rows * columns / 4);

    let mut cell = || format!("{} {}", rng.usize(1..=rows), rng.usize(1..=columns));
    let (start, goal) = (cell(), cell());
    let obstacles: Vec<String> = (0..tries).map(|_| cell()).filter(|cell| *cell != start).collect();
    println!("{rows} {columns} {}\n{start} {goal}\n{}", obstacles.len(), obstacles.join("\n"));
}
