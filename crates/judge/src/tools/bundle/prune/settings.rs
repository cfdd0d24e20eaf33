//! Where pruning starts, and how far it goes.

/// From the smallest file to the safest.
#[derive(Clone, Debug, PartialEq)]
pub enum Pruning {
    /// Fine, less what stayed only because something else has the same name. Without `floats`, also
    /// less what only a solution with floats would need.
    Lean {
        unused: Vec<Unused>,
        floats: bool,
    },
    Fine,
    /// Any word may be a method's name.
    Coarse,
    /// Every crate stays whole.
    None,
}

/// A third party's trait, or one of its methods, that the compiler found to be unused.
#[derive(Clone, Debug, PartialEq)]
pub struct Unused {
    /// The index of its crate.
    pub owner: usize,
    pub name: String,
    pub method: Option<String>,
}

/// What of the solution is needed for its own sake.
pub enum Start {
    WholeSolution,
    /// Those of its types that have one of these names, and its `impl`s of types from elsewhere.
    Types(Vec<String>),
}
