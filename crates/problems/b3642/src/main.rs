//! # Luogu B3642: preorder, inorder and postorder
//!
//! **Idea.** One walk passes each node three times: on the way in, between its two subtrees, and
//! on the way out. Those are the three orders. A chain of a million nodes would overflow the call
//! stack, so `each_deep` keeps the path on the heap.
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
//! **Cost.** One visit to each of the n nodes. In a large tree most visits miss the processor's
//! cache, which can cost more than all the reading and printing.

use backtrack::Search;
use judge_io::{Output, bad_input, input, within};

const LEFT: u8 = 0;
const RIGHT: u8 = 1;

#[derive(Default)]
struct Walk {
    /// Node k's left and right child stand at 2k - 2 and 2k - 1, with 0 for none.
    children: Vec<u32>,
    path: Vec<u32>,
    preorder: Vec<u32>,
    inorder: Vec<u32>,
    postorder: Vec<u32>,
}

impl Walk {
    /// The walk starts above the tree, with the root on its right.
    fn child(&self, side: u8) -> u32 {
        self.path
            .last()
            .map_or(side.into(), |&node| self.children[2 * node as usize - 2 + side as usize])
    }
}

impl Search for Walk {
    type Choice = u8;

    fn is_exit(&self) -> bool {
        self.child(LEFT) == 0 && self.child(RIGHT) == 0
    }

    fn is_answer(&self) -> bool {
        !self.path.is_empty()
    }

    // Decided now, so that the way back need not fetch this node from memory again.
    fn branches(&self) -> impl Iterator<Item = u8> + 'static {
        let first = if self.child(LEFT) == 0 { RIGHT } else { LEFT };
        let last = if self.child(RIGHT) == 0 { LEFT } else { RIGHT };
        first..=last
    }

    fn choose(&mut self, side: u8) {
        let node = self.child(side);
        self.path.push(node);
        self.preorder.push(node);
        if self.child(LEFT) == 0 {
            self.inorder.push(node);
        }
    }

    // Coming back from the left is the moment between the parent's subtrees.
    fn undo(&mut self, side: u8) {
        self.postorder.extend(self.path.pop());
        if side == LEFT {
            self.inorder.extend(self.path.last());
        }
    }

    fn label(&self, side: u8) -> String {
        self.child(side).to_string()
    }
}

fn main() {
    input! { n: with within(1..=1_000_000), children: with within(0..=n as u32).times(2 * n) }

    // With one parent each, no node can be entered twice, so the walk is sure to end.
    let mut has_parent = vec![false; n + 1];
    for &child in children.iter().filter(|&&child| child != 0) {
        if child == 1 || std::mem::replace(&mut has_parent[child as usize], true) {
            bad_input("a tree with root 1", format!("one parent too many for node {child}"));
        }
    }

    let mut walk = Walk { children, ..Walk::default() };
    backtrack::each_deep(&mut walk, |_| {});
    if walk.preorder.len() < n {
        bad_input(format!("{n} nodes under root 1"), walk.preorder.len());
    }

    let mut out = Output::new();
    for order in [walk.preorder, walk.inorder, walk.postorder] {
        out.numbers(order);
    }
}
