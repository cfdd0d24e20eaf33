//! What the rewritten source says about itself, in constants.

/// A traced function, with no name if its nodes are bare choices. Its file is an index that the tool chose.
pub struct FunctionSite {
    pub name: &'static str,
    pub file: u32,
    pub line: u32,
    pub last_line: u32,
    /// The arguments that are cheap enough to keep for every call, to show where a run stopped.
    pub scalars: &'static [(&'static str, Scalar)],
    /// Whether other arguments change too.
    pub has_more: bool,
    /// Whether it has state, and so perhaps a memo.
    pub may_recall: bool,
    /// Whether locking stdout is sure not to wait for another thread.
    pub may_lock_stdout: bool,
}

/// A loop over a stack, a queue or a heap. Its function has the container's name.
pub struct LoopSite {
    pub function: FunctionSite,
    /// `Stack` or `Queue`, unless the container turns out to be a heap.
    pub order: &'static str,
    /// Where items are taken.
    pub end: Tip,
    /// Whether an item's turn begins with a look at it, before it is taken out.
    pub peeks: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    Front,
    Back,
}

#[derive(Clone, Copy)]
pub enum Scalar {
    Signed,
    Unsigned,
    Bool,
    Char,
}

/// A recursive call or a cut in the source.
pub struct Branch {
    pub line: u32,
    /// The notes that make its label.
    pub labels: &'static [u32],
    /// The label where there are no notes.
    pub text: &'static str,
    pub square: Option<u32>,
    /// Whether a comment gave the label.
    pub is_named: bool,
}
