//! No recursion, no table of jumps and no loop for a pair: the method of Schieber and Vishkin.
//!
//! Number the vertices from 1 in the order of entering. A vertex's label is the number in its
//! subtree that ends in the most binary zeros, and the label's lowest 1 is its level. Vertices with
//! one label form a chain, and on the way up each new chain has a higher level. Labels nest as the
//! nodes of a perfect binary tree do, so a few bit operations find the lowest chain above both
//! vertices, and where each of them joins it.
//!
//! A parent is smaller than its child, so a loop down the numbers does the work of leaving calls,
//! and a loop up them that of entering.

use judge_io::{Output, bad_input, quoted};

#[derive(Clone, Copy)]
struct Vertex {
    label: u32,
    /// One bit for each chain between the vertex and the root.
    levels: u32,
}

struct Tree {
    vertices: Vec<Vertex>,
    /// For each label, the parent of its chain's top.
    above: Vec<u32>,
}

/// A mask of the highest 1 in `bits` and all the places over it.
fn from_highest(bits: u32) -> u32 {
    u32::MAX << bits.ilog2()
}

impl Tree {
    fn new(parents: &[u32]) -> Self {
        let n = parents.len();
        let mut sizes = vec![1; n];
        for child in (1..n).rev() {
            sizes[parents[child] as usize] += sizes[child];
        }

        let mut vertices = vec![Vertex { label: 0, levels: 0 }; n];
        let mut above = vec![0; n + 1];
        // The last number that is given out in each vertex's subtree so far.
        let mut given = vec![0_u32; n];
        for (vertex, &parent) in parents.iter().enumerate() {
            let (before, over) = (given[parent as usize], vertices[parent as usize]);
            let last = before + sizes[vertex];
            given[parent as usize] = last;
            given[vertex] = before + 1;

            let label = last & from_highest(before ^ last);
            vertices[vertex] = Vertex { label, levels: over.levels | 1 << label.trailing_zeros() };
            if label != over.label {
                above[label as usize] = parent;
            }
        }
        Self { vertices, above }
    }

    fn lowest_above_both(&self, a: u32, b: u32) -> u32 {
        let (of_a, of_b) = (self.vertices[a as usize], self.vertices[b as usize]);
        let shared = of_a.levels & of_b.levels & from_highest((of_a.label ^ of_b.label) | 1);
        // The highest chain that is not shared hangs from the lowest that is.
        let joins_at = |vertex: u32, Vertex { label, levels }: Vertex| match levels ^ shared {
            0 => vertex,
            own => self.above[(label & from_highest(own) | 1 << own.ilog2()) as usize],
        };
        joins_at(a, of_a).min(joins_at(b, of_b))
    }
}

/// Each vertex's parent, and the pairs.
fn read_input() -> (Vec<u32>, Vec<u32>) {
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

    let (n, q) = (read(2, 500_000), read(1, 500_000));
    let parents =
        (0..n).map(|child| if child == 0 { 0 } else { read(0, child - 1) as u32 }).collect();
    (parents, (0..2 * q).map(|_| read(0, n - 1) as u32).collect())
}

fn main() {
    let (parents, pairs) = read_input();
    let tree = Tree::new(&parents);
    // Answering apart from writing lets the waits for memory overlap.
    let answers = pairs.chunks_exact(2).map(|pair| tree.lowest_above_both(pair[0], pair[1]));
    let mut out = Output::new();
    for answer in Vec::from_iter(answers) {
        out.numbers([answer]);
    }
}
