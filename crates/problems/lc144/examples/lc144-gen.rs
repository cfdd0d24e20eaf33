//! A tree of up to SIZE nodes, in level order.

fn main() {
    let (mut rng, size) = casegen::start();

    let mut items = Vec::new();
    let mut open_places = 1;
    while open_places > 0 && items.len() < size.min(100) {
        let is_node = rng.u8(..4) > 0;
        items.push(if is_node { rng.i32(-100..=100).to_string() } else { "null".to_owned() });
        open_places += if is_node { 1 } else { -1 };
    }
    println!("[{}]", items.join(","));
}
