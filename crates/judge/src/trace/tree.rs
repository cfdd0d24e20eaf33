//! The drawn part of a run. Trees are flat lists, so that no depth calls for recursion.

use super::{Counts, Stats};

/// A run's searches, in the order in which they began.
pub struct Forest {
    pub title: String,
    pub trees: Vec<Tree>,
    /// `None` if the program ended in the middle of a search.
    pub stats: Option<Stats>,
    /// Why only the start of the run is drawn, if so.
    pub ran_out_of: Option<Budget>,
    /// The label of a branch that the search's `candidates` does not list in its place.
    pub unlisted: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Budget {
    /// For nodes and cuts in the drawing.
    Room,
    Time,
}

/// In depth-first order, from the root.
pub type Tree = Vec<Item>;

/// Its texts are printable, and of a bounded length.
pub struct Item {
    pub kind: Kind,
    /// An index into the tree; `None` for the root.
    pub parent: Option<usize>,
    pub depth: usize,
    pub label: String,
    /// Why it is cut.
    pub reason: String,
    /// Rows of cells.
    pub picture: Vec<Vec<char>>,
    /// Whether the search stopped early at this answer.
    pub is_stop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The root, or a node that leads on.
    Node,
    Answer,
    /// A leaf that is no answer.
    DeadEnd,
    Cut,
    /// Stands for the rest of its parent's branches, with their counts if those are known.
    LeftOut(Option<Counts>),
}

impl Item {
    pub fn new(kind: Kind, parent: Option<usize>, depth: usize) -> Self {
        let (label, reason) = (String::new(), String::new());
        Self { kind, parent, depth, label, reason, picture: Vec::new(), is_stop: false }
    }
}
