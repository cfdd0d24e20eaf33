//! What the rewritten source says about itself, in constants.

/// A traced function. Its file is an index that the tool chose.
pub struct Function {
    pub name: &'static str,
    pub file: u32,
    pub line: u32,
    pub last_line: u32,
    /// The arguments that are cheap enough to keep for every call, to show where a run stopped.
    pub scalars: &'static [(&'static str, Scalar)],
    /// Whether locking stdout is sure not to wait for another thread.
    pub may_lock_stdout: bool,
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
}
