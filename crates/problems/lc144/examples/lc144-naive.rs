//! The definition as it is written: the root, then the left preorder, then the right one.

use leetcode::TreeNode;
use std::cell::RefCell;
use std::rc::Rc;

fn preorder(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let Some(node) = root else { return Vec::new() };
    let node = node.borrow();
    [vec![node.val], preorder(node.left.clone()), preorder(node.right.clone())].concat()
}

fn main() {
    leetcode::run(preorder);
}
