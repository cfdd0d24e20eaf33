//! # Luogu P1433: the shortest walk through all the points
//!
//! **Task.** Find the shortest walk that starts at the origin and visits some points of the plane.
//!
//! **Input.** n, up to 15, and then each point's x and y, real numbers from -200 to 200.
//!
//! **Output.** The walk's length, to two decimals.
//!
//! **Idea.** Keep the shortest whole walk found so far, and cut a branch that cannot beat it. Trying
//! the nearest point first finds a short walk early, which makes the cut sharp. The visited points
//! are the bits of one number, so that number can index a table: a walk that has seen the same
//! points as an earlier one, ends at the same point and is no shorter, is cut too.
//!
//! **Tree.** A level is a step, and a branch is a point that has not been visited.
//!
//! **Cost.** 15 points have 15! orders, over 10^12, but only 15 × 2^14 = 245,760 pairs of a set and
//! its last point. A pair is searched again only when a shorter walk reaches it.

use judge_io::{Output, within};
use proconio::input;

/// Point 0 is the origin. In a set of points, bit p stands for point p.
struct Walk {
    distance: Vec<Vec<f64>>,
    /// For each point, the others but the origin, nearest first.
    neighbours: Vec<Vec<usize>>,
    /// For each point, the shortest step that ends there, except from the origin.
    shortest_step: Vec<f64>,
    /// For each set and last point, the shortest walk so far.
    record: Vec<[f64; 16]>,
    best: f64,
}

impl Walk {
    /// Each point that is left needs a step, so the rest of the walk is `at_least` this long.
    // trace: hide self.distance, self.neighbours, self.shortest_step, self.record
    fn extend(&mut self, here: usize, visited: usize, length: f64, at_least: f64) {
        // Exit: every point is visited
        if visited.count_ones() as usize == self.distance.len() {
            // trace: answer
            self.best = length;
            return;
        }
        // Branches: the other points, nearest first.
        for index in 0..self.neighbours[here].len() {
            let next = self.neighbours[here][index];
            // trace: label {next}
            // Prune: visited already
            if visited >> next & 1 == 1 {
                continue;
            }
            // The call gets its own copies of these three, so there is nothing to undo.
            let visited = visited | 1 << next;
            let length = length + self.distance[here][next];
            let at_least = at_least - self.shortest_step[next];
            // Prune: the walk cannot beat the best so far.
            // trace: cut needs {length} + {at_least} or more, and the best is {self.best}
            if length + at_least >= self.best {
                continue;
            }
            // Prune: got here before by a walk as short
            if length >= self.record[visited][next] {
                continue;
            }
            self.record[visited][next] = length;
            self.extend(next, visited, length, at_least);
        }
    }
}

fn main() {
    input! { n: with within(1..=15), coordinates: with within(-200.0..=200.0_f64).times(2 * n) }

    let mut points = vec![(0.0, 0.0)];
    points.extend(coordinates.chunks(2).map(|pair| (pair[0], pair[1])));

    let (mut distance, mut neighbours, mut shortest_step) = (Vec::new(), Vec::new(), Vec::new());
    for (point, &(x, y)) in points.iter().enumerate() {
        let row: Vec<f64> = points.iter().map(|other| (x - other.0).hypot(y - other.1)).collect();
        let mut others: Vec<usize> = (1..=n).filter(|&other| other != point).collect();
        others.sort_by(|&a, &b| row[a].total_cmp(&row[b]));
        shortest_step.push(others.first().map_or(0.0, |&nearest| row[nearest]));
        neighbours.push(others);
        distance.push(row);
    }

    let record = vec![[f64::INFINITY; 16]; 1 << points.len()];
    let at_least = shortest_step[1..].iter().sum();
    let mut walk = Walk { distance, neighbours, shortest_step, record, best: f64::INFINITY };
    walk.extend(0, 1, 0.0, at_least);
    writeln!(Output::new(), "{:.2}", walk.best);
}
