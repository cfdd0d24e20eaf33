//! Which of a crate's paths lead into proconio and judge-io. An import or an alias counts for the
//! whole crate, and a public one for the crates that use this one. Whatever that leaves in doubt
//! has no plain form.

use super::declarations::{Declared, defined_names};
use super::items::{InputCrate, InputCrates, InputItem, InputPath};
use super::orphans::WordCounts;
use crate::project::source::File;
use crate::tools::bundle::imports::Import;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Bindings {
    /// Only judge-io goes, and its rules become proconio's own forms.
    pub keeps_proconio: bool,
    bound: BTreeMap<String, InputPath>,
    /// What this crate and its libraries pass on.
    exported: BTreeMap<String, InputPath>,
    /// What they have of their own, as [`defined_names`] spells it.
    defined: BTreeSet<String>,
}

impl Bindings {
    /// `libraries` are those that the crate imports, by its names for them.
    pub fn of(
        file: &File,
        imports: Vec<Declared>,
        sources: &InputCrates,
        libraries: &[(&String, &Bindings)],
        keeps_proconio: bool,
    ) -> Option<Self> {
        let own = defined_names(file);
        let mut new = Self { keeps_proconio, defined: own.clone(), ..Self::default() };
        for (name, &source) in sources {
            new.bound.insert(name.clone(), InputPath { source, path: Vec::new() });
        }
        for (name, library) in libraries.iter().filter(|(_, it)| !it.exported.is_empty()) {
            new.exported.extend(library.exported.clone());
            new.defined.extend(library.defined.iter().cloned().chain([format!("mod {name}")]));
        }
        let others = new.bind_all(imports, &own, &WordCounts::new(file.tokens.clone()))?;
        new.is_beyond_doubt(&own, &others).then_some(())?;
        let names = others.into_iter().filter_map(|import| import.name);
        new.defined.extend(names.filter(|name| !new.bound.contains_key(name)));
        Some(new)
    }

    /// Returns the imports that lead elsewhere.
    fn bind_all(
        &mut self,
        mut pending: Vec<Declared>,
        own: &BTreeSet<String>,
        words: &WordCounts,
    ) -> Option<Vec<Import>> {
        // A name from one of the user's modules may be the very one that a glob brings there.
        let hides = |Import { path, .. }: &&Import| {
            !self.is_inward(path) || path.last().is_some_and(|it| self.defined.contains(it))
        };
        let hiding = pending.iter().map(|it| &it.import).filter(hides);
        let hidden = hiding.filter_map(|it| it.name.clone()).chain(own.iter().cloned()).collect();
        let inherited = self.exported.clone();
        // One import can lead through another, in any order.
        while let Some(at) = pending.iter().position(|it| self.can_follow(it)) {
            let Declared { import: Import { path, name }, is_public, .. } = pending.remove(at);
            let is_glob = name.is_none();
            let brought = match (name, self.expand(&path, true)) {
                (Some(name), Some(address)) => BTreeMap::from([(name, address)]),
                // Of some modules, no part has a plain form or a known name.
                (None, Some(module)) => Some(module.contents())
                    .filter(|it| !it.is_empty() || !self.replaces(module.source))?,
                (_, None) => inherited.clone(),
            };
            for (name, address) in brought {
                if is_glob && (self.bound.contains_key(&name) || address.clashes(&name, &hidden)) {
                    continue;
                }
                // People's templates import more than each solution uses.
                let is_idle = words.of(&name) <= usize::from(!is_glob);
                let earlier = self.bound.insert(name.clone(), address.clone());
                let is_plain = (is_idle || address.item().is_some())
                    && earlier.is_none_or(|earlier| earlier.item() == address.item());
                (is_plain || !self.replaces(address.source)).then_some(())?;
                self.exported.extend(is_public.then_some((name, address)));
            }
        }
        Some(pending.into_iter().map(|it| it.import).collect())
    }

    fn can_follow(&self, Declared { import, is_a_type, .. }: &Declared) -> bool {
        match self.expand(&import.path, true) {
            Some(address) => !is_a_type || address.is_a_marker(),
            None => import.name.is_none() && import.path.iter().all(|it| self.is_module(it)),
        }
    }

    /// Whether no bound name has a second meaning that its use would not tell from the first.
    fn is_beyond_doubt(&self, own: &BTreeSet<String>, others: &[Import]) -> bool {
        !self.bound.iter().filter(|(_, it)| self.replaces(it.source)).any(|(name, address)| {
            let is_rival = |it: &Import| {
                (self.is_inward(&it.path) && it.path.last() == Some(name))
                    || (address.is_a_marker() && it.name.as_ref() == Some(name))
            };
            let rival =
                if address.is_a_macro() { format!("{name}!") } else { format!("mod {name}") };
            own.contains(&rival) || others.iter().any(is_rival)
        })
    }

    fn is_module(&self, name: &str) -> bool {
        ["crate", "super", "self"].contains(&name) || self.defined.contains(&format!("mod {name}"))
    }

    /// Whether it starts in the user's own modules.
    fn is_inward(&self, path: &[String]) -> bool {
        path.len() > 1 && self.is_module(&path[0])
    }

    pub fn replaces(&self, source: InputCrate) -> bool {
        source == InputCrate::JudgeIo || !self.keeps_proconio
    }

    /// A path can go on only through a module or a type: `input::parse` is the user's own.
    pub fn expand(&self, whole: &[String], is_import: bool) -> Option<InputPath> {
        let modules = (0..).take_while(|&at| self.is_inward(&whole[at..])).count();
        let (first, rest) = whole[modules..].split_first()?;
        let start = match modules {
            0 => self.bound.get(first)?,
            _ => {
                let start = self.exported.get(first).or(self.bound.get(first));
                start.filter(|start| !start.clashes(first, &self.defined))?
            }
        };
        let goes_on = match start.item() {
            None | Some(InputItem::Module) => true,
            item => item == Some(InputItem::Output) && !is_import,
        };
        let path = [&start.path, rest].concat();
        (goes_on || rest.is_empty()).then_some(InputPath { source: start.source, path })
    }
}
