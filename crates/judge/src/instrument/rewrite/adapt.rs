//! What every file needs to work as a copy, whatever else is spliced into it.

use super::syntax::{is_among, words};
use crate::project::source::{Edits, File, each_level, range_of};
use quote::ToTokens;
use std::path::Path;
use syn::visit::{self, Visit};

/// Declares the crate `runtime` before the first item of a crate's `root`, and calls its `start()`
/// first in `main`.
pub fn declare_runtime(root: &File, runtime: &str, edits: &mut Edits) {
    let start = root.syntax.items.first().map_or(root.text.len(), |item| range_of(item).start);
    edits
        .insert(start, format!("#![allow(unsafe_code, static_mut_refs)] extern crate {runtime}; "));
    for item in &root.syntax.items {
        if let syn::Item::Fn(main) = item
            && main.sig.ident == "main"
            && let Some(first) = main.block.stmts.first()
        {
            edits.insert(range_of(first).start, format!("crate::{runtime}::start(); "));
        }
    }
}

/// The texts of the copy, with `include!` anchored and lints relaxed. With a `runtime`, the argument
/// of `process::exit` passes through its `exiting`, and that of `stack_size` through its `roomier`.
pub fn finish(files: &[File], runtime: Option<&str>, edits: Vec<Edits>) -> Vec<String> {
    let adapted = files.iter().zip(edits).map(|(file, mut edits)| {
        let folder = file.path.parent().unwrap_or(&file.path);
        Adapter { folder, runtime, edits: &mut edits }.visit_file(&file.syntax);
        edits.apply_keeping_lines()
    });
    adapted.collect()
}

struct Adapter<'a, 'b> {
    folder: &'a Path,
    runtime: Option<&'a str>,
    edits: &'a mut Edits<'b>,
}

impl Adapter<'_, '_> {
    fn wrap(&mut self, argument: &syn::Expr, function: &str) {
        let Some(runtime) = self.runtime else { return };
        let range = range_of(argument);
        self.edits.insert(range.start, format!("crate::{runtime}::{function}("));
        self.edits.insert(range.end, ")");
    }
}

impl Visit<'_> for Adapter<'_, '_> {
    /// The user's lints are not for the code that is spliced in.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("deny") || attribute.path().is_ident("forbid") {
            self.edits.replace(range_of(attribute.path()), "allow");
        }
        visit::visit_attribute(self, attribute);
    }

    fn visit_macro(&mut self, mac: &syn::Macro) {
        each_level(mac.to_token_stream(), &mut |tokens| {
            for (at, _) in tokens.iter().filter(|&(at, _)| tokens.calls_macro(at)) {
                if tokens
                    .word(at)
                    .is_some_and(|it| is_among("include include_str include_bytes", &it))
                    && let Some(Ok(path)) =
                        tokens.group(at + 2).map(|it| syn::parse2::<syn::LitStr>(it.stream()))
                {
                    let whole = self.folder.join(path.value());
                    self.edits.replace(range_of(&path), format!("{:?}", whole.to_string_lossy()));
                }
            }
        });
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let Some(code @ syn::Expr::Lit(_)) = call.args.first()
            && words(&call.func).concat().ends_with("process::exit")
        {
            self.wrap(code, "exiting");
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
