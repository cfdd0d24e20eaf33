//! Reads the files of one crate.

use super::comments::{self, Comment};
use crate::base::text::short_path;
use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

const LARGEST_FILE: u64 = 4 << 20;

pub struct File {
    pub path: PathBuf,
    /// As rustc reads it: with no byte-order mark, and `\n` between lines.
    pub text: String,
    pub syntax: syn::File,
    pub comments: Vec<Comment>,
    /// The names of the modules from the crate's root down to this file.
    pub module: Vec<String>,
    line_starts: Vec<usize>,
}

pub fn range_of(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The names and signs of `node` in order, without its brackets and literals.
pub fn words(node: &impl ToTokens) -> Vec<String> {
    fn collect(stream: TokenStream, words: &mut Vec<String>) {
        for token in stream {
            match token {
                TokenTree::Group(group) => collect(group.stream(), words),
                TokenTree::Literal(_) => {}
                word => words.push(word.to_string()),
            }
        }
    }
    let mut words = Vec::new();
    collect(node.to_token_stream(), &mut words);
    words
}

pub fn mentions(node: &impl ToTokens, word: &str) -> bool {
    words(node).iter().any(|other| other == word)
}

pub fn is_test(attributes: &[syn::Attribute]) -> bool {
    let is_test = |meta: &syn::Meta| meta.path().is_ident("test") || words(meta) == ["cfg", "test"];
    attributes.iter().any(|attribute| is_test(&attribute.meta))
}

impl File {
    pub fn parse(path: PathBuf, text: &str, module: Vec<String>) -> Result<Self> {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
            text.replace_range(..2, "//");
        }
        let shown = short_path(&path).display().to_string();
        let located = |error: syn::Error| anyhow!("{shown}:{}: {error}", error.span().start().line);
        let stream: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;
        let comments = comments::find(&text, stream.clone()).with_context(|| shown.clone())?;
        let syntax = syn::parse2(stream).map_err(located)?;
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
        Ok(Self { line_starts: line_starts.collect(), path, text, syntax, comments, module })
    }

    /// The line of a byte offset, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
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

/// The root first. A module whose file is missing is left to the compiler, since a `cfg` may skip it.
pub fn load(root: &Path) -> Result<Vec<File>> {
    let mut files: Vec<File> = Vec::new();
    let mut due = vec![Module { path: root.to_owned(), owns_folder: true, names: Vec::new() }];
    while let Some(Module { path, owns_folder, names }) = due.pop() {
        let shown = short_path(&path).display().to_string();
        let unreadable = || format!("cannot read {shown}");
        let path = without_dots(&std::path::absolute(&path).with_context(unreadable)?);
        if files.iter().any(|file| file.path == path) {
            continue;
        }
        let size = path.metadata().with_context(unreadable)?.len();
        ensure!(size <= LARGEST_FILE, "{shown} is over 4 MiB, more than any judge takes");
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {shown}; save it as UTF-8"))?;
        let beside = path.parent().unwrap_or(&path).to_owned();
        let folder = if owns_folder { beside.clone() } else { path.with_extension("") };
        let file = File::parse(path, &text, names)?;
        find_modules(&file.syntax.items, &beside, &folder, &file.module, &mut due);
        files.push(file);
    }
    Ok(files)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == std::path::Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    plain
}

struct Module {
    path: PathBuf,
    /// Whether its own modules lie beside it, as those of `main.rs` and `mod.rs` do.
    owns_folder: bool,
    names: Vec<String>,
}

/// `#[path]` starts from `beside`, and other module files are in `folder`.
fn find_modules(
    items: &[syn::Item],
    beside: &Path,
    folder: &Path,
    outer: &[String],
    due: &mut Vec<Module>,
) {
    for item in items {
        let syn::Item::Mod(module) = item else { continue };
        if is_test(&module.attrs) {
            continue;
        }
        let name = module.ident.unraw().to_string();
        let names = [outer, std::slice::from_ref(&name)].concat();
        let named = module.attrs.iter().flat_map(|attribute| named_paths(&attribute.meta));
        let named: Vec<PathBuf> = named.map(|path| beside.join(path)).collect();
        if let Some((_, items)) = &module.content {
            let inside = named.first().cloned().unwrap_or_else(|| folder.join(&name));
            find_modules(items, &inside, &inside, &names, due);
            continue;
        }
        let usual = [(folder.join(&name).join("mod.rs"), true), (folder.join(name + ".rs"), false)];
        let is_named = module.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
        let usual = usual.into_iter().filter(|_| !is_named);
        for (path, owns_folder) in named.into_iter().map(|path| (path, true)).chain(usual) {
            due.extend(path.is_file().then(|| Module { path, owns_folder, names: names.clone() }));
        }
    }
}

/// The values of `path = "…"`, also inside `cfg_attr`.
fn named_paths(meta: &syn::Meta) -> Vec<String> {
    type Metas = syn::punctuated::Punctuated<syn::Meta, syn::Token![,]>;
    match meta {
        syn::Meta::NameValue(pair) if pair.path.is_ident("path") => {
            let path = syn::parse2::<syn::LitStr>(pair.value.to_token_stream());
            path.iter().map(syn::LitStr::value).collect()
        }
        syn::Meta::List(list) if list.path.is_ident("cfg_attr") => {
            let metas = list.parse_args_with(Metas::parse_terminated).unwrap_or_default();
            metas.iter().skip(1).flat_map(named_paths).collect()
        }
        _ => Vec::new(),
    }
}
