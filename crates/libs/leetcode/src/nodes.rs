//! The node types that the site supplies, and their array forms.

use crate::Json;
use serde_json::Value;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// What the console's stack is sure to hold, if they form a chain.
const MOST_NODES: usize = 1_000_000;

fn nodes(value: &Value) -> Option<&Vec<Value>> {
    value
        .as_array()
        .filter(|items| items.iter().filter(|item| !item.is_null()).count() <= MOST_NODES)
}

pub(crate) type List = Option<Box<ListNode>>;
pub(crate) type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}

impl Json for List {
    fn expected() -> String {
        "a list such as [1,2,3], of a million nodes at most".to_owned()
    }

    fn from_json(value: &Value) -> Option<Self> {
        let values: Vec<i32> = nodes(value)?.iter().map(i32::from_json).collect::<Option<_>>()?;
        Some(values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next }))))
    }

    fn write_json(&self, out: &mut String) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.next.as_deref());
        nodes.map(|node| node.val).collect::<Vec<_>>().write_json(out);
    }
}

/// Level order, where the children of a `null` are left out.
impl Json for Tree {
    fn expected() -> String {
        "a tree in level order such as [1,null,2,3], with a parent for every value and a million at most".to_owned()
    }

    fn from_json(value: &Value) -> Option<Self> {
        let mut root = None;
        // The open places, in level order: a parent, and whether the place is its left one.
        let mut places: VecDeque<(Rc<RefCell<TreeNode>>, bool)> = VecDeque::new();
        for (index, item) in nodes(value)?.iter().enumerate() {
            let place = places.pop_front();
            if item.is_null() {
                continue;
            }
            let node = Rc::new(RefCell::new(TreeNode::new(i32::from_json(item)?)));
            places.extend([(node.clone(), true), (node.clone(), false)]);
            match place {
                Some((parent, true)) => parent.borrow_mut().left = Some(node),
                Some((parent, false)) => parent.borrow_mut().right = Some(node),
                None if index == 0 => root = Some(node),
                None => return None,
            }
        }
        Some(root)
    }

    fn write_json(&self, out: &mut String) {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(place) = queue.pop_front() {
            items.push(place.map(|node| {
                let node = node.borrow();
                queue.extend([node.left.clone(), node.right.clone()]);
                node.val
            }));
        }
        while items.last() == Some(&None) {
            items.pop();
        }
        out.push_str(&Value::from(items).to_string());
    }
}
