//! The ways into a bundle for units that no path names.

use super::index::{Id, Index, Kind};
use super::mentions::NameMention;
use super::resolve::Resolver;
use crate::tools::bundle::imports::Import;
use std::collections::HashMap;

pub enum Condition {
    /// All of these are live.
    Live(Vec<Id>),
    /// All of these are live, and this member's name is used.
    Used(Vec<Id>, Id),
    /// The module uses a method of the trait. If it sees the trait only because it exports it, the
    /// method is most often another one of that name.
    MethodOf { module: Id, definition: Id, is_export: bool },
}

/// The units to keep, and when.
pub type KeepRule = (Vec<Id>, Condition);

pub fn rules(index: &Index, resolver: &Resolver) -> Vec<KeepRule> {
    let mut rules = Vec::new();
    for (id, unit) in index.units.iter().enumerate() {
        let subjects = |header: &[NameMention]| {
            [resolver.subjects(index.module_of(id), header), vec![index.roots[unit.owner]]].concat()
        };
        rules.extend(
            unit.headers.iter().map(|header| (vec![id], Condition::Live(subjects(header)))),
        );
        if let Kind::Member(_) = unit.kind {
            let owners = match &index.units[unit.parent].kind {
                Kind::Methods(header) => subjects(header),
                _ => vec![unit.parent],
            };
            rules.push((vec![id], Condition::Used(owners, id)));
        }
    }
    rules.extend(import_rules(index, resolver));
    rules
}

/// What a unit may bring into scope for its methods.
enum Offer {
    Trait(Id),
    /// Something that cannot be looked into.
    Unknown,
}

/// A trait's import is needed for its methods, though no path names it, and so are the globs that
/// lead to it.
fn import_rules(index: &Index, resolver: &Resolver) -> Vec<KeepRule> {
    let mut offers: HashMap<Id, Vec<(Id, Offer)>> = HashMap::new();
    for (id, unit) in index.units.iter().enumerate() {
        let found = offers_of(index, resolver, id).into_iter().map(|offer| (id, offer));
        offers.entry(unit.parent).or_default().extend(found);
    }
    let mut rules = Vec::new();
    for module in (0..index.units.len()).filter(|&id| index.is_module(id)) {
        for place in resolver.seen_from(module) {
            let globs = resolver.globs_between(module, place);
            let offered = offers.get(&place).into_iter().flatten();
            for (id, offer) in offered.filter(|(id, _)| resolver.is_visible(*id, module)) {
                let is_export = place == module && !index.units[*id].is_private;
                let condition = match *offer {
                    Offer::Trait(definition) => {
                        Condition::MethodOf { module, definition, is_export }
                    }
                    Offer::Unknown => Condition::Live(vec![module]),
                };
                rules.push((globs.iter().copied().chain([*id]).collect(), condition));
            }
        }
    }
    rules
}

fn offers_of(index: &Index, resolver: &Resolver, id: Id) -> Vec<Offer> {
    let unit = &index.units[id];
    let offer = |id: Id| match index.units[id].kind {
        Kind::Trait(_, Some(_)) => Some(Offer::Trait(id)),
        Kind::Trait(_, None) | Kind::Opaque => Some(Offer::Unknown),
        _ => None,
    };
    let Kind::Import(import) = &unit.kind else { return Vec::from_iter(offer(id)) };
    let targets = resolver.path(unit.parent, &import.path, true).targets;
    // What lies outside the bundle cannot be looked into: keep what may be a trait.
    let is_unknown = match (&import.name, import.path.last()) {
        (None, _) => !resolver.opens_a_module(id),
        (_, last) => {
            targets.is_empty() && last.is_some_and(|last| last.starts_with(char::is_uppercase))
        }
    };
    if is_unknown && !unit.in_body && !(unit.owner == 0 && reads_input(import)) {
        return vec![Offer::Unknown];
    }
    targets.into_iter().filter_map(offer).collect()
}

/// A solution is pruned only for a site that calls a function, and there it reads no input.
fn reads_input(import: &Import) -> bool {
    matches!(&import.path[..], [first, module, .., last] if first == "std" && module == "io" && last != "Write")
}
