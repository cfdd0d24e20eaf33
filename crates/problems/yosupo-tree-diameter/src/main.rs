//! # Library Checker: the longest path in a tree
//!
//! **Task.** Find a path of the greatest weight in a tree whose edges have weights.
//!
//! **Input.** n, up to 500,000, and then n - 1 edges, each as its two ends, from 0, and a weight
//! from 1 to 10⁹.
//!
//! **Output.** The path's weight and its number of vertices. Then those vertices in order. Any such
//! path is right.
//!
//! **Idea.** A call returns the heaviest path down from its vertex, which it makes from the best
//! that its children return. The vertex farthest from any start is one end of a longest path, so a
//! second search from there finds the whole of it.
//!
//! **Tree.** The search tree is the tree itself, hung from the start. It has no cycle, so the only
//! visited neighbour is the parent, and passing that along replaces the marks.
//!
//! **Cost.** Two searches of n calls each. A path is moved up to the caller, and never copied.

use judge_io::{Output, bad_input, within};
use proconio::input;

/// Room for a path of 500,000 calls. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 256 << 20;

/// The heaviest path down from `vertex`, as its weight and its vertices from the far end up.
/// `tree[v]` lists the neighbours of v, each with the weight of the edge to it.
// trace: graph tree, at = vertex
// trace: hide tree
fn farthest(tree: &[Vec<(usize, u64)>], vertex: usize, parent: usize) -> (u64, Vec<usize>) {
    let (mut best, mut path) = (0, Vec::new());
    // Branches: the neighbours. The exit is the end of this loop.
    for &(next, weight) in &tree[vertex] {
        // trace: label {next}
        // Prune: the parent.
        if next == parent {
            continue;
        }
        let (below, path_below) = farthest(tree, next, vertex);
        if weight + below > best {
            (best, path) = (weight + below, path_below);
        }
    }
    path.push(vertex);
    (best, path)
}

/// n - 1 edges that join all n vertices have no cycle, round which the search would run for ever.
fn check_connected(tree: &[Vec<(usize, u64)>]) {
    let (mut reached, mut waiting) = (vec![false; tree.len()], vec![0]);
    while let Some(vertex) = waiting.pop() {
        if !reached[vertex] {
            reached[vertex] = true;
            waiting.extend(tree[vertex].iter().map(|&(next, _)| next));
        }
    }
    if let Some(vertex) = reached.iter().position(|&reached| !reached) {
        bad_input("a tree", format!("no path from vertex 0 to vertex {vertex}"));
    }
}

fn solve() {
    input! { n: with within(1..=500_000) }
    let mut tree = vec![Vec::new(); n];
    for _ in 1..n {
        input! { a: with within(0..=n - 1), b: with within(0..=n - 1) }
        input! { weight: with within(1..=1_000_000_000) }
        tree[a].push((b, weight));
        tree[b].push((a, weight));
    }
    check_connected(&tree);

    // The start has no parent, so it stands in as its own.
    let end = farthest(&tree, 0, 0).1[0];
    let (weight, path) = farthest(&tree, end, end);

    let mut out = Output::new();
    writeln!(out, "{weight} {}", path.len());
    out.words(path);
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the search does not panic");
}
