//! # Preorder of a binary tree in an array
//!
//! **Task.** List a binary tree's values: first a node, then all on its left, then all on its
//! right.
//!
//! **Input.** The number of slots m, the value that marks an empty slot, and the m slots. Slot 1 is
//! the root, and the children of slot i are slots 2i and 2i + 1.
//!
//! **Output.** The values in that order, on one line.
//!
//! **Idea.** Report a node, then walk its left subtree, then its right one. This is depth-first
//! search at its plainest: the search tree is the tree itself, and every node is an answer.
//!
//! **Tree.** The slots `2 3 5 7 8 6 1 4 0 0 9`, where 0 is empty, give `2 3 7 4 8 9 5 6 1`:
//!
//! ```text
//!           2
//!       3       5
//!     7   8   6   1
//!    4     9
//! ```
//!
//! **Cost.** One visit to each of the m slots. Heap order keeps the depth at log₂ m, 24 at most,
//! so recursion is safe.

mod tree;

use itertools::Itertools;
use judge_io::Output;
use tree::Tree;

const ROOT: usize = 1;

/// Adds to `preorder` the subtree at `slot`, which is not empty.
// trace: label {tree.value(slot)}
// trace: answer
// trace: hide tree, preorder
fn visit(tree: &Tree, slot: usize, preorder: &mut Vec<i64>) {
    preorder.push(tree.value(slot));

    // Branches: the left child, then the right one. The exit is the end of this loop.
    for child in [2 * slot, 2 * slot + 1] {
        // trace: label slot {child}
        // Prune: the slot is empty.
        if !tree.has(child) {
            continue;
        }
        // Choose by passing the child on. This call keeps its own `slot`, so returning is the undo.
        visit(tree, child, preorder);
    }
}

fn main() {
    let tree = Tree::read();

    let mut preorder = Vec::new();
    if tree.has(ROOT) {
        visit(&tree, ROOT, &mut preorder);
    }
    writeln!(Output::new(), "{}", preorder.iter().format(" "));
}
