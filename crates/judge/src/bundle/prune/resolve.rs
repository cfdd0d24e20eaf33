//! Follows paths through modules, imports and globs. Namespaces are not told apart.

use super::index::{Id, Index, Kind, ROOT};
use super::mentions::Mention;
use crate::bundle::imports::Import;
use std::collections::HashMap;

#[derive(Default)]
pub struct Found {
    /// The definitions that the path may mean. None for a path that leaves the bundle.
    pub targets: Vec<Id>,
    /// The modules and imports on the way there, which have to stay too.
    pub trail: Vec<Id>,
}

pub struct Resolver<'a> {
    index: &'a Index,
    /// The modules that each glob import opens.
    globs: HashMap<Id, Vec<Id>>,
}

impl<'a> Resolver<'a> {
    pub fn new(index: &'a Index) -> Self {
        let mut resolver = Self { index, globs: HashMap::new() };
        // A glob's own path can lead through another glob, so repeat until nothing is new.
        loop {
            let mut globs = HashMap::new();
            for (id, unit) in index.units.iter().enumerate() {
                if let Kind::Import(import @ Import { name: None, .. }) = &unit.kind {
                    let mut modules = resolver.path(unit.parent, &import.path, true).targets;
                    modules.retain(|&target| resolver.is_module(target));
                    globs.insert(id, modules);
                }
            }
            if globs == resolver.globs {
                return resolver;
            }
            resolver.globs = globs;
        }
    }

    fn is_module(&self, id: Id) -> bool {
        matches!(self.index.units[id].kind, Kind::Module)
    }

    pub fn opens_a_module(&self, glob: Id) -> bool {
        self.globs.get(&glob).is_some_and(|modules| !modules.is_empty())
    }

    /// Only an `imported` path can end in a module; elsewhere such a word is a variable.
    pub fn path(&self, module: Id, path: &[String], imported: bool) -> Found {
        let mut found = Found::default();
        found.targets = self.follow(module, path, &mut found.trail, &mut Vec::new());
        found.targets.sort_unstable();
        found.targets.dedup();
        if !imported {
            found.targets.retain(|&target| !self.is_module(target));
            found.trail.retain(|&step| path.len() > 1 || !self.is_module(step));
        }
        found
    }

    /// `open` holds the look-ups under way, which ends a cycle of imports.
    fn follow(
        &self,
        module: Id,
        path: &[String],
        trail: &mut Vec<Id>,
        open: &mut Vec<(Id, String)>,
    ) -> Vec<Id> {
        let mut places = vec![module];
        for segment in path {
            let step = |place: Id| match segment.as_str() {
                // What follows a type or a trait is its member.
                _ if !self.is_module(place) => vec![place],
                "crate" => vec![ROOT],
                "self" => vec![place],
                "super" => vec![self.index.units[place].parent],
                name => self.look_up(place, name, trail, open),
            };
            places = places.into_iter().flat_map(step).collect();
        }
        places
    }

    fn look_up(
        &self,
        module: Id,
        name: &str,
        trail: &mut Vec<Id>,
        open: &mut Vec<(Id, String)>,
    ) -> Vec<Id> {
        let key = (module, name.to_owned());
        if name == "_" || open.contains(&key) {
            return Vec::new();
        }
        let bound = |key: &(Id, String)| self.index.names.get(key).into_iter().flatten().copied();
        let (named, globs) = (bound(&key), bound(&(module, "*".to_owned())));
        open.push(key);
        let mut targets = Vec::new();
        for id in named {
            trail.push(id);
            match &self.index.units[id].kind {
                Kind::Import(import) => {
                    targets.extend(self.follow(module, &import.path, trail, open))
                }
                _ => targets.push(id),
            }
        }
        for glob in globs {
            let before = trail.len();
            for &opened in self.globs.get(&glob).into_iter().flatten() {
                targets.extend(self.look_up(opened, name, trail, open));
            }
            trail.extend((trail.len() > before).then_some(glob));
        }
        open.pop();
        targets
    }

    /// The bundle's own types and traits that an `impl` header names, seen through aliases.
    pub fn subjects(&self, module: Id, header: &[Mention]) -> Vec<Id> {
        let (mut subjects, mut aliases) = (Vec::new(), Vec::new());
        let mut pending = vec![(module, header)];
        while let Some((module, mentions)) = pending.pop() {
            for mention in mentions {
                let Mention::Path(path) = mention else { continue };
                for target in self.path(module, path, false).targets {
                    let unit = &self.index.units[target];
                    match unit.kind {
                        Kind::Type => subjects.push(target),
                        // A trait in an alias is a bound, not its subject.
                        Kind::Trait(_) if std::ptr::eq(mentions, header) => subjects.push(target),
                        Kind::Alias if !aliases.contains(&target) => {
                            aliases.push(target);
                            pending.push((unit.parent, &unit.mentions));
                        }
                        _ => {}
                    }
                }
            }
        }
        subjects
    }
}
