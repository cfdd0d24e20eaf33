//! # Library Checker: lowest common ancestors
//!
//! **Task.** For pairs of vertices of a rooted tree, find the lowest vertex that has both in its
//! subtree.
//!
//! **Input.** The numbers of vertices and of pairs, each up to 500,000. Then the parents of the
//! vertices from 1 on, each smaller than its child; the root is 0. Then the pairs.
//!
//! **Output.** That vertex for each pair, one a line.
//!
//! **Idea.** Let a clock tick whenever a call begins or ends. A vertex is above another exactly
//! when its call begins earlier and ends later, so two comparisons tell. To find the lowest vertex
//! that is above both, climb from one of them in jumps of halving length, and take each jump that
//! does not yet land above the other.
//!
//! **Tree.** The search tree is the tree itself. With the times of entering and leaving, for the
//! sample:
//!
//! ```text
//!          0 (1-10)
//!   1 (2-3)       2 (4-9)
//!           3 (5-6)     4 (7-8)
//! ```
//!
//! **Cost.** n calls, and then 19 steps for each vertex and for each pair.

use judge_io::{Output, within};
use proconio::input;

/// Room for a path of 500,000 calls. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 256 << 20;
/// Jumps of 2⁰ to 2¹⁸ steps add up to any depth under 2¹⁹ = 524,288.
const JUMPS: usize = 19;

struct Tree {
    children: Vec<Vec<usize>>,
    clock: usize,
    entered: Vec<usize>,
    left: Vec<usize>,
    /// `up[v][k]` is the vertex 2ᵏ steps above v, or the root if that is nearer.
    up: Vec<[usize; JUMPS]>,
}

impl Tree {
    // trace: graph self.children, at = vertex, values = self.entered
    // trace: hide parent, self.children, self.clock, self.entered, self.left, self.up
    fn visit(&mut self, vertex: usize, parent: usize) {
        self.clock += 1;
        self.entered[vertex] = self.clock;
        // A jump is two of half its length. The vertices above have theirs already.
        self.up[vertex][0] = parent;
        for k in 1..JUMPS {
            let halfway = self.up[vertex][k - 1];
            self.up[vertex][k] = self.up[halfway][k - 1];
        }
        // Branches: the children. The exit is the end of this loop.
        for index in 0..self.children[vertex].len() {
            let child = self.children[vertex][index];
            // trace: label {child}
            self.visit(child, vertex);
        }
        self.clock += 1;
        self.left[vertex] = self.clock;
    }

    /// Is `b` in the subtree of `a`?
    fn is_above(&self, a: usize, b: usize) -> bool {
        self.entered[a] <= self.entered[b] && self.left[b] <= self.left[a]
    }

    fn lowest_above_both(&self, mut a: usize, b: usize) -> usize {
        if self.is_above(a, b) {
            return a;
        }
        for k in (0..JUMPS).rev() {
            if !self.is_above(self.up[a][k], b) {
                a = self.up[a][k];
            }
        }
        // `a` is now the highest vertex on its way up that is not above `b`.
        self.up[a][0]
    }
}

fn solve() {
    input! { n: with within(2..=500_000), q: with within(1..=500_000) }
    let mut children = vec![Vec::new(); n];
    for child in 1..n {
        input! { parent: with within(0..=child - 1) }
        children[parent].push(child);
    }
    input! { pairs: with within(0..=n - 1).times(2 * q) }

    let up = vec![[0; JUMPS]; n];
    let mut tree = Tree { children, clock: 0, entered: vec![0; n], left: vec![0; n], up };
    tree.visit(0, 0);

    let mut out = Output::new();
    for pair in pairs.chunks(2) {
        writeln!(out, "{}", tree.lowest_above_both(pair[0], pair[1]));
    }
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the search does not panic");
}
