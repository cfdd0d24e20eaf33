//! Finds the names that hold for a whole crate, and that a module cannot give in the same way.

use super::crates::{Crate, Linkage};
use quote::ToTokens;
use syn::visit::Visit;

/// Adds the names from the `extern crate` lines at the root of the crate `index`.
pub fn add_aliases(own: &mut Crate, index: usize, file: &syn::File) {
    for item in &file.items {
        let syn::Item::ExternCrate(item) = item else { continue };
        let real = item.ident.to_string();
        let meaning = match (own.dependencies.get(&real), real.as_str()) {
            (Some(inlined @ Linkage::Inlined(_)), _) => inlined.clone(),
            _ if !own.is_library() => continue,
            (Some(other), _) => other.clone(),
            (None, "self") => Linkage::Inlined(index),
            (None, "alloc" | "std") => Linkage::Standard("std"),
            (None, "core") => Linkage::Standard("core"),
            _ => continue,
        };
        let name = item.rename.as_ref().map_or(real, |(_, alias)| alias.to_string());
        if !["std", "core", "_"].contains(&name.as_str()) {
            own.dependencies.insert(name, meaning);
        }
    }
}

/// The name of each `#[macro_export]` macro, with its `cfg` attributes.
pub fn exported_macros(file: &syn::File) -> Vec<(String, String)> {
    struct Finder(Vec<(String, String)>);
    impl Visit<'_> for Finder {
        fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
            let named = |name| item.attrs.iter().filter(move |it| it.path().is_ident(name));
            if named("macro_export").next().is_some() {
                let conditions = named("cfg").map(|it| it.to_token_stream().to_string()).collect();
                self.0.extend(item.ident.as_ref().map(|name| (name.to_string(), conditions)));
            }
        }
    }
    let mut finder = Finder(Vec::new());
    finder.visit_file(file);
    finder.0
}
