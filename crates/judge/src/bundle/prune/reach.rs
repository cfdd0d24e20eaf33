//! Marks the units that the solution can reach.

use super::Pruning;
use super::index::{Id, Index, Kind, ROOT};
use super::mentions::Mention;
use super::resolve::{Found, Resolver};
use crate::bundle::gather::{Origin, Source};
use std::collections::{HashMap, HashSet};

/// A way into the bundle for a unit that no path names.
enum Condition {
    /// All of these are live.
    Live(Vec<Id>),
    /// All of these are live, and a member of this name is used.
    Used(Vec<Id>, String),
    /// Its module uses a method of the trait that it brings into scope.
    MethodOf(Id),
}

pub struct Reach<'a> {
    index: &'a Index,
    sources: &'a [Source<'a>],
    resolver: Resolver<'a>,
    pruning: &'a Pruning,
    live: Vec<bool>,
    /// Units whose mentions are yet to be followed, each as seen from a module: a macro's body is
    /// read again where it is called.
    pending: Vec<(Id, Id)>,
    followed: HashSet<(Id, Id)>,
    /// The modules that use each member name.
    users: HashMap<String, HashSet<Id>>,
    /// The bare words of each module, and the modules in which those may name members too.
    words: HashMap<String, HashSet<Id>>,
    loose: HashSet<Id>,
    /// Each module with a trait that it can see.
    in_scope: HashSet<(Id, Id)>,
}

/// Which units stay. Without `whole_solution`, only its `impl Solution` is a starting point.
pub fn live_units(
    index: &Index,
    sources: &[Source],
    pruning: &Pruning,
    whole_solution: bool,
) -> Vec<bool> {
    let mut reach = Reach {
        index,
        sources,
        resolver: Resolver::new(index),
        pruning,
        live: vec![false; index.units.len()],
        pending: Vec::new(),
        followed: HashSet::new(),
        users: HashMap::new(),
        words: HashMap::new(),
        loose: HashSet::new(),
        in_scope: HashSet::new(),
    };
    let conditions = reach.conditions();
    reach.mark(ROOT);
    for (id, unit) in index.units.iter().enumerate() {
        let keep = match sources[unit.source].origin {
            Origin::Solution => whole_solution && !matches!(unit.kind, Kind::Member(_)),
            Origin::Workspace => false,
            Origin::ThirdParty => *pruning == Pruning::None,
        };
        if keep {
            reach.mark(id);
        }
    }
    while !reach.pending.is_empty() {
        while let Some((id, module)) = reach.pending.pop() {
            index.units[id].mentions.iter().for_each(|mention| reach.follow(mention, id, module));
        }
        for (module, units, condition) in &conditions {
            if units.iter().any(|&id| !reach.live[id]) && reach.holds(condition, *module, units[0])
            {
                units.iter().for_each(|&id| reach.mark(id));
            }
        }
    }
    reach.live
}

impl Reach<'_> {
    fn mark(&mut self, id: Id) {
        if !std::mem::replace(&mut self.live[id], true) {
            self.pending.push((id, self.index.module_of(id)));
            self.mark(self.index.units[id].parent);
        }
    }

    fn follow(&mut self, mention: &Mention, unit: Id, module: Id) {
        let Found { mut targets, trail } = match mention {
            Mention::Member(name) => {
                self.users.entry(name.clone()).or_default().insert(module);
                return;
            }
            Mention::AnyMember => {
                self.loose.insert(module);
                return;
            }
            Mention::Import(import) => self.resolver.path(module, &import.path, true),
            Mention::Path(path) | Mention::Macro(path, _) => {
                self.resolver.path(module, path, false)
            }
        };
        if let Mention::Path(path) | Mention::Macro(path, _) = mention
            && let [name] = path.as_slice()
        {
            for source in [unit, module].map(|id| self.index.units[id].source) {
                targets
                    .extend(self.index.macros.get(&(source, name.clone())).into_iter().flatten());
            }
            self.words.entry(name.clone()).or_default().insert(module);
        }
        let needs_catch_all = |openings: &[String]| match mention {
            Mention::Macro(_, opening) => !self.pruning.is_fine() || !openings.contains(opening),
            other => matches!(other, Mention::Path(_)),
        };
        let catch_alls = targets.iter().filter_map(|target| self.index.catch_alls.get(target));
        let rules: Vec<Id> = catch_alls
            .filter(|(_, openings)| needs_catch_all(openings))
            .map(|&(rule, _)| rule)
            .collect();
        for id in trail.into_iter().chain(targets).chain(rules) {
            self.mark(id);
            match self.index.units[id].kind {
                Kind::Macro(_) if self.followed.insert((id, module)) => {
                    self.pending.push((id, module))
                }
                Kind::Trait(_) => drop(self.in_scope.insert((module, id))),
                _ => {}
            }
        }
    }

    /// The modules that may use a member of this name.
    fn users_of(&self, name: &str) -> impl Iterator<Item = Id> {
        let is_loose =
            |module: &&Id| *self.pruning == Pruning::Coarse || self.loose.contains(module);
        let by_word = self.words.get(name).into_iter().flatten().filter(is_loose);
        self.users.get(name).into_iter().flatten().chain(by_word).copied()
    }

    fn holds(&self, condition: &Condition, module: Id, unit: Id) -> bool {
        let all_live = |ids: &[Id]| ids.iter().all(|&id| self.live[id]);
        match condition {
            Condition::Live(ids) => all_live(ids),
            Condition::Used(ids, name) => {
                all_live(ids)
                    && self
                        .users_of(name)
                        .any(|user| self.can_call(user, self.index.units[unit].parent))
            }
            Condition::MethodOf(definition) => match &self.index.units[*definition].kind {
                Kind::Trait(methods) => {
                    methods.iter().flat_map(|name| self.users_of(name)).any(|user| user == module)
                }
                _ => false,
            },
        }
    }

    /// Inside itertools `.get(…)` is rarely `Itertools::get`: there it takes the trait in scope.
    fn can_call(&self, module: Id, owner: Id) -> bool {
        let is_third_party =
            self.sources[self.index.units[module].source].origin == Origin::ThirdParty;
        let strict = is_third_party
            && self.pruning.is_fine()
            && matches!(self.index.units[owner].kind, Kind::Trait(_));
        !strict || self.in_scope.contains(&(module, owner))
    }

    fn is_known_unused(&self, method: &String, owner: Id) -> bool {
        let owner = &self.index.units[owner];
        let is_foreign_trait = matches!(owner.kind, Kind::Trait(_))
            && self.sources[owner.source].origin == Origin::ThirdParty;
        is_foreign_trait
            && matches!(self.pruning, Pruning::Without(unused) if unused.contains(method))
    }

    /// Each entry is a module, the units to keep, and when.
    fn conditions(&mut self) -> Vec<(Id, Vec<Id>, Condition)> {
        let index = self.index;
        let mut conditions = Vec::new();
        for (id, unit) in index.units.iter().enumerate() {
            let (module, crate_root) = (index.module_of(id), index.roots[unit.source]);
            let mut add = |condition: Condition| conditions.push((module, vec![id], condition));
            match &unit.kind {
                Kind::Impl(headers) => {
                    for header in headers {
                        add(Condition::Live(
                            [self.resolver.subjects(module, header), vec![crate_root]].concat(),
                        ));
                    }
                }
                Kind::Member(name) if self.is_known_unused(name, unit.parent) => {}
                Kind::Member(name) => add(Condition::Used(
                    match &index.units[unit.parent].kind {
                        Kind::Methods(header) => {
                            [self.resolver.subjects(module, header), vec![crate_root]].concat()
                        }
                        _ => vec![unit.parent],
                    },
                    name.clone(),
                )),
                _ => {}
            }
        }
        self.import_conditions(&mut conditions);
        conditions
    }

    /// A trait's import is needed for its methods, though no path names it.
    fn import_conditions(&mut self, conditions: &mut Vec<(Id, Vec<Id>, Condition)>) {
        let index = self.index;
        let is_trait = |id: &Id| matches!(index.units[*id].kind, Kind::Trait(_));
        let trait_names: HashSet<&String> = index
            .names
            .iter()
            .filter(|(_, ids)| ids.iter().any(is_trait))
            .map(|((_, name), _)| name)
            .collect();
        let declared: HashSet<Id> =
            index.declarations.iter().flat_map(|(_, _, ids)| ids).copied().collect();
        let mut visible: Vec<(Id, Found)> = Vec::new();
        for (id, unit) in index.units.iter().enumerate() {
            match &unit.kind {
                Kind::Module => {
                    visible.extend(trait_names.iter().map(|&name| {
                        (id, self.resolver.path(id, std::slice::from_ref(name), false))
                    }))
                }
                Kind::Import(import) => {
                    let targets = self.resolver.path(unit.parent, &import.path, true).targets;
                    // What lies outside the bundle cannot be looked into: keep what may be a trait.
                    let unknown = match (&import.name, import.path.last()) {
                        (None, _) => !self.resolver.opens_a_module(id),
                        (_, last) => {
                            targets.is_empty()
                                && last.is_some_and(|last| last.starts_with(char::is_uppercase))
                        }
                    };
                    // Only LeetCode's solutions are pruned, and they read no input.
                    let is_input = |segment: &String| segment == "io" || segment == "proconio";
                    let is_input_code = unit.source == 0
                        && import.path.iter().any(is_input)
                        && import.path.last().is_some_and(|last| last != "Write");
                    if unknown && declared.contains(&id) && !is_input_code {
                        conditions.push((
                            unit.parent,
                            vec![id],
                            Condition::Live(vec![unit.parent]),
                        ));
                    }
                    visible.push((unit.parent, Found { targets, trail: vec![id] }));
                }
                _ => {}
            }
        }
        for (module, Found { targets, trail }) in visible {
            for definition in targets.into_iter().filter(is_trait) {
                self.in_scope.insert((module, definition));
                conditions.push((module, trail.clone(), Condition::MethodOf(definition)));
            }
        }
    }
}
