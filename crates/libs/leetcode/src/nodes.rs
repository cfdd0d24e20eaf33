//! The node types that the site supplies, and their array forms.

use crate::Json;
use crate::json::Value;
use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// What the console's stack is sure to hold, if they form a chain.
const MOST_NODES: usize = 1_000_000;

/// The nodes' values, with `None` for a `null`.
fn items(value: Value) -> Option<Vec<Option<i32>>> {
    let items: Vec<Option<i32>> = value.try_into().ok()?;
    (items.iter().flatten().count() <= MOST_NODES).then_some(items)
}

fn write_items(items: &[Option<i32>], out: &mut String) {
    *out += &nojson::Json(items).to_string();
}

/// Defines `ListNode` and `TreeNode` here, as the site does in a submission's file. Unlike with
/// the ones that this crate exports, you can then write `impl Ord for ListNode`.
#[macro_export]
macro_rules! nodes {
    () => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct ListNode {
            pub val: i32,
            pub next: Option<Box<ListNode>>,
        }

        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
            pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
        }

        #[allow(dead_code)]
        impl ListNode {
            pub fn new(val: i32) -> Self {
                Self { val, next: None }
            }
        }

        #[allow(dead_code)]
        impl TreeNode {
            pub fn new(val: i32) -> Self {
                Self { val, left: None, right: None }
            }
        }

        impl $crate::List for ListNode {
            fn join(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }
            fn split(&self) -> (i32, Option<&Self>) {
                (self.val, self.next.as_deref())
            }
        }

        impl $crate::Tree for TreeNode {
            fn leaf(val: i32) -> Self {
                Self::new(val)
            }
            fn parts(&mut self) -> (i32, [&mut Option<std::rc::Rc<std::cell::RefCell<Self>>>; 2]) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
    };
}

nodes!();

/// How the console builds and reads a `ListNode`, wherever [`nodes!`] defined it.
pub trait List: Sized + 'static {
    fn join(val: i32, next: Option<Box<Self>>) -> Self;
    fn split(&self) -> (i32, Option<&Self>);
}

/// The same for a `TreeNode`.
pub trait Tree: Sized + 'static {
    fn leaf(val: i32) -> Self;
    fn parts(&mut self) -> (i32, [&mut Option<Rc<RefCell<Self>>>; 2]);
}

impl<N: List> Json for Option<Box<N>> {
    fn expected() -> String {
        "a list such as [1,2,3], of a million nodes at most".to_owned()
    }

    fn from_json(value: Value) -> Option<Self> {
        let values: Vec<i32> = items(value)?.into_iter().collect::<Option<_>>()?;
        Some(values.into_iter().rfold(None, |next, val| Some(Box::new(N::join(val, next)))))
    }

    fn write_json(&self, out: &mut String) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.split().1);
        nodes.map(|node| node.split().0).collect::<Vec<_>>().write_json(out);
    }
}

/// Level order, where the children of a `null` are left out.
impl<N: Tree> Json for Option<Rc<RefCell<N>>> {
    fn expected() -> String {
        "a tree in level order such as [1,null,2,3], with a parent for every value and a million at most; or the value of a node of an earlier tree".to_owned()
    }

    fn from_json(value: Value) -> Option<Self> {
        let mut root = None;
        // The open places, in level order: a parent, and 0 for its left or 1 for its right.
        let mut places: VecDeque<(Rc<RefCell<N>>, usize)> = VecDeque::new();
        for (index, item) in items(value)?.into_iter().enumerate() {
            let place = places.pop_front();
            let Some(val) = item else { continue };
            let node = Rc::new(RefCell::new(N::leaf(val)));
            places.extend([(node.clone(), 0), (node.clone(), 1)]);
            match place {
                Some((parent, side)) => *parent.borrow_mut().parts().1[side] = Some(node),
                None if index == 0 => root = Some(node),
                None => return None,
            }
        }
        Some(root)
    }

    fn from_argument(value: Value, tree: &mut Option<Box<dyn Any>>) -> Option<Self> {
        if value.kind().is_array() {
            let root = Self::from_json(value)?;
            tree.get_or_insert_with(|| Box::new(root.clone()));
            return Some(root);
        }
        let root = tree.as_ref()?.downcast_ref::<Self>()?;
        if value.kind().is_null() {
            return Some(None);
        }
        let wanted = i32::from_json(value)?;
        let mut queue = VecDeque::from_iter(root.clone());
        while let Some(node) = queue.pop_front() {
            let mut borrowed = node.borrow_mut();
            let (val, children) = borrowed.parts();
            if val == wanted {
                return Some(Some(node.clone()));
            }
            queue.extend(children.into_iter().filter_map(|child| child.clone()));
        }
        None
    }

    fn write_json(&self, out: &mut String) {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(place) = queue.pop_front() {
            items.push(place.map(|node| {
                let mut node = node.borrow_mut();
                let (val, children) = node.parts();
                queue.extend(children.map(|child| child.clone()));
                val
            }));
        }
        while items.last() == Some(&None) {
            items.pop();
        }
        write_items(&items, out);
    }
}
