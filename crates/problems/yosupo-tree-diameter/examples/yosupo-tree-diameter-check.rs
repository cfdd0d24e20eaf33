//! Accepts any path of the tree that has the stated weight, if no path is heavier.

#[path = "../../../libs/casegen/yosupo/checking.rs"]
mod checking;

use checking::numbers;
use std::process::ExitCode;

struct Tree {
    /// Each vertex's neighbours, with the weights of the edges to them.
    neighbours: Vec<Vec<(usize, usize)>>,
    diameter: usize,
}

impl Tree {
    fn new(numbers: &[usize]) -> Option<Self> {
        let &[n @ 1..=500_000, ref edges @ ..] = numbers else { return None };
        let mut neighbours = vec![Vec::new(); n];
        for edge in edges.get(..3 * (n - 1))?.chunks(3) {
            let &[a, b, weight @ 1..=1_000_000_000] = edge else { return None };
            neighbours.get_mut(a)?.push((b, weight));
            neighbours.get_mut(b)?.push((a, weight));
        }

        // Breadth first, as a vertex, its parent and the weight between them.
        let (mut order, mut reached) = (vec![(0, 0, 0)], vec![false; n]);
        reached[0] = true;
        for index in 0..n {
            let (vertex, ..) = *order.get(index)?;
            for &(next, weight) in &neighbours[vertex] {
                if !std::mem::replace(&mut reached[next], true) {
                    order.push((next, vertex, weight));
                }
            }
        }
        // Every path has a highest vertex, from which it goes down at most two ways.
        let (mut down, mut diameter) = (vec![0; n], 0);
        for &(vertex, parent, weight) in order[1..].iter().rev() {
            diameter = diameter.max(down[parent] + weight + down[vertex]);
            down[parent] = usize::max(down[parent], weight + down[vertex]);
        }
        Some(Self { neighbours, diameter })
    }
}

fn check(Tree { neighbours, diameter }: &Tree, output: &str) -> Result<(), String> {
    let numbers = numbers(output).ok_or("the output must hold only numbers")?;
    let &[stated, count @ (1..), ref path @ ..] = &numbers[..] else {
        return Err("the output must start with a weight and a number of vertices from 1 up".into());
    };
    if path.len() != count {
        return Err(format!("{count} vertices are announced, and {} follow", path.len()));
    }
    let mut is_listed = vec![false; neighbours.len()];
    for &vertex in path {
        if vertex >= neighbours.len() || std::mem::replace(&mut is_listed[vertex], true) {
            return Err(format!("vertex {vertex} is listed twice, or does not exist"));
        }
    }
    let mut weight = 0;
    for step in path.windows(2) {
        let edge = neighbours[step[0]].iter().find(|edge| edge.0 == step[1]);
        weight += edge.ok_or_else(|| format!("no edge joins {} and {}", step[0], step[1]))?.1;
    }
    if weight != stated {
        return Err(format!("the path weighs {weight}, not {stated}"));
    }
    if weight != *diameter {
        return Err(format!("the path weighs {weight}, and the heaviest {diameter}"));
    }
    Ok(())
}

fn main() -> ExitCode {
    checking::run(Tree::new, check)
}
