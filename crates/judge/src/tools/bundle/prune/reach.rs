//! Marks the units that the solution can reach.

use super::conditions::{Condition, KeepRule};
use super::index::{Id, Index, Kind, ROOT};
use super::mentions::NameMention;
use super::resolve::{Resolved, Resolver};
use super::settings::{Pruning, Start};
use crate::tools::bundle::crates::{Crate, Origin};
use crate::tools::bundle::imports::Import;
use std::collections::{HashMap, HashSet};

struct Reach<'a> {
    index: &'a Index,
    crates: &'a [Crate],
    resolver: Resolver<'a>,
    pruning: &'a Pruning,
    live: Vec<bool>,
    /// Units whose mentions are yet to be followed, each as seen from a module: a macro's body is
    /// read again where it is called.
    pending: Vec<(Id, Id)>,
    followed: HashSet<(Id, Id)>,
    /// The modules that use each member name, and those that define a function of that name.
    users: HashMap<&'a str, HashSet<Id>>,
    definers: HashMap<&'a str, HashSet<Id>>,
    /// The bare words of each module, and the modules in which those may name members too.
    words: HashMap<&'a str, HashSet<Id>>,
    loose: HashSet<Id>,
    /// Each module with a trait that it can see.
    in_scope: HashSet<(Id, Id)>,
}

/// Which units stay.
pub fn live_units(
    index: &Index,
    crates: &[Crate],
    rules: &[&KeepRule],
    start: &Start,
    pruning: &Pruning,
) -> Vec<bool> {
    let in_scope = rules.iter().filter_map(|(_, condition)| match *condition {
        Condition::MethodOf { module, definition, .. } => Some((module, definition)),
        _ => None,
    });
    let mut reach = Reach {
        index,
        crates,
        resolver: Resolver::new(index),
        pruning,
        live: vec![false; index.units.len()],
        pending: Vec::new(),
        followed: HashSet::new(),
        users: HashMap::new(),
        definers: HashMap::new(),
        words: HashMap::new(),
        loose: HashSet::new(),
        in_scope: in_scope.collect(),
    };
    reach.start(start);
    while !reach.pending.is_empty() {
        while let Some((id, module)) = reach.pending.pop() {
            index.units[id].tied.iter().for_each(|&tied| reach.mark(tied));
            index.units[id].mentions.iter().for_each(|mention| reach.follow(mention, id, module));
        }
        for (units, condition) in rules {
            if units.iter().any(|&id| !reach.live[id]) && reach.holds(condition) {
                units.iter().for_each(|&id| reach.mark(id));
            }
        }
    }
    reach.live
}

impl<'a> Reach<'a> {
    fn start(&mut self, start: &Start) {
        self.mark(ROOT);
        for (id, unit) in self.index.units.iter().enumerate() {
            let is_solution = unit.owner == 0
                && match &unit.kind {
                    Kind::Member(_) => false,
                    // A template's idle `use itertools::Itertools` must bring nothing in.
                    Kind::Import(import) => !self.is_third_party(unit.parent, import),
                    _ => true,
                };
            if unit.acts || (is_solution && matches!(start, Start::WholeSolution)) {
                self.mark(id);
            }
        }
        if let Start::Types(names) = start {
            for name in names {
                let Resolved { targets, trail } =
                    self.resolver.path(ROOT, std::slice::from_ref(name), false);
                let is_own_type = |&id: &Id| {
                    matches!(self.index.units[id].kind, Kind::Type)
                        && self.index.units[id].owner == 0
                };
                if targets.iter().any(is_own_type) {
                    trail.into_iter().for_each(|id| self.mark(id));
                }
            }
        }
    }

    fn is_third_party(&self, module: Id, import: &Import) -> bool {
        let targets = self.resolver.path(module, &import.path, true).targets;
        !targets.is_empty()
            && targets.iter().all(|&id| self.crate_of(id).origin == Origin::ThirdParty)
    }

    fn mark(&mut self, id: Id) {
        if !std::mem::replace(&mut self.live[id], true) {
            self.pending.push((id, self.index.module_of(id)));
            self.mark(self.index.units[id].parent);
        }
    }

    fn follow(&mut self, mention: &'a NameMention, unit: Id, module: Id) {
        let Resolved { mut targets, trail } = match mention {
            NameMention::Member(name) => return note(&mut self.users, name, module),
            NameMention::Definition(name) => return note(&mut self.definers, name, module),
            NameMention::AnyMember => return self.loose.extend([module]),
            NameMention::Import(import) => self.resolver.path(module, &import.path, true),
            NameMention::Path(path) | NameMention::Macro(path) => {
                self.resolver.path(module, path, false)
            }
        };
        if let NameMention::Path(path)
        | NameMention::Macro(path)
        | NameMention::Import(Import { path, .. }) = mention
            && let [name] = path.as_slice()
        {
            for owner in [unit, module].map(|id| self.index.units[id].owner) {
                targets.extend(self.index.macros.get(&(owner, name.clone())).into_iter().flatten());
            }
            note(&mut self.words, name, module);
        }
        for id in trail.into_iter().chain(targets) {
            self.mark(id);
            match self.index.units[id].kind {
                Kind::Macro if self.followed.insert((id, module)) => {
                    self.pending.push((id, module))
                }
                Kind::Trait(..) => drop(self.in_scope.insert((module, id))),
                _ => {}
            }
        }
    }

    fn is_coarse(&self) -> bool {
        *self.pruning == Pruning::Coarse
    }

    fn crate_of(&self, id: Id) -> &Crate {
        &self.crates[self.index.units[id].owner]
    }

    /// The modules that may use a member of this name.
    fn users_of(&self, name: &str) -> impl Iterator<Item = Id> {
        let is_loose = |module: &&Id| self.is_coarse() || self.loose.contains(module);
        let by_word = self.words.get(name).into_iter().flatten().filter(is_loose);
        self.users.get(name).into_iter().flatten().chain(by_word).copied()
    }

    fn holds(&self, condition: &Condition) -> bool {
        let all_live = |ids: &[Id]| ids.iter().all(|&id| self.live[id]);
        match condition {
            Condition::Live(ids) => all_live(ids),
            Condition::Used(ids, member) => {
                let owner = self.index.units[*member].parent;
                let Kind::Member(name) = &self.index.units[*member].kind else { return false };
                // A definition counts, because the trait that it implements must still declare it.
                let is_trait = matches!(self.index.units[owner].kind, Kind::Trait(..));
                let definers = self.definers.get(name.as_str()).filter(|_| is_trait);
                let mut users = self.users_of(name).chain(definers.into_iter().flatten().copied());
                all_live(ids) && users.any(|user| self.can_call(user, owner, name))
            }
            Condition::MethodOf { definition, is_export: true, .. }
                if self.is_unused(*definition, None) =>
            {
                false
            }
            Condition::MethodOf { module, definition, .. } => {
                let Kind::Trait(_, Some(members)) = &self.index.units[*definition].kind else {
                    return false;
                };
                members.iter().any(|name| {
                    self.users_of(name).any(|user| user == *module)
                        && !self.is_known_unused(*module, *definition, name)
                })
            }
        }
    }

    /// Inside itertools `.get(…)` is rarely `Itertools::get`: there it takes the trait in scope.
    fn can_call(&self, module: Id, owner: Id, method: &str) -> bool {
        let is_strict = self.crate_of(module).origin == Origin::ThirdParty
            && !self.is_coarse()
            && !self.crate_of(owner).special().lookalikes.is_empty()
            && matches!(self.index.units[owner].kind, Kind::Trait(..));
        (!is_strict || self.in_scope.contains(&(module, owner)))
            && !self.is_known_unused(module, owner, method)
    }

    /// Has the compiler said that the user's `module` does not mean this method of a trait?
    fn is_known_unused(&self, module: Id, definition: Id, method: &str) -> bool {
        self.crate_of(module).origin != Origin::ThirdParty
            && (self.is_unused(definition, None) || self.is_unused(definition, Some(method)))
    }

    /// Has the compiler said that nothing uses this method of a trait, or else the whole trait?
    fn is_unused(&self, definition: Id, method: Option<&str>) -> bool {
        let unit = &self.index.units[definition];
        let (Pruning::Lean { unused, .. }, Kind::Trait(name, _)) = (self.pruning, &unit.kind)
        else {
            return false;
        };
        unused
            .iter()
            .any(|it| (it.owner, &it.name, it.method.as_deref()) == (unit.owner, name, method))
    }
}

fn note<'a>(modules: &mut HashMap<&'a str, HashSet<Id>>, name: &'a str, module: Id) {
    modules.entry(name).or_default().insert(module);
}
