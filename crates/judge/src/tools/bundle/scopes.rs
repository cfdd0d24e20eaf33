//! Tells whether a word that is spelled like a crate's name means that crate. A module, a type or
//! an import of one hides a crate of the same name; a function or a macro does not.

use super::crates::{Crate, Linkage};
use super::imports::{self, Import};
use super::paths::{Word, WordRole};
use crate::project::source::range_of;
use std::collections::HashSet;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Item, Visibility};

/// A module, or a block with items in it.
struct Scope {
    owner: usize,
    range: Range<usize>,
    outer: Option<usize>,
    is_module: bool,
    entries: Vec<Entry>,
}

struct Entry {
    /// `None` for a glob.
    name: Option<String>,
    visibility: Visibility,
    binding: Binding,
}

enum Binding {
    Defined(Meaning),
    /// With whether its path starts with `::`, and where its declaration stands.
    Imported(Vec<String>, bool, Range<usize>),
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Module(usize),
    /// A type, or something outside the bundle.
    Other,
}

pub struct Scopes<'a> {
    crates: &'a [Crate],
    all: Vec<Scope>,
    roots: Vec<usize>,
}

/// The entries that a look-up has followed, each for one name. It ends a cycle of imports.
type Followed = HashSet<(usize, usize, String)>;

impl<'a> Scopes<'a> {
    pub fn new(crates: &'a [Crate], files: &[syn::File]) -> Self {
        let (mut all, mut roots) = (Vec::new(), Vec::new());
        for (owner, file) in files.iter().enumerate() {
            let mut builder = Builder { all: &mut all, owner, current: None };
            roots.push(builder.inside(0..usize::MAX, true, |builder| builder.visit_file(file)));
        }
        Self { crates, all, roots }
    }

    /// Does `word`, in the crate `owner`, mean something else than the dependency of that name?
    pub fn hides(&self, owner: usize, word: &Word) -> bool {
        let at = word.range.start;
        let around = |scope: &Scope| scope.owner == owner && scope.range.contains(&at);
        let Some(scope) = self.all.iter().rposition(around) else { return false };
        // An import does not see itself.
        let is_own = |entry: &Entry| {
            matches!(&entry.binding, Binding::Imported(path, _, range)
                if range.contains(&at) && path.first() == Some(&word.name))
        };
        let own = self.all[scope].entries.iter().enumerate().filter(|(_, entry)| is_own(entry));
        let mut followed = own.map(|(number, _)| (scope, number, word.name.clone())).collect();
        word.role != WordRole::GlobalPathStart
            && self
                .lexical(scope, &word.name, &mut followed)
                .is_some_and(|meaning| Some(meaning) != self.external(owner, &word.name))
    }

    /// Would a module of this name clash with, or hide, something at the solution's root?
    pub fn is_taken(&self, name: &str) -> bool {
        self.lexical(self.roots[0], name, &mut Followed::new()).is_some()
    }

    fn external(&self, owner: usize, name: &str) -> Option<Meaning> {
        match self.crates[owner].dependencies.get(name) {
            Some(Linkage::Inlined(index)) => Some(Meaning::Module(self.roots[*index])),
            Some(_) => Some(Meaning::Other),
            None => ["std", "core"].contains(&name).then_some(Meaning::Other),
        }
    }

    fn lexical(&self, scope: usize, name: &str, followed: &mut Followed) -> Option<Meaning> {
        let Scope { outer, is_module, .. } = self.all[scope];
        self.member(scope, name, scope, followed)
            .or_else(|| self.lexical(outer.filter(|_| !is_module)?, name, followed))
    }

    /// What `name` means in `scope`, as far as the scope `viewer` may see it.
    fn member(
        &self,
        scope: usize,
        name: &str,
        viewer: usize,
        followed: &mut Followed,
    ) -> Option<Meaning> {
        let (place, from) = (&self.all[scope], &self.all[viewer]);
        let is_visible = |entry: &Entry| match entry.visibility {
            Visibility::Public(_) => true,
            Visibility::Restricted(_) => place.owner == from.owner,
            Visibility::Inherited => {
                place.owner == from.owner && place.range.contains(&from.range.start)
            }
        };
        let visible = || place.entries.iter().enumerate().filter(|(_, entry)| is_visible(entry));
        let named = visible().filter(|(_, entry)| entry.name.as_deref() == Some(name));
        let globs = visible().filter(|(_, entry)| entry.name.is_none());
        named.chain(globs).find_map(|(number, entry)| match &entry.binding {
            Binding::Defined(meaning) => Some(*meaning),
            Binding::Imported(..) if !followed.insert((scope, number, name.to_owned())) => None,
            Binding::Imported(path, global, _) => {
                match (self.resolve(scope, path, *global, followed)?, &entry.name) {
                    (meaning, Some(_)) => Some(meaning),
                    (Meaning::Module(opened), None) => self.member(opened, name, scope, followed),
                    (Meaning::Other, None) => None,
                }
            }
        })
    }

    fn resolve(
        &self,
        scope: usize,
        path: &[String],
        global: bool,
        followed: &mut Followed,
    ) -> Option<Meaning> {
        let (owner, (first, rest)) = (self.all[scope].owner, path.split_first()?);
        let module_of = |scope: usize| {
            let mut outwards = std::iter::successors(Some(scope), |&scope| self.all[scope].outer);
            outwards.find(|&scope| self.all[scope].is_module).map(Meaning::Module)
        };
        let step = |meaning: Meaning, segment: &str, followed: &mut Followed| match meaning {
            Meaning::Other => Some(Meaning::Other),
            Meaning::Module(module) if segment == "super" => module_of(self.all[module].outer?),
            Meaning::Module(module) => self.member(module, segment, scope, followed),
        };
        let start = match first.as_str() {
            "crate" => Some(Meaning::Module(self.roots[owner])),
            "self" => module_of(scope),
            "super" => step(module_of(scope)?, "super", followed),
            name if global => self.external(owner, name),
            name => self.lexical(scope, name, followed).or_else(|| self.external(owner, name)),
        };
        rest.iter().try_fold(start?, |meaning, segment| step(meaning, segment, followed))
    }
}

struct Builder<'a> {
    all: &'a mut Vec<Scope>,
    owner: usize,
    current: Option<usize>,
}

impl Builder<'_> {
    fn inside(&mut self, range: Range<usize>, is_module: bool, fill: impl Fn(&mut Self)) -> usize {
        let (scope, outer) = (self.all.len(), self.current);
        self.all.push(Scope { owner: self.owner, range, outer, is_module, entries: Vec::new() });
        self.current = Some(scope);
        fill(self);
        self.current = outer;
        scope
    }

    fn add(&mut self, name: Option<String>, visibility: &Visibility, binding: Binding) {
        let entry = Entry { name, visibility: visibility.clone(), binding };
        self.all[self.current.unwrap_or_default()].entries.push(entry);
    }
}

impl Visit<'_> for Builder<'_> {
    fn visit_block(&mut self, block: &syn::Block) {
        if block.stmts.iter().any(|statement| matches!(statement, syn::Stmt::Item(_))) {
            let range = block.brace_token.span.join().byte_range();
            self.inside(range, false, |builder| visit::visit_block(builder, block));
        } else {
            visit::visit_block(self, block);
        }
    }

    fn visit_item(&mut self, item: &Item) {
        let (name, visibility, meaning) = match item {
            Item::Mod(module @ syn::ItemMod { content: Some((braces, _)), .. }) => {
                let range = braces.span.join().byte_range();
                let scope = self.inside(range, true, |builder| visit::visit_item(builder, item));
                (&module.ident, &module.vis, Meaning::Module(scope))
            }
            Item::Struct(item) => (&item.ident, &item.vis, Meaning::Other),
            Item::Enum(item) => (&item.ident, &item.vis, Meaning::Other),
            Item::Union(item) => (&item.ident, &item.vis, Meaning::Other),
            Item::Type(item) => (&item.ident, &item.vis, Meaning::Other),
            Item::Trait(definition) => {
                visit::visit_item(self, item);
                (&definition.ident, &definition.vis, Meaning::Other)
            }
            Item::Use(item) => {
                let (global, range) = (item.leading_colon.is_some(), range_of(item));
                for Import { path, name } in imports::flatten(&item.tree) {
                    self.add(name, &item.vis, Binding::Imported(path, global, range.clone()));
                }
                return;
            }
            _ => return visit::visit_item(self, item),
        };
        self.add(Some(name.to_string()), visibility, Binding::Defined(meaning));
    }
}
