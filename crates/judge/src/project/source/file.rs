//! One parsed file, and all the files of a crate.

use super::comments::{self, Comment};
use super::edits::range_of;
use super::modules::ModuleTree;
use crate::base::paths::without_dots;
use crate::base::text::short_path;
use proc_macro2::{TokenStream, TokenTree};
use std::cell::OnceCell;
use std::fmt;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;

const LARGEST_FILE: u64 = 4 << 20;
const DEEPEST_BRACKETS: usize = 256;

/// Make, use and drop it inside [`with_deep_stack`](super::with_deep_stack).
pub struct File {
    pub path: PathBuf,
    /// As rustc reads it: with no byte-order mark or `#!` line, and `\n` between lines.
    pub text: String,
    pub tokens: TokenStream,
    pub syntax: syn::File,
    /// The names of the modules from the crate's root down to this file, after [`File::read_crate`].
    pub module: Vec<String>,
    comments: OnceCell<Vec<Comment>>,
    line_starts: OnceCell<Vec<usize>>,
}

#[derive(Debug)]
pub struct Unreadable {
    /// A file, with the line and column where they are known.
    pub place: String,
    pub cause: String,
}

impl Unreadable {
    fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { place: short_path(path).display().to_string(), cause: cause.into() }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl std::error::Error for Unreadable {}

impl File {
    /// The files of the crate that starts at `root`, the root first, with absolute paths and
    /// without tests. A missing module is left to the compiler, since a `cfg` may skip it.
    pub fn read_crate(root: &Path) -> Result<Vec<Self>, Unreadable> {
        let unreadable = |error| Unreadable::new(root, format!("cannot read it: {error}"));
        let tree = std::path::absolute(root).and_then(|root| ModuleTree::read(&root));
        let modules = tree.map_err(unreadable)?.modules.into_iter();
        let files = modules.filter(|module| !module.is_inline && !module.is_test);
        files
            .map(|it| Ok(Self { module: it.names, ..Self::read(&without_dots(&it.file))? }))
            .collect()
    }

    pub fn read(path: &Path) -> Result<Self, Unreadable> {
        let unreadable = |cause| Unreadable::new(path, cause);
        let about = path.metadata().map_err(|error| unreadable(format!("cannot read it: {error}")));
        if about?.len() > LARGEST_FILE {
            return Err(unreadable("it is over 4 MiB, more than any judge takes".to_owned()));
        }
        let text = std::fs::read_to_string(path)
            .map_err(|error| unreadable(format!("cannot read it ({error}); save it as UTF-8")))?;
        Self::parse(path, &text)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, Unreadable> {
        let text = as_rustc_reads(text);
        let located = |error: syn::Error| {
            let start = error.span().start();
            let Unreadable { place, cause } = Unreadable::new(path, error.to_string());
            Unreadable { place: format!("{place}:{}:{}", start.line, start.column + 1), cause }
        };
        let tokens: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;
        if nests_too_deep(tokens.clone(), 0) {
            let cause = format!("brackets nest more than {DEEPEST_BRACKETS} deep");
            return Err(Unreadable::new(path, cause));
        }
        Ok(Self {
            path: path.to_owned(),
            syntax: syn::parse2(tokens.clone()).map_err(located)?,
            text,
            tokens,
            module: Vec::new(),
            comments: OnceCell::new(),
            line_starts: OnceCell::new(),
        })
    }

    /// The plain comments in order. Doc comments are attributes in the syntax.
    pub fn comments(&self) -> &[Comment] {
        self.comments.get_or_init(|| comments::find(&self.text, self.tokens.clone()))
    }

    /// The line of a byte offset, from 1.
    pub fn line(&self, offset: usize) -> usize {
        let after_breaks = || self.text.match_indices('\n').map(|(at, _)| at + 1).collect();
        1 + self.line_starts.get_or_init(after_breaks).partition_point(|&start| start <= offset)
    }

    /// As in `src/main.rs:12`.
    pub fn locate(&self, offset: usize) -> String {
        format!("{}:{}", short_path(&self.path).display(), self.line(offset))
    }

    /// The source of `node` on one line.
    pub fn quote(&self, node: &impl Spanned) -> String {
        self.text[range_of(node)].split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn as_rustc_reads(text: &str) -> String {
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    text
}

fn nests_too_deep(stream: TokenStream, depth: usize) -> bool {
    depth >= DEEPEST_BRACKETS
        || stream.into_iter().any(|token| match token {
            TokenTree::Group(group) => nests_too_deep(group.stream(), depth + 1),
            _ => false,
        })
}
