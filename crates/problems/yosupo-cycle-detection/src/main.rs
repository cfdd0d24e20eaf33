//! # Library Checker: a cycle in a directed graph
//!
//! **Task.** Find a cycle in a directed graph.
//!
//! **Input.** The numbers of vertices and of edges, each up to 500,000, and then each edge's start
//! and end. Vertices and edges count from 0.
//!
//! **Output.** -1 if there is no cycle. Otherwise its number of edges, and then those edges'
//! numbers in order, one a line, none twice. Any cycle is right.
//!
//! **Idea.** One mark is not enough, because two paths may meet without making a cycle. So a vertex
//! has three colours: white before its call, grey during it, and black after it. The grey vertices
//! are the path, and an edge back to one of them closes a cycle.
//!
//! **Tree.** Each vertex hangs under the one from which it was first entered. An edge to a black
//! vertex is cut: all that can be reached from there has been searched, and held no cycle.
//!
//! **Cost.** At most one call for each vertex, and one look at each edge.

use judge_io::{Output, within};
use proconio::input;

/// Room for a path of 500,000 calls. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Colour {
    White,
    Grey,
    Black,
}

/// Returns the edges of a cycle that can be reached from `vertex`. `graph[v]` lists the edges out of
/// v, each as its end and its number. `path` holds the steps so far, each as its start and its edge.
// trace: graph graph, at = vertex, directed = true
// trace: hide graph, colours, path
fn find_cycle(
    graph: &[Vec<(usize, usize)>],
    vertex: usize,
    colours: &mut [Colour],
    path: &mut Vec<(usize, usize)>,
) -> Option<Vec<usize>> {
    // Exit: back on the path.
    if colours[vertex] == Colour::Grey {
        // trace: answer
        // The steps since the path left this vertex are a cycle.
        let cycle = path.iter().skip_while(|&&(start, _)| start != vertex);
        return Some(cycle.map(|&(_, edge)| edge).collect());
    }
    colours[vertex] = Colour::Grey;
    // Branches: the edges out of this vertex.
    for &(next, edge) in &graph[vertex] {
        // trace: label {next}
        // Prune: searched already.
        if colours[next] == Colour::Black {
            continue;
        }
        // Choose, go deeper, and undo.
        path.push((vertex, edge));
        // One cycle is enough.
        if let Some(cycle) = find_cycle(graph, next, colours, path) {
            return Some(cycle);
        }
        path.pop();
    }
    colours[vertex] = Colour::Black;
    None
}

fn solve() {
    input! { n: with within(2..=500_000), m: with within(1..=500_000) }
    let mut graph = vec![Vec::new(); n];
    for edge in 0..m {
        input! { a: with within(0..=n - 1), b: with within(0..=n - 1) }
        graph[a].push((b, edge));
    }

    let mut out = Output::new();
    let mut colours = vec![Colour::White; n];
    for start in 0..n {
        if colours[start] != Colour::White {
            continue;
        }
        if let Some(cycle) = find_cycle(&graph, start, &mut colours, &mut Vec::new()) {
            writeln!(out, "{}", cycle.len());
            for edge in cycle {
                writeln!(out, "{edge}");
            }
            return;
        }
    }
    writeln!(out, "-1");
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the search does not panic");
}
