//! Rewrites a crate's paths for a file in which every inlined crate is a module at the root.

use super::edits::{Edits, range_of};
use super::gather::{Dependency, Origin, Source};
use super::imports;
use super::paths::{self, Role, Word};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::Visit;

pub fn link(source: &Source, all: &[Source]) -> Result<String> {
    let mut linker =
        Linker { source, all, crates: source.dependencies.clone(), macros: BTreeMap::new() };
    let text = linker.drop_crate_declarations()?;
    linker.rewrite_paths(&text)
}

struct Linker<'a> {
    source: &'a Source<'a>,
    all: &'a [Source<'a>],
    /// With the further names given by `extern crate … as`.
    crates: BTreeMap<String, Dependency>,
    /// The macros that `#[macro_use]` made global, each with its module.
    macros: BTreeMap<&'a str, &'a str>,
}

struct ExternCrates<'a>(Vec<&'a syn::ItemExternCrate>);

impl<'a> Visit<'a> for ExternCrates<'a> {
    fn visit_item_extern_crate(&mut self, item: &'a syn::ItemExternCrate) {
        self.0.push(item);
    }
}

impl<'a> Linker<'a> {
    fn is_library(&self) -> bool {
        self.source.origin != Origin::Solution
    }

    /// Removes what would declare an inlined crate a second time, or suits only a crate's root.
    fn drop_crate_declarations(&mut self) -> Result<String> {
        let text = &self.source.text;
        let file: syn::File = syn::parse_str(text)?;
        let mut edits = Edits::new(text);
        if self.is_library() {
            file.attrs.iter().for_each(|attribute| edits.remove(range_of(attribute)));
        }

        let mut imported = Vec::new();
        for item in &file.items {
            let syn::Item::Use(declaration) = item else { continue };
            let imports = imports::flatten(&declaration.tree);
            let kept: Vec<bool> = imports
                .iter()
                .map(|import| self.is_library() || !self.is_already_at_root(import))
                .collect();
            imports::retain(declaration, &kept, &mut edits);
            imported.extend(imports.into_iter().filter_map(|import| import.name));
        }

        let mut declarations = ExternCrates(Vec::new());
        declarations.visit_file(&file);
        for declaration in declarations.0 {
            let name = declaration.ident.to_string();
            match self.crates.get(&name).cloned() {
                Some(dependency @ (Dependency::Inlined(_) | Dependency::Site)) => {
                    match self.adopt_macros(declaration, &dependency, &imported)? {
                        Some(import) => edits.replace(range_of(declaration), import),
                        None => edits.remove(range_of(declaration)),
                    }
                    self.crates.extend(
                        declaration
                            .rename
                            .as_ref()
                            .map(|(_, alias)| (alias.to_string(), dependency)),
                    );
                }
                None if self.is_library() && ["std", "core", "alloc"].contains(&name.as_str()) => {
                    edits.remove(range_of(declaration))
                }
                _ => {}
            }
        }
        Ok(edits.apply())
    }

    /// `use proconio;` clashes with `mod proconio`, as `use leetcode::TreeNode;` does with the site's own.
    fn is_already_at_root(&self, import: &imports::Import) -> bool {
        match import.path.first().and_then(|first| self.crates.get(first)) {
            Some(Dependency::Inlined(index)) => {
                import.path.len() == 1 && import.name.as_ref() == Some(&self.all[*index].module)
            }
            Some(Dependency::Site) => {
                import.name.is_none() || import.name.as_ref() == import.path.last()
            }
            _ => false,
        }
    }

    /// For `#[macro_use] extern crate`, notes the macros in use and returns an import of them.
    fn adopt_macros(
        &mut self,
        declaration: &syn::ItemExternCrate,
        dependency: &Dependency,
        imported: &[String],
    ) -> Result<Option<String>> {
        let macro_use =
            declaration.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use"));
        let (true, Dependency::Inlined(index)) = (macro_use, dependency) else { return Ok(None) };
        let library: &'a Source = &self.all[*index];
        let words = paths::words(&self.source.text)?;
        let has = |name: &str, role: Role| {
            words.iter().any(|word| word.name == name && word.role == role)
        };
        let mut names = Vec::new();
        let exported: BTreeSet<&'a String> =
            library.exported_macros.iter().map(|(name, _)| name).collect();
        for name in exported
            .into_iter()
            .filter(|name| has(name, Role::MacroCall) && !has(name, Role::MacroDefinition))
        {
            self.macros.insert(name, &library.module);
            names.extend((!imported.contains(name)).then_some(name.as_str()));
        }
        Ok((!names.is_empty())
            .then(|| format!("use {}::{{{}}};", declaration.ident, names.join(", "))))
    }

    fn rewrite_paths(&self, text: &str) -> Result<String> {
        let mut edits = Edits::new(text);
        for word in paths::words(text)? {
            if let Some(replacement) = self.replacement(&word) {
                edits.replace(word.range, replacement);
            }
        }
        let mut text = edits.apply();
        for (name, conditions) in self.source.exported_macros.iter().filter(|_| self.is_library()) {
            text +=
                &format!("\n{conditions}pub use crate::{} as {name};\n", self.hidden_name(name));
        }
        Ok(text)
    }

    /// An exported macro lands at the root, so it gets a name that cannot clash there. Its own
    /// module imports it under the usual one.
    fn hidden_name(&self, name: &str) -> String {
        format!("__{}_{name}", self.source.module)
    }

    fn replacement(&self, word: &Word) -> Option<String> {
        let (name, own) = (word.name.as_str(), &self.source.module);
        let exported = self.is_library()
            && self.source.exported_macros.iter().any(|(exported, _)| exported == name);
        match word.role {
            Role::MacroDefinition => exported.then(|| self.hidden_name(name)),
            Role::MacroCall if exported => Some(format!("crate::{own}::{name}")),
            Role::MacroCall => self
                .macros
                .get(name)
                .filter(|_| word.nested)
                .map(|module| format!("crate::{module}::{name}")),
            _ if self.is_library() && name == "crate" => Some(format!("crate::{own}")),
            _ if self.is_library() && name == "alloc" => Some("std".to_owned()),
            role => match self.crates.get(name)? {
                Dependency::Site => Some("crate".to_owned()),
                Dependency::Provided(real) => (real != name).then(|| real.clone()),
                Dependency::Inlined(index) => {
                    let module = &self.all[*index].module;
                    let in_scope = role == Role::PathStart
                        && !word.nested
                        && !self.is_library()
                        && module == name;
                    (!in_scope).then(|| format!("crate::{module}"))
                }
            },
        }
    }
}
