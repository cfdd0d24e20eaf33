//! Finds the file of a `mod name;`, as rustc does, and puts its text in place.

use super::pass::FilePass;
use super::spelling;
use crate::base::text::short_path;
use crate::tools::bundle::edits::range_of;
use crate::tools::bundle::failure::{Failure, Result};
use std::path::PathBuf;
use syn::visit::{self, Visit};

/// A place where a module's text may be.
struct Candidate {
    path: PathBuf,
    owns_folder: bool,
    /// Empty for the last candidate, which is taken when no other is.
    conditions: Vec<String>,
}

impl<'a> FilePass<'a> {
    pub fn module(&mut self, module: &'a syn::ItemMod) -> Result<()> {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        let mut candidates = self.candidates(module, &name);
        if module.semi.is_some() {
            module.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
            return self.inline(module, &name, &candidates);
        }
        // For a module in braces, `#[path]` names the folder of the modules inside it.
        let first = candidates.remove(0);
        if !candidates.is_empty() {
            return Err(Failure::Unreadable {
                place: format!("`mod {name}`"),
                cause: "its folder depends on the judge's system: move the `cfg_attr` to the `mod` lines inside it".to_owned(),
            });
        }
        let inside =
            if self.paths(module).is_empty() { self.folder.join(name) } else { first.path };
        let outside = (
            std::mem::replace(&mut self.beside, inside.clone()),
            std::mem::replace(&mut self.folder, inside),
        );
        visit::visit_item_mod(self, module);
        (self.beside, self.folder) = outside;
        Ok(())
    }

    /// What a module's `#[path]` attributes name.
    fn paths(&self, module: &syn::ItemMod) -> Vec<Candidate> {
        let attributes = module.attrs.iter().flat_map(|attribute| self.unwrap(attribute));
        let paths = attributes.filter(|inner| inner.meta.is_word(0, "path")).filter_map(|inner| {
            let path: syn::LitStr = syn::parse2(inner.meta.get(2)?.clone().into()).ok()?;
            let path = self.beside.join(path.value());
            Some(Candidate { path, owns_folder: true, conditions: inner.conditions })
        });
        paths.collect()
    }

    /// The first `#[path]` whose condition holds wins; without one, the name decides.
    fn candidates(&self, module: &syn::ItemMod, name: &str) -> Vec<Candidate> {
        let in_folder = self.folder.join(name).join("mod.rs");
        let owns_folder = in_folder.exists();
        let path = if owns_folder { in_folder } else { self.folder.join(format!("{name}.rs")) };
        let mut candidates = self.paths(module);
        candidates.push(Candidate { path, owns_folder, conditions: Vec::new() });
        let last = candidates.iter().position(|candidate| candidate.conditions.is_empty());
        candidates.truncate(last.unwrap_or_default() + 1);
        candidates
    }

    /// Where the judge's system decides between files, each goes in under its own condition.
    fn inline(
        &mut self,
        module: &syn::ItemMod,
        name: &str,
        candidates: &[Candidate],
    ) -> Result<()> {
        let start = match &module.vis {
            syn::Visibility::Inherited => range_of(&module.mod_token).start,
            visibility => range_of(visibility).start,
        };
        let end = range_of(&module.semi).end;
        let keywords = &self.edits.text()[start..range_of(&module.ident).start];
        let header = keywords.to_owned() + &spelling::usual(&module.ident);
        let attributes: String =
            module.attrs.iter().map(|attribute| self.rewritten(attribute)).collect();

        let (mut copies, mut passed_over) = (Vec::new(), Vec::new());
        for Candidate { path, owns_folder, conditions } in candidates {
            if path.exists() {
                let loaded = self.loader.load_file(path, *owns_folder, self.depth + 1)?;
                self.debug_calls.extend(loaded.debug_calls);
                let guard = match [&passed_over[..], conditions].concat() {
                    none if none.is_empty() => String::new(),
                    some => format!("#[cfg(all({}))]\n", some.join(", ")),
                };
                // Not indented, because that would change a string that spans lines.
                let text = loaded.text.trim_end();
                copies.push(format!("{guard}{header} {{\n{text}\n}} // mod {name}\n"));
            }
            passed_over.push(format!("not(all({}))", conditions.join(", ")));
        }
        if copies.is_empty() {
            // The judge's compiler may never look for the file.
            if attributes.contains("#[cfg(") {
                return Ok(());
            }
            return Err(Failure::Unreadable {
                place: format!("`mod {name};`"),
                cause: format!("it needs the file {}", short_path(&candidates[0].path).display()),
            });
        }
        self.edits.replace(start..end, copies.join(&attributes));
        Ok(())
    }
}
