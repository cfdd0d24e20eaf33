//! No recursion and no lists of neighbours: pluck leaves until one vertex is left.
//!
//! A vertex keeps only the XOR of its neighbours and of its edges' weights. Once it is a leaf, those
//! are its parent and the weight of the edge to it. A plucked vertex hands its heaviest path down to
//! its parent, as a returning call does, and the heaviest two that meet there make a candidate.

use judge_io::{Output, bad_input, quoted};

const NONE: u32 = u32::MAX;

#[derive(Clone)]
struct Vertex {
    degree: u32,
    neighbours: u32,
    weights: u32,
    /// The heaviest path down starts with this child, and weighs `depth`.
    child: u32,
    depth: u64,
}

impl Vertex {
    /// Adds an edge to the XORs, or takes it out again.
    fn toggle(&mut self, neighbour: usize, weight: u32) {
        self.neighbours ^= neighbour as u32;
        self.weights ^= weight;
    }
}

fn read_tree() -> Vec<Vertex> {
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

    let n = read(1, 500_000);
    let mut tree = vec![Vertex { degree: 0, neighbours: 0, weights: 0, child: NONE, depth: 0 }; n];
    for _ in 1..n {
        let (a, b, weight) = (read(0, n - 1), read(0, n - 1), read(1, 1_000_000_000) as u32);
        for (vertex, neighbour) in [(a, b), (b, a)] {
            tree[vertex].degree += 1;
            tree[vertex].toggle(neighbour, weight);
        }
    }
    tree
}

fn main() {
    let mut tree = read_tree();

    // The best path weighs `heaviest`, and goes down both ways from `top`.
    let (mut heaviest, mut top, mut sides) = (0, 0, [NONE; 2]);
    let mut edges_left = tree.len() - 1;
    for mut leaf in 0..tree.len() {
        while tree[leaf].degree == 1 {
            let Vertex { neighbours: above, weights: weight, depth, .. } = tree[leaf];
            tree[leaf].degree = 0;
            edges_left -= 1;

            let (parent, depth) = (&mut tree[above as usize], depth + u64::from(weight));
            parent.degree -= 1;
            parent.toggle(leaf, weight);
            if parent.depth + depth > heaviest {
                (heaviest, top, sides) = (parent.depth + depth, above, [parent.child, leaf as u32]);
            }
            if depth > parent.depth {
                (parent.depth, parent.child) = (depth, leaf as u32);
            }
            leaf = above as usize;
        }
    }
    if edges_left > 0 {
        bad_input("a tree", "a cycle");
    }

    let mut path = vec![top];
    for mut vertex in sides {
        path.reverse();
        while vertex != NONE {
            path.push(vertex);
            vertex = tree[vertex as usize].child;
        }
    }
    let mut out = Output::new();
    writeln!(out, "{heaviest} {}", path.len());
    out.numbers(path);
}
