//! # LeetCode 144: preorder of a binary tree
//!
//! **Idea.** The walk of `tree-dfs`, on nodes that point to their children. A node does not know
//! its parent, so the way back has to be remembered: that is the path, and `undo` pops it.
//!
//! **Tree.** The search tree is the tree itself. `[1,null,2,3]` gives `[1,2,3]`:
//!
//! ```text
//!   1
//!     2
//!    3
//! ```
//!
//! **Cost.** One visit to each node, and a path as long as the tree is deep.

use backtrack::Search;
use leetcode::TreeNode;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
enum Step {
    ToRoot,
    Left,
    Right,
}

struct Walk {
    root: Option<Rc<RefCell<TreeNode>>>,
    path: Vec<Rc<RefCell<TreeNode>>>,
}

impl Walk {
    fn node_at(&self, step: Step) -> Option<Rc<RefCell<TreeNode>>> {
        match step {
            Step::ToRoot => self.root.clone(),
            Step::Left => self.path.last()?.borrow().left.clone(),
            Step::Right => self.path.last()?.borrow().right.clone(),
        }
    }
}

impl Search for Walk {
    type Choice = Step;

    fn is_exit(&self) -> bool {
        self.branches().all(|step| self.prune(step))
    }

    fn is_answer(&self) -> bool {
        !self.path.is_empty()
    }

    fn branches(&self) -> impl Iterator<Item = Step> + 'static {
        let steps: &[Step] =
            if self.path.is_empty() { &[Step::ToRoot] } else { &[Step::Left, Step::Right] };
        steps.iter().copied()
    }

    fn prune(&self, step: Step) -> bool {
        self.node_at(step).is_none()
    }

    fn choose(&mut self, step: Step) {
        self.path.extend(self.node_at(step));
    }

    fn undo(&mut self, _: Step) {
        self.path.pop();
    }

    fn label(&self, step: Step) -> String {
        self.node_at(step).map_or("null".to_owned(), |node| node.borrow().val.to_string())
    }

    fn why_cut(&self, _: Step) -> String {
        "no child on this side".to_owned()
    }
}

struct Solution;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut preorder = Vec::new();
        backtrack::each(&mut Walk { root, path: Vec::new() }, |walk| {
            preorder.extend(walk.path.last().map(|node| node.borrow().val));
        });
        preorder
    }
}

fn main() {
    leetcode::run(|root| match Solution::preorder_traversal(root) {
        preorder if preorder.len() <= 100 => preorder,
        preorder => leetcode::bad_input("at most 100 nodes", preorder.len()),
    });
}
