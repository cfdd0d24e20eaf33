//! Cuts libraries down to what the solution reaches, by name and without compiling. What it cannot
//! see through, it keeps.

mod conditions;
mod cut;
mod effects;
mod expand;
mod floats;
mod index;
mod macros;
mod mentions;
mod reach;
mod resolve;
mod settings;
#[cfg(test)]
mod tests;

pub use settings::{Pruning, Start, Unused};

use super::crates::{Crate, Origin};
use super::imports;
use crate::project::source::{Edits, range_of};
use conditions::{Condition, KeepRule};
use index::{Index, Kind};
use mentions::NameMention;
use resolve::Resolver;
use std::collections::HashSet;

pub struct Pruner<'a> {
    crates: &'a [Crate],
    index: Index,
    rules: Vec<KeepRule>,
    pub start: Start,
    /// The numbers of the rules that the leanest file goes without.
    float_rules: HashSet<usize>,
}

pub struct Pruned {
    /// What is left of each crate, or `None` if nothing of it is needed.
    pub texts: Vec<Option<String>>,
    /// A third party's method stayed whose name the user's code may mean otherwise.
    pub has_lookalikes: bool,
}

impl<'a> Pruner<'a> {
    pub fn new(crates: &'a [Crate], start: Start) -> syn::Result<Self> {
        let index = cut::index(crates)?;
        let rules = conditions::rules(&index, &Resolver::new(&index));
        let float_rules = floats::idle_rules(crates, &index, &rules)?;
        Ok(Self { crates, index, rules, start, float_rules })
    }

    pub fn prune(&self, pruning: &Pruning) -> Pruned {
        if *pruning == Pruning::None {
            let texts = self.crates.iter().map(|each| Some(each.text.clone())).collect();
            return Pruned { texts, has_lookalikes: false };
        }
        let without_floats = matches!(pruning, Pruning::Lean { floats: false, .. });
        let rules = (0..)
            .zip(&self.rules)
            .filter(|(number, _)| !(without_floats && self.float_rules.contains(number)));
        let rules: Vec<&KeepRule> = rules.map(|(_, rule)| rule).collect();
        let live = reach::live_units(&self.index, self.crates, &rules, &self.start, pruning);
        let mut edits: Vec<Edits> = self.crates.iter().map(|each| Edits::new(&each.text)).collect();
        for (id, unit) in self.index.units.iter().enumerate() {
            if let Some(range) = unit.range.clone().filter(|_| !live[id] && live[unit.parent]) {
                edits[unit.owner].remove_with_comments(range);
            }
        }
        for (owner, declaration, ids) in &self.index.declarations {
            let mut kept = ids.iter().map(|&id| live[id]);
            match *owner == 0 || kept.clone().any(|stays| stays) {
                true => {
                    imports::retain(declaration, &mut edits[*owner], |_| kept.next() == Some(true))
                }
                false => edits[*owner].remove_with_comments(range_of(declaration)),
            }
        }
        let texts = edits.into_iter().zip(&self.index.roots);
        Pruned {
            texts: texts.map(|(edits, &root)| live[root].then(|| edits.apply())).collect(),
            has_lookalikes: self.has_lookalikes(&live) || self.exports_a_trait(&live),
        }
    }

    fn exports_a_trait(&self, live: &[bool]) -> bool {
        self.rules.iter().any(|(units, condition)| {
            matches!(*condition, Condition::MethodOf { module, is_export: true, .. }
                if self.crates[self.index.units[module].owner].special().has_many_traits)
                && units.iter().all(|&id| live[id])
        })
    }

    fn has_lookalikes(&self, live: &[bool]) -> bool {
        let units =
            self.index.units.iter().zip(live).filter_map(|(unit, live)| live.then_some(unit));
        let (theirs, own): (Vec<_>, Vec<_>) =
            units.partition(|unit| self.crates[unit.owner].origin == Origin::ThirdParty);
        let mut own_names = HashSet::new();
        for unit in own {
            if let Kind::Member(name) = &unit.kind {
                own_names.insert(name);
            }
            own_names.extend(unit.mentions.iter().filter_map(|mention| match mention {
                NameMention::Definition(name) => Some(name),
                _ => None,
            }));
        }
        let methods = theirs.into_iter().filter_map(|unit| {
            match (&unit.kind, &self.index.units[unit.parent].kind) {
                (Kind::Member(name), Kind::Trait(..)) => {
                    Some((name, self.crates[unit.owner].special()))
                }
                _ => None,
            }
        });
        let (small, others): (Vec<_>, Vec<_>) =
            methods.partition(|(name, of)| of.small_lookalikes.contains(&name.as_str()));
        (others.is_empty() && !small.is_empty())
            || others.iter().chain(&small).any(|(name, of)| {
                own_names.contains(name) || of.lookalikes.contains(&name.as_str())
            })
    }
}
