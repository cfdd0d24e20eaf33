//! Accepts the right parts in any order. It finds them with no depth-first search: each edge outside
//! a spanning forest closes a cycle, and a cycle's vertices are in one part.

#[path = "../../../libs/casegen/yosupo/checking.rs"]
mod checking;

use checking::{Graph, components};
use std::process::ExitCode;

/// The highest vertex that is known to be in the same part.
fn top(merged: &mut [usize], mut vertex: usize) -> usize {
    while merged[vertex] != vertex {
        merged[vertex] = merged[merged[vertex]];
        vertex = merged[vertex];
    }
    vertex
}

/// For each vertex, the highest vertex of its part.
fn tops(&Graph { n, ref edges }: &Graph) -> Vec<usize> {
    let mut edges_at = vec![Vec::new(); n];
    for (edge, &(a, b)) in edges.iter().enumerate() {
        edges_at[a].push((b, edge));
        edges_at[b].push((a, edge));
    }
    let (mut parent, mut depth, mut in_forest) = (vec![0; n], vec![0; n], vec![false; edges.len()]);
    for root in 0..n {
        let mut waiting = Vec::from_iter((depth[root] == 0).then_some(root));
        depth[root] = depth[root].max(1);
        while let Some(vertex) = waiting.pop() {
            for &(next, edge) in &edges_at[vertex] {
                if depth[next] == 0 {
                    (parent[next], depth[next], in_forest[edge]) =
                        (vertex, depth[vertex] + 1, true);
                    waiting.push(next);
                }
            }
        }
    }

    let mut merged = Vec::from_iter(0..n);
    for (&(a, b), _) in edges.iter().zip(in_forest).filter(|(_, in_forest)| !in_forest) {
        loop {
            let (a, b) = (top(&mut merged, a), top(&mut merged, b));
            if a == b {
                break;
            }
            let lower = if depth[a] > depth[b] { a } else { b };
            merged[lower] = parent[lower];
        }
    }
    (0..n).map(|vertex| top(&mut merged, vertex)).collect()
}

fn check(graph: &Graph, output: &str) -> Result<(), String> {
    let tops = tops(graph);
    let mut first_with_top = vec![None; graph.n];
    for component in components(graph.n, output)? {
        let first = component[0];
        if let Some(other) = component.iter().find(|&&vertex| tops[vertex] != tops[first]) {
            return Err(format!("{first} and {other} are not connected without the bridges"));
        }
        if let Some(other) = first_with_top[tops[first]].replace(first) {
            return Err(format!("{other} and {first} are apart, but no bridge separates them"));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    checking::run(|numbers| Graph::new(numbers, 200_000), check)
}
