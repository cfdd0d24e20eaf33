//! # Luogu B3642: preorder, inorder and postorder
//!
//! **Task.** List the nodes of a binary tree in preorder, inorder and postorder.
//!
//! **Input.** n, up to 1,000,000, and then the left and the right child of each of the nodes 1 to
//! n. 0 is no child, and node 1 is the root.
//!
//! **Output.** The three orders, a line each.
//!
//! **Idea.** One walk passes each node three times: on the way in, between its two subtrees, and
//! on the way out. Those are the three orders. A chain of a million nodes means a million calls at
//! once, which overflows the usual stack of 1 to 8 MiB. So the walk gets a thread with a larger one.
//!
//! **Tree.** The search tree is the tree itself. For the sample:
//!
//! ```text
//!        1
//!     2     7
//!   4     6
//!    3     5
//! ```
//!
//! **Cost.** One call for each of the n nodes.

use judge_io::{Output, bad_input, within};
use proconio::input;

/// Room for a million calls of `visit`. Stack that is never reached costs no memory.
const STACK_BYTES: usize = 100 << 20;

#[derive(Default)]
struct Walk {
    /// Each node's left and right child. Node 0 stands for no node.
    children: Vec<(u32, u32)>,
    preorder: Vec<u32>,
    inorder: Vec<u32>,
    postorder: Vec<u32>,
}

impl Walk {
    // trace: label {node}
    // trace: answer
    // trace: hide self.children, self.preorder, self.inorder, self.postorder
    fn visit(&mut self, node: u32) {
        self.preorder.push(node);
        // Branches: the two children. A missing one is pruned, so a leaf is the exit.
        let (left, right) = self.children[node as usize];
        // trace: cut no left child
        if left != 0 {
            // Choose by passing the child on. Returning is the undo.
            self.visit(left);
        }
        self.inorder.push(node);
        // trace: cut no right child
        if right != 0 {
            self.visit(right);
        }
        self.postorder.push(node);
    }
}

/// With one parent each, no node can be entered twice, so the walk is sure to end.
fn check_parents(children: &[(u32, u32)]) {
    let mut has_parent = vec![false; children.len()];
    has_parent[1] = true;
    for &(left, right) in children {
        for child in [left as usize, right as usize] {
            if child != 0 && has_parent[child] {
                bad_input("a tree with root 1", format!("one parent too many for node {child}"));
            }
            has_parent[child] = true;
        }
    }
}

fn solve() {
    input! { n: with within(1..=1_000_000_u32) }
    let mut children = vec![(0, 0)];
    for _ in 0..n {
        input! { left: with within(0..=n), right: with within(0..=n) }
        children.push((left, right));
    }
    check_parents(&children);

    let mut walk = Walk { children, ..Walk::default() };
    walk.visit(1);
    if walk.preorder.len() < n as usize {
        bad_input(format!("{n} nodes under root 1"), walk.preorder.len());
    }

    let mut out = Output::new();
    for order in [walk.preorder, walk.inorder, walk.postorder] {
        out.numbers(order);
    }
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve);
    thread.expect("there is room for the stack").join().expect("the walk does not panic");
}
