//! # Preorder of a binary tree in an array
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

use backtrack::Search;
use judge_io::Output;
use tree::Tree;

/// The walk starts above the root, at slot 0, so that entering the root is a choice like any other.
struct Walk {
    tree: Tree,
    slot: usize,
}

impl Search for Walk {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        !self.tree.has(2 * self.slot) && !self.tree.has(2 * self.slot + 1)
    }

    fn is_answer(&self) -> bool {
        self.slot > 0
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        (2 * self.slot).max(1)..2 * self.slot + 2
    }

    fn prune(&self, child: usize) -> bool {
        !self.tree.has(child)
    }

    fn choose(&mut self, child: usize) {
        self.slot = child;
    }

    fn undo(&mut self, child: usize) {
        self.slot = child / 2;
    }

    fn label(&self, child: usize) -> String {
        if self.tree.has(child) { self.tree.value(child).to_string() } else { "-".to_owned() }
    }

    fn why_cut(&self, child: usize) -> String {
        format!("slot {child} is empty")
    }
}

fn main() {
    let mut walk = Walk { tree: Tree::read(), slot: 0 };

    let mut out = Output::new();
    let mut separator = "";
    backtrack::each(&mut walk, |walk| {
        write!(out, "{separator}{}", walk.tree.value(walk.slot));
        separator = " ";
    });
    writeln!(out);
}
