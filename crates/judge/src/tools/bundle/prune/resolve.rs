//! Follows paths through modules, imports and globs. Namespaces are not told apart.

use super::index::{Id, Index, Kind, ROOT};
use super::mentions::NameMention;
use crate::tools::bundle::imports::Import;
use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
pub struct Resolved {
    /// The definitions that the path may mean. None for a path that leaves the bundle.
    pub targets: Vec<Id>,
    /// The modules and imports on the way there, which have to stay too.
    pub trail: Vec<Id>,
}

/// A glob import, and a module that it opens.
type Opening = (Id, Id);

pub struct Resolver<'a> {
    index: &'a Index,
    /// The modules that each glob import opens.
    globs: HashMap<Id, Vec<Id>>,
    /// For each module, all the globs that it looks through, those of the opened modules included.
    openings: HashMap<Id, Vec<Opening>>,
}

impl<'a> Resolver<'a> {
    pub fn new(index: &'a Index) -> Self {
        let mut resolver = Self { index, globs: HashMap::new(), openings: HashMap::new() };
        // A glob's own path can lead through another glob, so repeat until nothing is new.
        loop {
            let mut globs = HashMap::new();
            for (id, unit) in index.units.iter().enumerate() {
                if let Kind::Import(import @ Import { name: None, .. }) = &unit.kind {
                    let mut modules = resolver.path(unit.parent, &import.path, true).targets;
                    modules.retain(|&target| index.is_module(target));
                    globs.insert(id, modules);
                }
            }
            if globs == resolver.globs {
                return resolver;
            }
            resolver.globs = globs;
            let modules = resolver.globs.keys().map(|&glob| index.units[glob].parent);
            resolver.openings =
                modules.map(|module| (module, resolver.open_from(module))).collect();
        }
    }

    fn open_from(&self, start: Id) -> Vec<Opening> {
        let (mut openings, mut seen, mut pending) = (Vec::new(), BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            for &glob in self.index.named(module, "*") {
                for &opened in self.globs[&glob].iter().filter(|&&opened| opened != start) {
                    openings.push((glob, opened));
                    pending.extend(seen.insert(opened).then_some(opened));
                }
            }
        }
        openings
    }

    pub fn opens_a_module(&self, glob: Id) -> bool {
        self.globs.get(&glob).is_some_and(|modules| !modules.is_empty())
    }

    /// The modules whose names `module` sees: itself, and those behind its globs.
    pub fn seen_from(&self, module: Id) -> BTreeSet<Id> {
        let openings = self.openings.get(&module).into_iter().flatten();
        openings.map(|&(_, opened)| opened).chain([module]).collect()
    }

    /// The globs on every way from `module` to the names of `place`.
    pub fn globs_between(&self, module: Id, place: Id) -> BTreeSet<Id> {
        let (mut globs, mut pending) = (BTreeSet::new(), vec![place]);
        while let Some(place) = pending.pop() {
            for &(glob, opened) in self.openings.get(&module).into_iter().flatten() {
                if opened == place && globs.insert(glob) {
                    pending.push(self.index.units[glob].parent);
                }
            }
        }
        globs
    }

    /// Only an `imported` path can end in a module; elsewhere such a word is a variable.
    pub fn path(&self, module: Id, path: &[String], imported: bool) -> Resolved {
        let mut found = Resolved::default();
        found.targets = self.follow(module, path, &mut found.trail, &mut Vec::new());
        found.targets.sort_unstable();
        found.targets.dedup();
        if !imported {
            found.targets.retain(|&target| !self.index.is_module(target));
            found.trail.retain(|&step| path.len() > 1 || !self.index.is_module(step));
        }
        found
    }

    /// `open` holds the imports being followed, which ends a cycle of them.
    fn follow(
        &self,
        module: Id,
        path: &[String],
        trail: &mut Vec<Id>,
        open: &mut Vec<Id>,
    ) -> Vec<Id> {
        let mut places = vec![module];
        for segment in path {
            let step = |place: Id| match segment.as_str() {
                // What follows a type or a trait is its member.
                _ if !self.index.is_module(place) => vec![place],
                "crate" => vec![ROOT],
                "self" => vec![place],
                "super" => vec![self.index.units[place].parent],
                "_" => Vec::new(),
                name => self.look_up(place, name, trail, open),
            };
            places = places.into_iter().flat_map(step).collect();
            places.sort_unstable();
            places.dedup();
        }
        places
    }

    fn look_up(&self, module: Id, name: &str, trail: &mut Vec<Id>, open: &mut Vec<Id>) -> Vec<Id> {
        let mut targets = Vec::new();
        for place in self.seen_from(module) {
            let before = open.len();
            let visible = self.index.named(place, name).iter().copied().filter(|&id| {
                !open.contains(&id) && (place == module || self.is_visible(id, module))
            });
            let visible: Vec<Id> = visible.collect();
            if !visible.is_empty() {
                trail.extend(self.globs_between(module, place));
            }
            open.extend(&visible);
            for id in visible {
                trail.push(id);
                match &self.index.units[id].kind {
                    Kind::Import(import) => {
                        targets.extend(self.follow(place, &import.path, trail, open))
                    }
                    _ => targets.push(id),
                }
            }
            open.truncate(before);
        }
        targets
    }

    /// Can a glob bring this unit into `module`? Only an import's privacy is known.
    pub fn is_visible(&self, id: Id, module: Id) -> bool {
        let unit = &self.index.units[id];
        !matches!(unit.kind, Kind::Import(_))
            || !unit.is_private
            || self.index.is_within(module, unit.parent)
    }

    /// The bundle's own types and traits that an `impl` header names, seen through aliases. A name
    /// with several meanings is left out, so that the `impl` waits for none of them.
    pub fn subjects(&self, module: Id, header: &[NameMention]) -> Vec<Id> {
        let (mut subjects, mut aliases) = (Vec::new(), Vec::new());
        let mut pending = vec![(module, header)];
        while let Some((module, mentions)) = pending.pop() {
            for mention in mentions {
                let NameMention::Path(path) = mention else { continue };
                let mut targets = self.path(module, path, false).targets;
                targets
                    .retain(|&id| !matches!(self.index.units[id].kind, Kind::Value | Kind::Macro));
                let &[target] = targets.as_slice() else { continue };
                let unit = &self.index.units[target];
                match unit.kind {
                    Kind::Type => subjects.push(target),
                    // A trait in an alias is a bound, not its subject.
                    Kind::Trait(..) if std::ptr::eq(mentions, header) => subjects.push(target),
                    Kind::Alias if !aliases.contains(&target) => {
                        aliases.push(target);
                        pending.push((unit.parent, &unit.mentions));
                    }
                    _ => {}
                }
            }
        }
        subjects
    }
}
