//! # LeetCode 144: preorder of a binary tree
//!
//! **Task.** List a binary tree's values: first a node, then all on its left, then all on its
//! right.
//!
//! **Input.** The tree, of up to 100 nodes, level by level with `null` for a gap: `[1,null,2,3]`.
//!
//! **Output.** An array of the values in that order.
//!
//! **Idea.** The walk of `tree-dfs`, on nodes that point to their children. A node does not know
//! its parent, and need not: the calls that have not yet returned are the way back.
//!
//! **Tree.** The search tree is the tree itself. `[1,null,2,3]` gives `[1,2,3]`:
//!
//! ```text
//!   1
//!     2
//!    3
//! ```
//!
//! **Cost.** One call for each node. The tree has at most 100, so the recursion is never deep.

use leetcode::TreeNode;
use std::cell::RefCell;
use std::rc::Rc;

/// Adds the values of the subtree at `node` to `preorder`.
// trace: label {node.val}
// trace: answer
// trace: hide node
fn visit(node: &TreeNode, preorder: &mut Vec<i32>) {
    preorder.push(node.val);

    // Branches: the left side, then the right one. The exit is the end of this loop.
    for side in [&node.left, &node.right] {
        // trace: label null
        // Prune: no child on this side.
        let Some(child) = side else { continue };
        // Choose by passing the child on. This call keeps its own `node`, so returning is the undo.
        visit(&child.borrow(), preorder);
    }
}

struct Solution;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut preorder = Vec::new();
        if let Some(root) = root {
            visit(&root.borrow(), &mut preorder);
        }
        preorder
    }
}

/// Counts the nodes with a loop, since a tree that is too large may be too deep for `visit`.
fn size(root: &Option<Rc<RefCell<TreeNode>>>) -> usize {
    let (mut count, mut waiting) = (0, Vec::from_iter(root.clone()));
    while let Some(node) = waiting.pop() {
        count += 1;
        waiting.extend(node.borrow().left.clone());
        waiting.extend(node.borrow().right.clone());
    }
    count
}

fn main() {
    leetcode::run(|root| match size(&root) {
        0..=100 => Solution::preorder_traversal(root),
        nodes => leetcode::bad_input("at most 100 nodes", nodes),
    });
}
