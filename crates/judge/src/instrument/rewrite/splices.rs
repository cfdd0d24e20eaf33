//! Changes to a file that keep every line of it at its number.

use super::sources::{File, range_of};
use std::ops::Range;
use std::path::Path;
use syn::visit::{self, Visit};

/// The name under which the copy knows the runtime's crate.
const RUNTIME: &str = "__trace";

#[derive(Default)]
pub struct Splices(Vec<(Range<usize>, String)>);

impl Splices {
    /// Texts for one offset come out in the order in which they went in. None has a line break.
    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut copied) = (String::new(), 0);
        for (range, new) in self.0 {
            result += &text[copied..range.start.max(copied)];
            result += &new;
            result.extend(text[range.clone()].matches('\n'));
            copied = copied.max(range.end);
        }
        result + &text[copied..]
    }

    /// Declares the runtime before the first item, and starts it in `main`.
    pub fn declare_runtime(&mut self, root: &File) {
        let start = root.syntax.items.first().map_or(root.text.len(), |item| range_of(item).start);
        self.insert(
            start,
            format!("#![allow(unsafe_code, static_mut_refs)] extern crate {RUNTIME}; "),
        );
        for item in &root.syntax.items {
            if let syn::Item::Fn(main) = item
                && main.sig.ident == "main"
                && let Some(first) = main.block.stmts.first()
            {
                self.insert(range_of(first).start, format!("crate::{RUNTIME}::start(); "));
            }
        }
    }

    /// What any file needs to work as a copy, in a program that is traced.
    pub fn adapt(&mut self, file: &File) {
        Adapter { folder: file.path.parent().unwrap_or(&file.path), splices: self }
            .visit_file(&file.syntax);
    }
}

struct Adapter<'a> {
    folder: &'a Path,
    splices: &'a mut Splices,
}

impl Adapter<'_> {
    fn wrap(&mut self, argument: &syn::Expr, function: &str) {
        let range = range_of(argument);
        self.splices.insert(range.start, format!("crate::{RUNTIME}::{function}("));
        self.splices.insert(range.end, ")");
    }

    fn anchor_includes(&mut self, name: Option<String>, tokens: proc_macro2::TokenStream) {
        if name.is_some_and(|name| ["include", "include_str", "include_bytes"].contains(&&*name))
            && let Ok(path) = syn::parse2::<syn::LitStr>(tokens.clone())
        {
            let whole = self.folder.join(path.value());
            return self.splices.replace(range_of(&path), format!("{:?}", whole.to_string_lossy()));
        }
        let mut name = None;
        for token in tokens {
            match token {
                proc_macro2::TokenTree::Ident(word) => name = Some(word.to_string()),
                proc_macro2::TokenTree::Group(group) => {
                    self.anchor_includes(name.take(), group.stream())
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Adapter<'_> {
    /// The user's lints are not for the code that is spliced in.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("deny") || attribute.path().is_ident("forbid") {
            self.splices.replace(range_of(attribute.path()), "allow");
        }
    }

    fn visit_macro(&mut self, mac: &syn::Macro) {
        let name = mac.path.segments.last().map(|last| last.ident.to_string());
        self.anchor_includes(name, mac.tokens.clone());
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let (syn::Expr::Path(path), Some(code @ syn::Expr::Lit(_))) =
            (&*call.func, call.args.first())
        {
            let names: Vec<_> =
                path.path.segments.iter().map(|part| part.ident.to_string()).collect();
            if names.ends_with(&["process".to_owned(), "exit".to_owned()]) {
                self.wrap(code, "exiting");
            }
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if let (true, Some(size)) = (call.method == "stack_size", call.args.first()) {
            self.wrap(size, "roomier");
        }
        visit::visit_expr_method_call(self, call);
    }
}
