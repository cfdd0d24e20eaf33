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
//! **Cost.** One visit to each of the n nodes. Reading and printing take longer than the walk.

use backtrack::Search;
use judge_io::{Output, bad_input, input, within};

struct Walk {
    /// Each node's left and right child, or 0. Node 0 stands above the root.
    children: Vec<[u32; 2]>,
    path: Vec<u32>,
    preorder: Vec<u32>,
    inorder: Vec<u32>,
    postorder: Vec<u32>,
}

impl Walk {
    fn here(&self) -> [u32; 2] {
        self.children[*self.path.last().unwrap_or(&0) as usize]
    }
}

impl Search for Walk {
    type Choice = u32;

    fn is_exit(&self) -> bool {
        self.here() == [0, 0]
    }

    fn is_answer(&self) -> bool {
        !self.path.is_empty()
    }

    fn branches(&self) -> impl Iterator<Item = u32> + 'static {
        self.here().into_iter().filter(|&child| child != 0)
    }

    fn choose(&mut self, node: u32) {
        self.path.push(node);
        self.preorder.push(node);
        if self.here()[0] == 0 {
            self.inorder.push(node);
        }
    }

    // Coming back from a left child is the moment between the parent's subtrees.
    fn undo(&mut self, node: u32) {
        self.path.pop();
        self.postorder.push(node);
        if self.here()[0] == node {
            self.inorder.extend(self.path.last());
        }
    }
}

/// With one parent each, no node can be entered twice, so the walk is sure to end.
fn read_children() -> Vec<[u32; 2]> {
    input! { n: with within(1..=1_000_000), children: with within(0..=n).times(2 * n as usize) }

    let mut has_parent = vec![false; n as usize + 1];
    for &child in children.iter().filter(|&&child| child != 0) {
        if child == 1 || std::mem::replace(&mut has_parent[child as usize], true) {
            bad_input("a tree with root 1", format!("one parent too many for node {child}"));
        }
    }
    [[1, 0]].into_iter().chain(children.chunks(2).map(|pair| [pair[0], pair[1]])).collect()
}

fn main() {
    let children = read_children();
    let n = children.len() - 1;

    let mut walk =
        Walk { children, path: vec![], preorder: vec![], inorder: vec![], postorder: vec![] };
    backtrack::each_deep(&mut walk, |_| {});
    if walk.preorder.len() < n {
        bad_input(format!("{n} nodes under root 1"), walk.preorder.len());
    }

    let mut out = Output::new();
    for order in [walk.preorder, walk.inorder, walk.postorder] {
        out.words(order);
    }
}
