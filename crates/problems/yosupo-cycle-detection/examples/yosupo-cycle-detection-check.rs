//! Accepts any closed walk that takes no edge twice, and -1 only if the graph has none.

#[path = "../../../libs/casegen/yosupo/checking.rs"]
mod checking;

use checking::{Graph, numbers};
use std::process::ExitCode;

/// Takes away vertices that no edge leads to. Only a cycle can keep any from going.
fn has_a_cycle(Graph { n, edges }: &Graph) -> bool {
    let (mut ends, mut incoming) = (vec![Vec::new(); *n], vec![0; *n]);
    for &(a, b) in edges {
        ends[a].push(b);
        incoming[b] += 1;
    }
    let mut free = Vec::from_iter((0..*n).filter(|&vertex| incoming[vertex] == 0));
    while let Some(vertex) = free.pop() {
        for &next in &ends[vertex] {
            incoming[next] -= 1;
            if incoming[next] == 0 {
                free.push(next);
            }
        }
    }
    incoming.iter().any(|&count| count > 0)
}

fn check(graph: &Graph, output: &str) -> Result<(), String> {
    if output.trim() == "-1" {
        return if has_a_cycle(graph) { Err("the graph has a cycle".into()) } else { Ok(()) };
    }
    let numbers = numbers(output).unwrap_or_default();
    let &[length @ (1..), ref cycle @ ..] = &numbers[..] else {
        return Err("the output must be -1, or a length from 1 up and the numbers of edges".into());
    };
    if output.trim().lines().any(|line| line.split_whitespace().count() != 1) {
        return Err("the judge wants one number on each line".into());
    }
    if cycle.len() != length {
        return Err(format!("{length} edges are announced, and {} follow", cycle.len()));
    }
    let mut is_listed = vec![false; graph.edges.len()];
    for &edge in cycle {
        if edge >= is_listed.len() || std::mem::replace(&mut is_listed[edge], true) {
            return Err(format!("edge {edge} is listed twice, or does not exist"));
        }
    }
    for (&edge, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        let (end, start) = (graph.edges[edge].1, graph.edges[next].0);
        if end != start {
            return Err(format!("edge {edge} ends at {end}, but edge {next} starts at {start}"));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    checking::run(|numbers| Graph::new(numbers, 500_000), check)
}
