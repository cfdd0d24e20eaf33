//! The same preorder without recursion. The stack holds the path from the root, which is what the
//! call stack holds in the recursive walk: `2 3 7 4` at the sample's first dead end.

#[path = "../src/tree.rs"]
mod tree;

use judge_io::Output;
use tree::Tree;

fn main() {
    let tree = Tree::read();

    let mut preorder = Vec::new();
    // Each entry is a node's children that are still to be tried. The first offers only the root.
    let mut stack = Vec::new();
    stack.push(1..2);
    // trace: hide preorder
    while let Some(untried) = stack.last_mut() {
        match untried.find(|&child| tree.has(child)) {
            Some(child) => {
                preorder.push(tree.value(child));
                // trace: label {tree.value(child)}
                stack.push(2 * child..2 * child + 2);
            }
            None => drop(stack.pop()),
        }
    }
    Output::new().words(preorder);
}
