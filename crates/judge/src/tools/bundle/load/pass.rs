//! One walk over a file, which applies its attributes.

use super::spelling;
use crate::project::source::{Edits, Folders, ModuleFile, Tokens, each_level, range_of};
use crate::tools::bundle::cfg::{Conditional, Configuration};
use crate::tools::bundle::error::BundleError;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::visit::{self, Visit};

/// A `mod name;` whose text is yet to be put in.
pub struct ModuleLine {
    pub range: Range<usize>,
    /// Such as `pub mod name`.
    pub header: String,
    pub attributes: String,
    /// The first whose conditions hold is the one. The last has none.
    pub files: Vec<(ModuleFile, Vec<String>)>,
}

pub struct FilePass<'a> {
    configuration: Configuration<'a>,
    keep_docs: bool,
    pub edits: Edits<'a>,
    /// The nodes being visited that a `cfg` can remove, innermost last.
    nodes: Vec<&'a dyn ToTokens>,
    /// Code that never runs on the judge.
    idle: Vec<Range<usize>>,
    folders: Folders,
    pub module_lines: Vec<ModuleLine>,
    pub failure: Option<BundleError>,
}

impl<'a> FilePass<'a> {
    pub fn new(
        configuration: Configuration<'a>,
        keep_docs: bool,
        text: &'a str,
        folders: Folders,
    ) -> Self {
        Self {
            configuration,
            keep_docs,
            edits: Edits::new(text),
            nodes: Vec::new(),
            idle: Vec::new(),
            folders,
            module_lines: Vec::new(),
            failure: None,
        }
    }

    fn unwrap(&self, attribute: &syn::Attribute) -> Vec<Conditional> {
        self.configuration.unwrap(Tokens::new(attribute.meta.to_token_stream()))
    }

    fn disables(&self, attribute: &syn::Attribute) -> bool {
        self.unwrap(attribute).iter().any(|inner| {
            inner.conditions.is_empty() && self.configuration.decides(&inner.meta) == Some(false)
        })
    }

    /// Is this part of an attribute done with, once the file is loaded?
    fn is_spent(&self, meta: &Tokens) -> bool {
        meta.is_word(0, "path")
            || (meta.is_word(0, "doc") && !self.keep_docs)
            || self.configuration.decides(meta) == Some(true)
    }

    /// What is left of an attribute that does not disable its node.
    fn rewritten(&self, attribute: &syn::Attribute) -> String {
        let bang = if matches!(attribute.style, syn::AttrStyle::Inner(_)) { "!" } else { "" };
        let write = |Conditional { conditions, meta }: Conditional| {
            let meta = match meta.is_word(0, "cfg") {
                true => self.configuration.settled(&meta),
                false => meta.text(),
            };
            match conditions.is_empty() {
                true => format!("#{bang}[{meta}]"),
                false => format!("#{bang}[cfg_attr(all({}), {meta})]", conditions.join(", ")),
            }
        };
        let parts = self.unwrap(attribute).into_iter();
        parts.filter(|inner| !self.is_spent(&inner.meta)).map(write).collect()
    }

    fn module(&mut self, module: &'a syn::ItemMod) {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        let paths = self.paths(module);
        if module.semi.is_some() {
            module.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
            let start = match &module.vis {
                syn::Visibility::Inherited => range_of(&module.mod_token).start,
                visibility => range_of(visibility).start,
            };
            let keywords = &self.edits.text()[start..range_of(&module.ident).start];
            let file = |(path, conditions): (Option<String>, _)| {
                (self.folders.file(&name, path.as_deref()), conditions)
            };
            self.module_lines.push(ModuleLine {
                range: start..range_of(&module.semi).end,
                header: keywords.to_owned() + &spelling::usual(&module.ident),
                attributes: module.attrs.iter().map(|it| self.rewritten(it)).collect(),
                files: paths.into_iter().map(file).collect(),
            });
        } else if let [(path, _)] = &paths[..] {
            let inside = self.folders.inside(&name, path.as_deref());
            let outside = std::mem::replace(&mut self.folders, inside);
            visit::visit_item_mod(self, module);
            self.folders = outside;
        } else {
            self.failure.get_or_insert(BundleError::CannotInline(format!(
                "`mod {name}`: its folder depends on the judge's system: move the `cfg_attr` to the `mod` lines inside it"
            )));
        }
    }

    /// Each `#[path]` with its open conditions, up to the first without any. `None` is the usual place.
    fn paths(&self, module: &syn::ItemMod) -> Vec<(Option<String>, Vec<String>)> {
        let attributes = module.attrs.iter().flat_map(|attribute| self.unwrap(attribute));
        let named = attributes.filter(|inner| inner.meta.is_word(0, "path"));
        let mut paths: Vec<_> = named.map(|it| (it.meta.string(2), it.conditions)).collect();
        paths.push((None, Vec::new()));
        let last = paths.iter().position(|(_, conditions)| conditions.is_empty());
        paths.truncate(last.unwrap_or_default() + 1);
        paths
    }

    fn remove_current_node(&mut self) {
        let text = self.edits.text();
        let mut ranges = self.nodes.iter().rev().map(|node| range_of(&node.to_token_stream()));
        // Without a node, it is the file's own `#![cfg]`.
        let Some(inner) = ranges.next() else {
            self.idle.push(0..text.len());
            return self.edits.replace(0..text.len(), "");
        };
        // An expression's attribute also takes the statement that it starts.
        let mut range =
            ranges.take_while(|outer| outer.start == inner.start).last().unwrap_or(inner);
        if let Some(rest) = text[range.end..].trim_start().strip_prefix(',') {
            range.end = text.len() - rest.len();
        }
        self.idle.push(range.clone());
        self.edits.remove_with_comments(range);
    }

    /// The lines on which a `dbg!` can run.
    pub fn debug_lines(&self, stream: TokenStream) -> BTreeSet<usize> {
        let mut lines = BTreeSet::new();
        if !self.edits.text().contains("dbg") {
            return lines;
        }
        each_level(stream, &mut |tokens| {
            for (at, token) in tokens.iter() {
                if tokens.is_word(at, "dbg") && tokens.calls_macro(at) {
                    let start = range_of(token).start;
                    let runs = !self.idle.iter().any(|idle| idle.contains(&start));
                    lines.extend(runs.then(|| token.span().start().line));
                }
            }
        });
        lines
    }
}

macro_rules! removable {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &'a syn::$node) {
            self.nodes.push(node);
            visit::$method(self, node);
            self.nodes.pop();
        }
    )*};
}

impl<'a> Visit<'a> for FilePass<'a> {
    removable!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt, visit_expr: Expr);
    removable!(visit_field: Field, visit_field_value: FieldValue, visit_field_pat: FieldPat, visit_variant: Variant);
    removable!(visit_arm: Arm, visit_fn_arg: FnArg, visit_generic_param: GenericParam, visit_foreign_item: ForeignItem);

    fn visit_attribute(&mut self, attribute: &'a syn::Attribute) {
        if attribute.path().is_ident("doc") {
            if !self.keep_docs {
                self.edits.remove(range_of(attribute));
            }
            return;
        }
        if self.disables(attribute) {
            return self.remove_current_node();
        }
        let parts = self.unwrap(attribute);
        let is_wrapped = attribute.path().is_ident("cfg_attr");
        let stays = |inner: &Conditional| {
            !self.is_spent(&inner.meta) && is_wrapped != inner.conditions.is_empty()
        };
        if parts.is_empty() || !parts.iter().all(stays) {
            match self.rewritten(attribute) {
                none if none.is_empty() => self.edits.remove(range_of(attribute)),
                some => self.edits.replace(range_of(attribute), some),
            }
        }
    }

    fn visit_expr_if(&mut self, branch: &'a syn::ExprIf) {
        if let syn::Expr::Macro(test) = &*branch.cond
            && test.mac.path.is_ident("cfg")
            && self.configuration.holds(&Tokens::new(test.mac.tokens.clone())) == Some(false)
        {
            self.idle.push(range_of(&branch.then_branch));
        }
        visit::visit_expr_if(self, branch);
    }

    fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
        if item.ident.is_some() {
            // Whether a `dbg!` in it runs is told by the program's stderr.
            self.idle.push(range_of(item));
            self.configuration.drop_disabled_items(item.mac.tokens.clone(), &mut self.edits);
        }
        visit::visit_item_macro(self, item);
    }

    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if module.attrs.iter().any(|attribute| self.disables(attribute)) {
            self.remove_current_node();
        } else {
            self.module(module);
        }
    }
}
