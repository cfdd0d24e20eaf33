//! # Library Checker: what is left without the bridges
//!
//! **Task.** A bridge is an edge of an undirected graph whose ends have no other path between them.
//! Take away all the bridges, and list the connected parts that are left.
//!
//! **Input.** The numbers of vertices and of edges, each up to 200,000, and then each edge's two
//! ends, from 0. Edges may repeat, or join a vertex to itself.
//!
//! **Output.** The number of parts, and then each on a line, as its size and its vertices, in any
//! order.
//!
//! **Idea.** A vertex's low link is the earliest time of entering that its subtree reaches by one
//! edge outside the tree. If that is no earlier than its own, the edge that it came by is the only
//! way out: a bridge. Its part is then all of its subtree that is in no part yet.
//!
//! **Tree.** Each vertex hangs under the one from which it was first entered. Every other edge
//! joins a vertex to one above it. The search skips the edge that it came by, not the parent,
//! because a second edge to the parent is a way out.
//!
//! **Cost.** One call for each vertex, and two looks at each edge.

use judge_io::{Output, within};
use proconio::input;

/// Room for a path of 200,000 calls. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 256 << 20;

#[derive(Default)]
struct Search {
    clock: usize,
    /// 0 until the vertex is entered.
    entered: Vec<usize>,
    low: Vec<usize>,
    /// The vertices that are entered and in no component yet, in the order of entering.
    waiting: Vec<usize>,
    components: Vec<Vec<usize>>,
}

impl Search {
    /// `graph[v]` lists the edges at v, each as its other end and its number.
    // trace: graph graph, at = vertex, values = self.low
    // trace: hide graph, came_by, self.clock, self.entered, self.low, self.waiting
    fn visit(&mut self, graph: &[Vec<(usize, usize)>], vertex: usize, came_by: Option<usize>) {
        self.clock += 1;
        self.entered[vertex] = self.clock;
        self.low[vertex] = self.clock;
        let place = self.waiting.len();
        self.waiting.push(vertex);

        // Branches: the edges at this vertex. The exit is the end of this loop.
        for &(next, edge) in &graph[vertex] {
            // trace: label {next}
            // Prune: the edge that led here.
            if Some(edge) == came_by {
                continue;
            }
            // Prune: entered already.
            if self.entered[next] != 0 {
                self.low[vertex] = self.low[vertex].min(self.entered[next]);
                continue;
            }
            self.visit(graph, next, Some(edge));
            self.low[vertex] = self.low[vertex].min(self.low[next]);
        }

        // Nothing below leads above this vertex, so it is a start or came by a bridge.
        if self.low[vertex] == self.entered[vertex] {
            self.components.push(self.waiting.drain(place..).collect());
        }
    }
}

fn solve() {
    input! { n: with within(1..=200_000), m: with within(1..=200_000) }
    let mut graph = vec![Vec::new(); n];
    for edge in 0..m {
        input! { a: with within(0..=n - 1), b: with within(0..=n - 1) }
        graph[a].push((b, edge));
        graph[b].push((a, edge));
    }

    let mut search = Search { entered: vec![0; n], low: vec![0; n], ..Search::default() };
    for vertex in 0..n {
        if search.entered[vertex] == 0 {
            search.visit(&graph, vertex, None);
        }
    }

    let mut out = Output::new();
    writeln!(out, "{}", search.components.len());
    for component in search.components {
        write!(out, "{} ", component.len());
        out.words(component);
    }
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the search does not panic");
}
