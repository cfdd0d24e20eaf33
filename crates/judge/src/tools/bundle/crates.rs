//! The solution and its libraries, on their way into a bundle.

use super::special::{self, Special};
use crate::base::text::short_path;
use crate::project::cargo_json::PackageId;
use crate::project::profile::Profile;
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// In the order in which they stand in a bundle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Solution,
    /// A library in one of the user's folders.
    Local,
    ThirdParty,
}

/// What a crate's name stands for in the bundle.
#[derive(Clone, PartialEq)]
pub enum Linkage {
    /// The crate with this index.
    Inlined(usize),
    /// The judge has it, under this name.
    Provided(String),
    /// `std` or `core`, which a library's `extern crate` has given another name.
    Standard(&'static str),
    /// The crate root, which has a site's own definitions and what `plain` writes out.
    Root,
}

#[derive(Clone)]
pub struct Crate {
    /// The name of its package.
    pub name: String,
    pub package: PackageId,
    pub origin: Origin,
    pub edition: u32,
    /// The module that a library becomes.
    pub module: String,
    /// All its modules in one text.
    pub text: String,
    /// The files that the text was read from.
    pub files: Vec<PathBuf>,
    pub dependencies: BTreeMap<String, Linkage>,
    /// The packages that it imports, by its names for them.
    pub externs: Vec<(String, PackageId)>,
    /// Each definition's name, with its `cfg` attributes.
    pub exported_macros: Vec<(String, String)>,
    /// Where it calls `dbg!`, as `file:line`.
    pub debug_calls: Vec<String>,
    /// The lints about the judge's edition for which rustc has no fix.
    pub unfixed: BTreeSet<String>,
}

impl Crate {
    pub fn new(name: &str, origin: Origin, text: String) -> Self {
        Self {
            name: name.to_owned(),
            package: PackageId::new(),
            origin,
            edition: 2024,
            module: name.replace('-', "_"),
            text,
            files: Vec::new(),
            dependencies: BTreeMap::new(),
            externs: Vec::new(),
            exported_macros: Vec::new(),
            debug_calls: Vec::new(),
            unfixed: BTreeSet::new(),
        }
    }

    pub fn is_library(&self) -> bool {
        self.origin != Origin::Solution
    }

    pub fn special(&self) -> &'static Special {
        special::of(if self.is_library() { &self.name } else { "" })
    }

    /// Its edition as a possible cause of a failure, unless the judge has the same.
    pub fn other_edition(&self, judge: &Profile) -> Option<String> {
        let Self { name, edition, unfixed, .. } = self;
        let ending = match Vec::from_iter(unfixed.iter().cloned()).join(", ") {
            none if none.is_empty() => ", which may be the cause".to_owned(),
            lints => format!("; rustc has no fix for its {lints}"),
        };
        let judges = Some(judge.edition).filter(|&judges| judges != edition.to_string())?;
        Some(format!(
            "`{name}` is written in edition {edition}, and the judge compiles edition {judges}{ending}."
        ))
    }

    /// As `file:line`, where a line of a draft was written. If bundling has changed that line, it
    /// goes by the `piece` of it that matters.
    pub fn place_of(&self, line: &str, piece: &str) -> String {
        let find = |wanted: &str| {
            self.files.iter().find_map(|file| {
                let text = std::fs::read_to_string(file).ok()?;
                let number = text.lines().position(|written| written.contains(wanted))? + 1;
                Some(format!("{}:{number}", short_path(file).display()))
            })
        };
        find(line).or_else(|| find(piece)).unwrap_or(self.name.clone())
    }

    /// The indices of the inlined crates that it names.
    pub fn inlined(&self) -> impl Iterator<Item = usize> {
        self.dependencies.values().filter_map(|dependency| match dependency {
            Linkage::Inlined(index) => Some(*index),
            _ => None,
        })
    }
}

pub fn tokens(crates: &[Crate], is_wanted: impl Fn(&Crate) -> bool) -> syn::Result<TokenStream> {
    crates
        .iter()
        .filter(|own| is_wanted(own))
        .map(|own| Ok(own.text.parse::<TokenStream>()?))
        .collect()
}

/// `crates` without those that the solution, which is first, no longer leads to.
pub fn reachable(mut crates: Vec<Crate>) -> Vec<Crate> {
    let (mut kept, mut due) = (BTreeSet::from([0]), vec![0]);
    while let Some(index) = due.pop() {
        due.extend(crates[index].inlined().filter(|&used| kept.insert(used)));
    }
    for dependency in crates.iter_mut().flat_map(|own| own.dependencies.values_mut()) {
        if let Linkage::Inlined(index) = dependency {
            *index = kept.range(..*index).count();
        }
    }
    (0..).zip(crates).filter_map(|(index, own)| kept.contains(&index).then_some(own)).collect()
}

/// An exported macro lands at the root, so it gets a name that cannot clash there. Its own module
/// imports it under the usual one.
pub fn hidden_name(module: &str, exported_macro: &str) -> String {
    format!("__{module}_{exported_macro}")
}
