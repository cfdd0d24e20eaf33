//! Finds the names that hold for a whole crate, and that a module cannot give in the same way.

use super::crates::{Crate, Linkage};
use super::lexical::{has_attribute, macro_definitions};
use quote::ToTokens;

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
    let conditions = |item: &syn::ItemMacro| {
        let attributes = item.attrs.iter().filter(|it| it.path().is_ident("cfg"));
        attributes.map(|it| it.to_token_stream().to_string()).collect()
    };
    let all = macro_definitions(file).into_iter();
    let exported = all.filter(|(_, item)| has_attribute(&item.attrs, "macro_export"));
    exported.map(|(name, item)| (name, conditions(item))).collect()
}
