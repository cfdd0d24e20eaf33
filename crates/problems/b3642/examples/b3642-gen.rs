//! A tree of SIZE nodes, numbered at random.

fn main() {
    let (mut rng, size) = casegen::start();
    let mut nodes: Vec<usize> = (2..=size.min(1_000_000)).collect();
    rng.shuffle(&mut nodes);

    let mut children = vec![[0, 0]; nodes.len() + 1];
    let mut open_places = vec![(1, 0), (1, 1)];
    for node in nodes {
        let (parent, side) = open_places.swap_remove(rng.usize(..open_places.len()));
        children[parent - 1][side] = node;
        open_places.extend([(node, 0), (node, 1)]);
    }
    let lines: Vec<String> =
        children.iter().map(|[left, right]| format!("{left} {right}")).collect();
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
