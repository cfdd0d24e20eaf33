//! What a crate imports and defines, in whichever scope.

use crate::project::source::{File, each_level};
use crate::tools::bundle::imports::{self, Import};
use crate::tools::bundle::lexical::{has_attribute, words_of};
use std::collections::BTreeSet;
use syn::visit::Visit;

#[derive(Default)]
pub struct Declarations<'a> {
    pub uses: Vec<&'a syn::ItemUse>,
    pub aliases: Vec<&'a syn::ItemType>,
    crates: Vec<&'a syn::ItemExternCrate>,
}

pub struct Declared {
    pub import: Import,
    pub is_public: bool,
    pub is_a_type: bool,
}

impl<'a> Declarations<'a> {
    pub fn of(file: &'a File) -> Self {
        let mut found = Self::default();
        found.visit_file(&file.syntax);
        found
    }

    /// With a `type` or an `extern crate` as the import that it amounts to.
    pub fn imports(&self) -> Vec<Declared> {
        let mut all = Vec::new();
        let mut add = |import, visibility: &syn::Visibility, is_a_type| {
            let is_public = !matches!(visibility, syn::Visibility::Inherited);
            all.push(Declared { import, is_public, is_a_type });
        };
        for declaration in &self.uses {
            let imports = imports::flatten(&declaration.tree);
            imports.into_iter().for_each(|import| add(import, &declaration.vis, false));
        }
        for alias in &self.aliases {
            add(
                Import { path: aliased(alias), name: Some(alias.ident.to_string()) },
                &alias.vis,
                true,
            );
        }
        for syn::ItemExternCrate { ident, rename, attrs, vis, .. } in &self.crates {
            let path = vec![ident.to_string()];
            let name = rename.as_ref().map_or(ident, |(_, alias)| alias).to_string();
            add(Import { path: path.clone(), name: Some(name) }, vis, false);
            if has_attribute(attrs, "macro_use") {
                add(Import { path, name: None }, &syn::Visibility::Inherited, false);
            }
        }
        all
    }
}

impl<'a> Visit<'a> for Declarations<'a> {
    fn visit_item_use(&mut self, declaration: &'a syn::ItemUse) {
        self.uses.push(declaration);
    }

    fn visit_item_type(&mut self, alias: &'a syn::ItemType) {
        self.aliases.push(alias);
    }

    fn visit_item_extern_crate(&mut self, declaration: &'a syn::ItemExternCrate) {
        self.crates.push(declaration);
    }
}

/// The path that it names. It is empty for any other type.
pub fn aliased(alias: &syn::ItemType) -> Vec<String> {
    match &*alias.ty {
        syn::Type::Path(named) => words_of(&named.path),
        _ => Vec::new(),
    }
}

/// A macro as `name!`, and a module as `mod name`.
pub fn defined_names(file: &File) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    each_level(file.tokens.clone(), &mut |tokens| {
        for (at, _) in tokens.iter() {
            names.extend(match tokens.word(at).as_deref() {
                Some("macro_rules") => tokens.word(at + 2).map(|name| name + "!"),
                Some("mod") => tokens.word(at + 1).map(|name| format!("mod {name}")),
                Some("fn" | "struct" | "enum" | "trait") => tokens.word(at + 1),
                _ => None,
            });
        }
    });
    names
}
