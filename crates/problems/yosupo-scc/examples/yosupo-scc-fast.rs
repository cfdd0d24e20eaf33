//! One search instead of two (Tarjan's, in Pearce's form), on an explicit stack and flat arrays.
//!
//! A vertex's `low` starts as its time of entering, and falls to the least of any open vertex that it
//! reaches. One whose `low` never falls closes a component: itself, and all that finished after it
//! was entered and is still open. Components close last first.
//!
//! The search waits for memory, so a vertex holds its first edge beside its `low`: one step down a
//! path then touches one place.

use judge_io::{Output, bad_input, quoted};

const NONE: u32 = u32::MAX;
const UNSEEN: u32 = 0;
const CLOSED: u32 = u32::MAX;

/// An edge's end, and the index of the next edge out of the same vertex.
#[derive(Clone, Copy)]
struct Edge {
    end: u32,
    next: u32,
}

const NO_EDGE: Edge = Edge { end: NONE, next: NONE };

#[derive(Clone, Copy)]
struct Vertex {
    /// The first edge that the search has not followed.
    edge: Edge,
    low: u32,
}

/// The vertices, and the edges that they do not hold themselves.
fn read_graph() -> (Vec<Vertex>, Vec<Edge>) {
    let text = std::io::read_to_string(std::io::stdin());
    let text = text.unwrap_or_else(|error| bad_input("text", error));
    let mut words = text.trim_start_matches('\u{feff}').split_ascii_whitespace();
    let mut read = |least: usize, most: usize| {
        let word = words.next();
        let number = word.and_then(|word| word.parse().ok()).filter(|n| (least..=most).contains(n));
        number.unwrap_or_else(|| {
            let found = word.map_or("the end of the input".into(), quoted);
            bad_input(format!("a number from {least} to {most}"), found)
        })
    };

    let (n, m) = (read(1, 500_000), read(1, 500_000));
    let mut vertices = vec![Vertex { edge: NO_EDGE, low: UNSEEN }; n];
    let mut edges = Vec::from_iter(
        (0..m).map(|_| Edge { next: read(0, n - 1) as u32, end: read(0, n - 1) as u32 }),
    );
    // Until here, `next` has held the edge's start. Linking apart from reading lets the waits overlap.
    for (index, edge) in (0..).zip(&mut edges) {
        let first = &mut vertices[edge.next as usize].edge;
        *edge = std::mem::replace(first, Edge { end: edge.end, next: index });
    }
    (vertices, edges)
}

fn main() {
    let (mut vertices, edges) = read_graph();

    // Each component's vertices and then its size, which backwards is the output.
    let mut closed: Vec<u32> = Vec::with_capacity(2 * vertices.len());
    let (mut count, mut clock) = (0, 0);
    // `path` holds the callers, each with its time of entering.
    let (mut path, mut open) = (Vec::new(), Vec::<u32>::new());
    for start in 0..vertices.len() {
        if vertices[start].low != UNSEEN {
            continue;
        }
        clock += 1;
        vertices[start].low = clock;
        let (mut here, mut entered) = (start, clock);
        loop {
            let Vertex { edge, low } = vertices[here];
            if edge.end != NONE {
                let reached = vertices[edge.end as usize].low;
                if reached == UNSEEN {
                    // Go deeper. The edge stays first, and is looked at again on the way back.
                    path.push((here as u32, entered));
                    clock += 1;
                    (here, entered) = (edge.end as usize, clock);
                    vertices[here].low = clock;
                } else {
                    vertices[here] =
                        Vertex { edge: edges[edge.next as usize], low: low.min(reached) };
                }
                continue;
            }

            open.push(here as u32);
            if low == entered {
                let before = closed.len();
                while let Some(&last) = open.last().filter(|&&v| vertices[v as usize].low >= low) {
                    open.pop();
                    vertices[last as usize].low = CLOSED;
                    closed.push(last);
                }
                closed.push((closed.len() - before) as u32);
                count += 1;
            }
            let Some(caller) = path.pop() else { break };
            (here, entered) = (caller.0 as usize, caller.1);
        }
    }

    let mut out = Output::new();
    writeln!(out, "{count}");
    let mut rest = &closed[..];
    while let Some(&size) = rest.last() {
        let (earlier, line) = rest.split_at(rest.len() - 1 - size as usize);
        out.numbers(line.iter().rev().copied());
        rest = earlier;
    }
}
