//! A graph of up to SIZE vertices and edges, in a shape that SEED picks.

#[path = "../../../libs/casegen/yosupo/graphs.rs"]
mod graphs;

fn main() {
    let may_have_loops = true;
    graphs::print_graph(1..=500_000, may_have_loops);
}
