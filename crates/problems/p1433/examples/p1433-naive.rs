//! Measure the walk in every order, with no bound.

use judge_io::within;
use proconio::input;

type Point = (f64, f64);

fn shortest(points: &[Point], here: Point, visited: usize) -> f64 {
    if visited.count_ones() as usize == points.len() {
        // trace: answer
        return 0.0;
    }
    let mut best = f64::INFINITY;
    for (index, &next) in points.iter().enumerate() {
        // trace: label {index + 1}
        // visited already
        if visited >> index & 1 == 1 {
            continue;
        }
        let step = ((here.0 - next.0).powi(2) + (here.1 - next.1).powi(2)).sqrt();
        best = best.min(step + shortest(points, next, visited | 1 << index));
    }
    best
}

fn main() {
    input! { n: with within(1..=15), coordinates: with within(-200.0..=200.0_f64).times(2 * n) }

    let points: Vec<Point> = coordinates.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    println!("{:.2}", shortest(&points, (0.0, 0.0), 0));
}
