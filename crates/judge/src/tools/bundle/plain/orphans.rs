//! A constant or a variable that only a rule's bounds named would get a warning once the rule is gone.

use crate::project::source::{Edits, File, each_level, range_of};
use crate::tools::bundle::lexical;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use std::path::Path;
use syn::visit::{self, Visit};

/// How often each word stands in some code, format strings included.
#[derive(Default)]
pub struct WordCounts(HashMap<String, usize>);

impl WordCounts {
    pub fn new(code: TokenStream) -> Self {
        let mut counts = HashMap::new();
        each_level(code, &mut |tokens| {
            for token in tokens.0.iter().filter(|token| !matches!(token, TokenTree::Group(_))) {
                let text = token.to_string();
                if matches!(token, TokenTree::Ident(_)) || text.contains('{') {
                    lexical::words(&text)
                        .for_each(|word| *counts.entry(word.to_owned()).or_default() += 1);
                }
            }
        });
        Self(counts)
    }

    pub fn of(&self, word: &str) -> usize {
        self.0.get(word).copied().unwrap_or_default()
    }
}

/// `text` is the solution `before`, less its rules. Such a constant goes, and such a variable gets a `_`.
pub fn tidy(before: &File, text: &str) -> Option<String> {
    let after = File::parse(Path::new(""), text).ok()?;
    let mut orphans = Orphans {
        before: WordCounts::new(before.tokens.clone()),
        after: WordCounts::new(after.tokens.clone()),
        in_function: WordCounts::default(),
        edits: Edits::new(text),
    };
    orphans.visit_file(&after.syntax);
    Some(orphans.edits.apply())
}

struct Orphans<'a> {
    before: WordCounts,
    after: WordCounts,
    in_function: WordCounts,
    edits: Edits<'a>,
}

impl Orphans<'_> {
    fn has_lost_a_use(&self, name: &str) -> bool {
        self.before.of(name) > self.after.of(name)
    }

    fn inside(&mut self, function: &impl ToTokens, visit: impl FnOnce(&mut Self)) {
        let words = WordCounts::new(function.to_token_stream());
        let outer = std::mem::replace(&mut self.in_function, words);
        visit(self);
        self.in_function = outer;
    }
}

impl Visit<'_> for Orphans<'_> {
    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        let name = constant.ident.to_string();
        if self.after.of(&name) == 1 && self.has_lost_a_use(&name) {
            self.edits.remove_with_comments(range_of(constant));
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.inside(function, |this| visit::visit_item_fn(this, function));
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.inside(function, |this| visit::visit_impl_item_fn(this, function));
    }

    /// In `Size { rows }` the variable's name is the field's too.
    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        if field.colon_token.is_some() {
            visit::visit_field_pat(self, field);
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        let is_a_variable = name.starts_with(char::is_lowercase);
        if is_a_variable && self.in_function.of(&name) == 1 && self.has_lost_a_use(&name) {
            self.edits.insert(range_of(&pattern.ident).start, "_");
        }
    }
}
