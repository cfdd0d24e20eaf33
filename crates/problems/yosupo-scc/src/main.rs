//! # Library Checker: strongly connected components
//!
//! **Task.** Split a directed graph into components, the largest groups in which every vertex can
//! reach every other. List them so that no edge leads to an earlier one.
//!
//! **Input.** The numbers of vertices and of edges, each up to 500,000, and then each edge's start
//! and end, from 0.
//!
//! **Output.** The number of components, and then each on a line, as its size and its vertices. Any
//! order that fits is right.
//!
//! **Idea.** Note the order in which the calls finish. If an edge leads from one component to
//! another, the first finishes later, so the vertex that finishes last is in a component that no
//! edge enters. Following the edges backwards from it reaches that component and no more. Then do
//! the same from the last vertex that is left. This is Kosaraju's algorithm.
//!
//! **Tree.** Each vertex hangs under the one from which it was first entered. In the second round,
//! each tree is one component.
//!
//! **Cost.** Two rounds, each with one call for each vertex and one look at each edge.

use judge_io::{Output, within};
use proconio::input;

/// Room for a path of 500,000 calls. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 256 << 20;

/// Visits all that can be reached from `vertex` and is not yet `seen`, and adds it to `finished`.
// trace: graph graph, at = vertex, directed = true
// trace: hide graph, seen
fn visit(graph: &[Vec<usize>], vertex: usize, seen: &mut [bool], finished: &mut Vec<usize>) {
    seen[vertex] = true;
    // Branches: the edges out of this vertex. The exit is the end of this loop.
    for &next in &graph[vertex] {
        // trace: label {next}
        // Prune: seen already.
        if seen[next] {
            continue;
        }
        visit(graph, next, seen, finished);
    }
    finished.push(vertex);
}

fn solve() {
    input! { n: with within(1..=500_000), m: with within(1..=500_000) }
    let (mut forwards, mut backwards) = (vec![Vec::new(); n], vec![Vec::new(); n]);
    for _ in 0..m {
        input! { a: with within(0..=n - 1), b: with within(0..=n - 1) }
        forwards[a].push(b);
        backwards[b].push(a);
    }

    let (mut seen, mut finished) = (vec![false; n], Vec::new());
    for vertex in 0..n {
        if !seen[vertex] {
            visit(&forwards, vertex, &mut seen, &mut finished);
        }
    }

    seen.fill(false);
    let mut components = Vec::new();
    for &vertex in finished.iter().rev() {
        if !seen[vertex] {
            let mut component = Vec::new();
            visit(&backwards, vertex, &mut seen, &mut component);
            components.push(component);
        }
    }

    let mut out = Output::new();
    writeln!(out, "{}", components.len());
    for component in components {
        write!(out, "{} ", component.len());
        out.words(component);
    }
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the search does not panic");
}
