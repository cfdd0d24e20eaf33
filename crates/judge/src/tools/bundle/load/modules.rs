//! Puts the text of a `mod name;` in its place.

use super::pass::FilePass;
use super::spelling;
use crate::base::text::short_path;
use crate::project::source::range_of;
use crate::tools::bundle::failure::{Failure, Result};
use syn::visit::{self, Visit};

/// What a `#[path]` names, or `None` for the usual place.
struct Candidate {
    path: Option<String>,
    /// Empty for the last candidate, which is taken when no other is.
    conditions: Vec<String>,
}

impl<'a> FilePass<'a> {
    pub fn module(&mut self, module: &'a syn::ItemMod) -> Result<()> {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        let candidates = self.candidates(module);
        if module.semi.is_some() {
            module.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
            return self.inline(module, &name, &candidates);
        }
        let [only] = &candidates[..] else {
            return Err(Failure::Unreadable {
                place: format!("`mod {name}`"),
                cause: "its folder depends on the judge's system: move the `cfg_attr` to the `mod` lines inside it".to_owned(),
            });
        };
        let inside = self.folders.inside(&name, only.path.as_deref());
        let outside = std::mem::replace(&mut self.folders, inside);
        visit::visit_item_mod(self, module);
        self.folders = outside;
        Ok(())
    }

    /// The first `#[path]` whose condition holds wins; without one, the name decides.
    fn candidates(&self, module: &syn::ItemMod) -> Vec<Candidate> {
        let attributes = module.attrs.iter().flat_map(|attribute| self.unwrap(attribute));
        let named = attributes.filter(|inner| inner.meta.is_word(0, "path")).filter_map(|inner| {
            Some(Candidate { path: Some(inner.meta.string(2)?), conditions: inner.conditions })
        });
        let usual = Candidate { path: None, conditions: Vec::new() };
        let mut candidates: Vec<Candidate> = named.chain([usual]).collect();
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
        for Candidate { path, conditions } in candidates {
            let file = self.folders.file(name, path.as_deref());
            if file.path.exists() {
                let loaded = self.loader.load_file(file, self.depth + 1)?;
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
            let file = self.folders.file(name, candidates[0].path.as_deref());
            return Err(Failure::Unreadable {
                place: format!("`mod {name};`"),
                cause: format!("it needs the file {}", short_path(&file.path).display()),
            });
        }
        self.edits.replace(start..end, copies.join(&attributes));
        Ok(())
    }
}
