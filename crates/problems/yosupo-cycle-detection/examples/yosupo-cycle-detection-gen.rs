//! A graph of up to SIZE vertices and edges, in a shape that SEED picks.

#[path = "../../../libs/casegen/yosupo/graphs.rs"]
mod graphs;

fn main() {
    let may_have_loops = false;
    graphs::print_graph(2..=500_000, may_have_loops);
}
