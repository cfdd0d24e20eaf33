//! What a crate's words mean in proconio and judge-io, and which of its declarations go with them.

use super::bindings::Bindings;
use super::declarations::{Declarations, aliased};
use super::items::{ITEMS, InputCrate, InputCrates, InputItem};
use crate::project::source::{Edits, File, Tokens, range_of};
use crate::tools::bundle::imports::{self, Import};
use crate::tools::bundle::lexical::words_of;
use std::collections::BTreeSet;

/// How a library names the file's root until it is linked.
pub const ROOT_ALIAS: &str = "__root";

#[derive(Clone, Copy)]
pub struct Meaning {
    pub source: InputCrate,
    /// `None` for one that has no plain form.
    pub item: Option<InputItem>,
    /// How many of the path's names it took: `Output::new` means `Output`.
    pub length: usize,
}

pub struct Names<'a> {
    pub file: &'a File,
    pub sources: &'a InputCrates,
    pub bindings: Bindings,
    uses: Vec<&'a syn::ItemUse>,
    marker_aliases: Vec<&'a syn::ItemType>,
}

impl<'a> Names<'a> {
    /// `libraries` are those that the crate imports, by its names for them.
    pub fn of(
        file: &'a File,
        sources: &'a InputCrates,
        libraries: &[(&String, &Bindings)],
        keeps_proconio: bool,
    ) -> Option<Self> {
        let found = Declarations::of(file);
        let bindings = Bindings::of(file, found.imports(), sources, libraries, keeps_proconio)?;
        let mut marker_aliases = found.aliases;
        marker_aliases.retain(|alias| {
            let address = bindings.expand(&aliased(alias), true);
            address.is_some_and(|it| it.is_a_marker() && bindings.replaces(it.source))
        });
        Some(Self { file, sources, bindings, uses: found.uses, marker_aliases })
    }

    pub fn meaning(&self, path: &[String]) -> Option<Meaning> {
        let address = self.bindings.expand(path, false)?;
        let (item, members) = match address.path.split_first() {
            Some((first, members)) if first == "Output" => (Some(InputItem::Output), members.len()),
            _ => (address.item(), 0),
        };
        Some(Meaning { source: address.source, item, length: path.len() - members })
    }

    pub fn item(&self, path: &syn::Path) -> Option<InputItem> {
        self.meaning(&words_of(path))?.item
    }

    /// Whether one that [`Self::drop_declarations`] deals with starts here.
    pub fn starts_a_declaration(&self, tokens: &Tokens, at: isize) -> bool {
        let keywords = self.uses.iter().map(|it| it.use_token.span);
        let mut keywords = keywords.chain(self.marker_aliases.iter().map(|it| it.type_token.span));
        (tokens.is_word(at, "use") || tokens.is_word(at, "type"))
            && keywords.any(|keyword| keyword.byte_range() == tokens.range(at, at))
    }

    /// Leaves only the imports that lead to a helper in use, which the linker points at the root.
    pub fn drop_declarations(
        &self,
        used: &BTreeSet<InputItem>,
        is_library: bool,
        edits: &mut Edits,
    ) {
        self.marker_aliases.iter().for_each(|alias| edits.remove_with_comments(range_of(alias)));
        for &declaration in &self.uses {
            let is_it =
                |item: &_| matches!(item, syn::Item::Use(it) if std::ptr::eq(it, declaration));
            let is_at_hand = !is_library && self.file.syntax.items.iter().any(is_it);
            let stays = |Import { path, name }: Import| {
                let address = self.bindings.expand(&path, true);
                let Some(address) = address.filter(|it| self.bindings.replaces(it.source)) else {
                    return true;
                };
                let leads_to = |helper: &str| match &name {
                    Some(name) => address.path == [helper] && !(is_at_hand && name == helper),
                    None => address.path.is_empty() && !is_at_hand,
                };
                let mut items =
                    ITEMS.iter().filter(|(of, _, it)| *of == address.source && used.contains(it));
                items.any(|(.., item)| item.helper().is_some_and(leads_to))
            };
            imports::retain(declaration, edits, stays);
        }
    }
}
