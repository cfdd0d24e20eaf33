//! Places a graph's vertices. A small tree hangs from its root. Anything else is laid out by stress
//! majorisation, which makes distances on the sheet follow those in the graph.
//!
//! Only arithmetic and square roots are used, so every machine draws the same picture.

use super::list::Graph;
use super::point::Point;
use crate::tools::draw::layout;

const EDGE_LENGTH: f64 = 76.0;
/// The least distance between two centres.
pub const SPACING: f64 = 48.0;
/// A tree that is wider or taller than this is folded like any other graph.
const TREE_SIZE: f64 = 720.0;
/// The parts of a graph stand in rows of about this width.
const ROW_WIDTH: f64 = 480.0;
const ATTEMPTS: u32 = 8;
const SWEEPS: usize = 80;

/// The centres, from the origin. A tree's root is the first of its vertices in `roots`.
pub fn centres(graph: &Graph, roots: &[usize]) -> Vec<Point> {
    let count = graph.names.len();
    let mut near = vec![Vec::new(); count];
    for &[from, to] in graph.edges.iter().map(|edge| &edge.ends) {
        near[from].push(to);
        near[to].push(from);
    }
    for (vertex, list) in near.iter_mut().enumerate() {
        list.sort_unstable();
        list.dedup();
        list.retain(|&other| other != vertex);
    }

    let (mut centres, mut is_placed) = (vec![Point::default(); count], vec![false; count]);
    let (mut corner, mut floor) = (Point::default(), 0.0_f64);
    for root in roots.iter().copied().chain(0..count) {
        let (mut members, mut parents) = (Vec::new(), Vec::new());
        let mut waiting = vec![(root, None)];
        while let Some((vertex, parent)) = waiting.pop() {
            if !std::mem::replace(&mut is_placed[vertex], true) {
                waiting.extend(near[vertex].iter().rev().map(|&next| (next, Some(members.len()))));
                members.push(vertex);
                parents.push(parent);
            }
        }
        if members.is_empty() {
            continue;
        }
        let pairs = (0..members.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let edges: Vec<_> =
            pairs.filter(|&[a, b]| near[members[a]].contains(&members[b])).collect();
        let tree = (edges.len() < members.len()).then(|| hanging(&parents)).flatten();
        let points = tree.unwrap_or_else(|| relaxed(members.len(), &edges));
        let (least, most) = Point::bounds(points.iter().copied());
        if corner.x > 0.0 && corner.x + most.x - least.x > ROW_WIDTH {
            corner = Point { x: 0.0, y: floor + EDGE_LENGTH };
        }
        for (vertex, point) in members.into_iter().zip(points) {
            centres[vertex] = (corner + point - least).round();
        }
        floor = floor.max(corner.y + most.y - least.y);
        corner.x += most.x - least.x + EDGE_LENGTH;
    }
    centres
}

fn hanging(parents: &[Option<usize>]) -> Option<Vec<Point>> {
    let across = layout::centres(parents, &vec![SPACING; parents.len()], 4.0, f64::INFINITY);
    let mut points: Vec<Point> = Vec::new();
    for (x, parent) in across.into_iter().zip(parents) {
        points.push(Point { x, y: parent.map_or(0.0, |at| points[at].y + 0.85 * EDGE_LENGTH) });
    }
    points.iter().all(|point| point.x.max(point.y) <= TREE_SIZE).then_some(points)
}

/// Of several attempts on a connected graph, the one with the fewest crossings and the least stress.
fn relaxed(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let mut steps = vec![vec![f64::INFINITY; count]; count];
    edges.iter().for_each(|&[a, b]| (steps[a][b], steps[b][a]) = (1.0, 1.0));
    for via in 0..count {
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
            steps[a][b] = steps[a][b].min(steps[a][via] + steps[via][b]);
        }
    }
    let attempts = (1..=ATTEMPTS).map(|seed| {
        let (points, stress) = attempt(&steps, seed);
        let line = |&[a, b]: &[usize; 2]| [points[a], points[b]];
        let pairs =
            edges.iter().enumerate().flat_map(|(at, a)| edges[..at].iter().map(move |b| (a, b)));
        let crossings = pairs.filter(|(a, b)| Point::lines_cross(line(a), line(b))).count();
        (crossings as f64 + stress, points)
    });
    let best = attempts.min_by(|a, b| a.0.total_cmp(&b.0));
    level(spread(best.map(|(_, points)| points).unwrap_or_default()))
}

fn attempt(steps: &[Vec<f64>], mut seed: u32) -> (Vec<Point>, f64) {
    let mut random = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(seed >> 16) / 200.0
    };
    let mut points: Vec<Point> = steps.iter().map(|_| Point { x: random(), y: random() }).collect();
    let mut stress = 0.0;
    for _ in 0..SWEEPS {
        stress = 0.0;
        for a in 0..points.len() {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for b in (0..points.len()).filter(|&b| b != a) {
                // Growing slower than the steps, it curls a long path up.
                let wanted = EDGE_LENGTH * steps[a][b].min(2.5 * steps[a][b].sqrt());
                let (apart, weight) = (points[a] - points[b], 1.0 / (wanted * wanted));
                let length = apart.length();
                sum = sum + (points[b] + apart * (wanted / length)) * weight;
                weights += weight;
                stress += weight * (length - wanted) * (length - wanted);
            }
            points[a] = sum * (1.0 / weights);
        }
    }
    (points, stress)
}

/// Pushes apart the vertices that a dense graph crowds together.
fn spread(mut points: Vec<Point>) -> Vec<Point> {
    for _ in 0..SWEEPS {
        for (a, b) in (0..points.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let apart = points[a] - points[b];
            if apart.length() < SPACING {
                let push = apart.unit() * ((SPACING + 2.0 - apart.length()) / 2.0);
                (points[a], points[b]) = (points[a] + push, points[b] - push);
            }
        }
    }
    points
}

/// Turns the picture so that its longest reach is level, with the first vertex on the left.
fn level(points: Vec<Point>) -> Vec<Point> {
    let reaches =
        points.iter().enumerate().flat_map(|(at, &b)| points[..at].iter().map(move |&a| b - a));
    let longest = reaches.max_by(|a, b| a.length().total_cmp(&b.length()));
    let along = longest.unwrap_or_default().unit();
    let ahead: f64 = points.iter().map(|&point| (point - points[0]).dot(along)).sum();
    let along = along * ahead.signum();
    points.iter().map(|point| Point { x: point.dot(along), y: point.dot(along.normal()) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(list: &[Vec<usize>]) -> Vec<Point> {
        centres(&Graph::read(&format!("{list:?}"), &[(None, "0")], None).unwrap(), &[0])
    }

    #[test]
    fn no_two_vertices_of_a_random_graph_touch() {
        for (seed, count) in [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 20, 60].into_iter().enumerate() {
            let mut rng = fastrand::Rng::with_seed(seed as u64);
            let row = |_| (0..rng.usize(..seed / 2 + 2)).map(|_| rng.usize(..count)).collect();
            let points = placed(&(0..count).map(row).collect::<Vec<_>>());
            for (a, b) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
                assert!((points[a] - points[b]).length() > SPACING - 6.0, "seed {seed}: {a}, {b}");
            }
        }
    }

    #[test]
    fn a_graph_and_its_reverse_lie_alike() {
        let forward = placed(&[vec![1], vec![2], vec![0, 3], vec![]]);
        assert_eq!(forward, placed(&[vec![2], vec![0], vec![1], vec![2]]));
    }
}
