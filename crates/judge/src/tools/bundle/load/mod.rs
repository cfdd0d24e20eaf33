//! Reads a crate into one text: `mod` files inlined, tests and disabled code dropped.

mod comments;
mod modules;
mod pass;
mod spelling;

use super::cfg::Configuration;
use super::failure::{Failure, Result};
use crate::base::text::short_path;
use pass::FilePass;
use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;
use syn::visit::Visit;

const LARGEST_FILE: u64 = 4 << 20;
const DEEPEST_BRACKETS: usize = 256;
const DEEPEST_MODULES: usize = 32;

pub struct Loader<'a> {
    pub configuration: Configuration<'a>,
    /// Libraries lose their doc comments.
    pub keep_docs: bool,
}

pub struct Loaded {
    pub text: String,
    /// Where it calls `dbg!`, as `file:line`.
    pub debug_calls: Vec<String>,
}

impl Loader<'_> {
    pub fn load(&self, root: &Path) -> Result<Loaded> {
        self.load_file(root, true, 0)
    }

    /// A file that `owns_folder`, such as `main.rs` or `mod.rs`, has its modules beside it.
    fn load_file(&self, path: &Path, owns_folder: bool, depth: usize) -> Result<Loaded> {
        let shown = short_path(path).display().to_string();
        let unreadable = |cause: String| Failure::Unreadable { place: shown.clone(), cause };
        if depth >= DEEPEST_MODULES {
            return Err(unreadable(format!(
                "modules nest more than {DEEPEST_MODULES} deep; does one include itself?"
            )));
        }
        let text = read(path).map_err(unreadable)?;
        let located = |error: syn::Error| {
            let start = error.span().start();
            Failure::Unreadable {
                place: format!("{shown}:{}:{}", start.line, start.column + 1),
                cause: format!("{error}; `cargo check` tells more"),
            }
        };
        let stream: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;
        if nests_too_deep(stream.clone(), 0) {
            return Err(unreadable(format!("brackets nest more than {DEEPEST_BRACKETS} deep")));
        }
        let file: syn::File = syn::parse2(stream.clone()).map_err(located)?;

        let beside = path.parent().unwrap_or(Path::new("")).to_owned();
        let folder = if owns_folder { beside.clone() } else { path.with_extension("") };
        let mut pass = FilePass::new(self, &text, beside, folder, depth);
        pass.visit_file(&file);
        if let Some(failure) = pass.failure {
            return Err(failure);
        }
        let lines = pass.debug_lines(stream.clone());
        pass.debug_calls.extend(lines.into_iter().map(|line| format!("{shown}:{line}")));
        spelling::unify(stream.clone(), &mut pass.edits);
        comments::drop_tracing(stream.clone(), &mut pass.edits);
        self.configuration.settle_all(stream, &mut pass.edits);
        Ok(Loaded { text: pass.edits.apply(), debug_calls: pass.debug_calls })
    }
}

/// A file's text as rustc reads it, or why there is none.
fn read(path: &Path) -> Result<String, String> {
    let size = path.metadata().map_err(|error| format!("cannot read it: {error}"))?.len();
    if size > LARGEST_FILE {
        return Err("it is over 4 MiB, more than any judge takes".to_owned());
    }
    let text = std::fs::read_to_string(path)
        .map_err(|error| format!("cannot read it ({error}); save it as UTF-8"))?;
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    Ok(text)
}

fn nests_too_deep(stream: TokenStream, depth: usize) -> bool {
    depth >= DEEPEST_BRACKETS
        || stream.into_iter().any(|token| match token {
            TokenTree::Group(group) => nests_too_deep(group.stream(), depth + 1),
            _ => false,
        })
}
