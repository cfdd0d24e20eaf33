//! The crates as units, each of which is kept or dropped whole.

use super::mentions::NameMention;
use crate::tools::bundle::imports::Import;
use std::collections::HashMap;
use std::ops::Range;

pub type Id = usize;
pub const ROOT: Id = 0;

pub enum Kind {
    Module,
    Import(Import),
    /// A function, a constant, a static, or a macro call whose expansion is known.
    Value,
    Type,
    Alias,
    /// With its name, and those of its methods and constants unless a macro makes some.
    Trait(String, Option<Vec<String>>),
    Macro,
    Impl,
    /// An inherent `impl` with this header, needed only for its members.
    Methods(Vec<NameMention>),
    /// A method that can go while its `impl` or trait stays.
    Member(String),
    /// It may define anything: a macro call that cannot be expanded, for one.
    Opaque,
}

pub struct CodeUnit {
    pub kind: Kind,
    /// The index of its crate.
    pub owner: usize,
    /// The module, `impl` or trait around it.
    pub parent: Id,
    /// `None` for what is not removed by its range: crate roots, imports and what macros make.
    pub range: Option<Range<usize>>,
    pub mentions: Vec<NameMention>,
    /// It is needed once its crate is, and all the types and traits in any one of these headers.
    pub headers: Vec<Vec<NameMention>>,
    /// It is needed even if nothing else of its crate is.
    pub acts: bool,
    /// A macro call and what it makes stay or go together.
    pub tied: Vec<Id>,
    /// For an import: it has no `pub`.
    pub is_private: bool,
    /// For an import: it stands in a body, which keeps it.
    pub in_body: bool,
}

#[derive(Default)]
pub struct Index {
    pub units: Vec<CodeUnit>,
    /// The root module of each crate.
    pub roots: Vec<Id>,
    /// What a name means in a module. Globs are under `*`.
    pub names: HashMap<(Id, String), Vec<Id>>,
    /// The macros of a crate by name: their scope follows the text, not the modules.
    pub macros: HashMap<(usize, String), Vec<Id>>,
    /// The `use` declarations outside bodies, with their crates and their imports.
    pub declarations: Vec<(usize, syn::ItemUse, Vec<Id>)>,
}

impl Index {
    /// The module whose names a unit sees.
    pub fn module_of(&self, id: Id) -> Id {
        let parent = self.units[id].parent;
        if self.is_module(parent) { parent } else { self.module_of(parent) }
    }

    pub fn is_module(&self, id: Id) -> bool {
        matches!(self.units[id].kind, Kind::Module)
    }

    pub fn is_within(&self, id: Id, module: Id) -> bool {
        id == module || (id != ROOT && self.is_within(self.units[id].parent, module))
    }

    pub fn named(&self, module: Id, name: &str) -> &[Id] {
        self.names.get(&(module, name.to_owned())).map_or(&[], Vec::as_slice)
    }
}
