//! Breadth first, with nothing to undo: keep every unfinished path whole, and extend them all.

use itertools::iproduct;
use judge_io::within;
use proconio::input;

type Cell = (u32, u32);

fn main() {
    input! { rows: with within(1..=5), columns: with within(1..=5), t: with within(0..=25) }
    input! { start: (u32, u32), goal: (u32, u32), obstacles: [(u32, u32); t] }

    let free: Vec<Cell> =
        iproduct!(1..=rows, 1..=columns).filter(|cell| !obstacles.contains(cell)).collect();
    let touch = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
    let mut paths =
        std::collections::VecDeque::from_iter(free.contains(&start).then(|| vec![start]));
    let mut count = 0;
    while let Some(path) = paths.pop_front() {
        let last = path[path.len() - 1];
        if last == goal {
            count += 1;
            continue;
        }
        let steps = free.iter().filter(|&&cell| touch(last, cell) && !path.contains(&cell));
        paths.extend(steps.map(|&cell| [&path[..], &[cell]].concat()));
    }
    println!("{count}");
}
