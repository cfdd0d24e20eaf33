//! Reads a crate into one text: `mod` files inlined, tests and disabled code dropped.

use super::cfg::Configuration;
use super::edits::{Edits, range_of};
use super::tokens::Tokens;
use crate::text::short_path;
use anyhow::{Context, Result, anyhow, bail, ensure};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

const LARGEST_FILE: u64 = 4 << 20;
const DEEPEST_BRACKETS: usize = 256;
const DEEPEST_MODULES: usize = 32;

pub struct Loader<'a> {
    pub configuration: Configuration<'a>,
    /// Libraries lose their doc comments.
    pub keep_docs: bool,
}

impl Loader<'_> {
    pub fn load(&self, root: &Path) -> Result<String> {
        self.load_file(root, true, 0)
    }

    /// A file that `owns_folder`, such as `main.rs` or `mod.rs`, has its modules beside it.
    fn load_file(&self, path: &Path, owns_folder: bool, depth: usize) -> Result<String> {
        let shown = short_path(path).display();
        ensure!(
            depth < DEEPEST_MODULES,
            "{shown}: modules nest more than {DEEPEST_MODULES} deep; does one include itself?"
        );
        let size = path.metadata().with_context(|| format!("cannot read {shown}"))?.len();
        ensure!(size <= LARGEST_FILE, "{shown} is over 4 MiB, more than any judge takes");
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {shown}; save it as UTF-8"))?;
        // As rustc reads it.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");

        let has_shebang = text.starts_with("#!") && !text[2..].trim_start().starts_with('[');
        let text = if has_shebang { &text[text.find('\n').unwrap_or(text.len())..] } else { &text };

        let located = |error: syn::Error| {
            let start = error.span().start();
            anyhow!(
                "{shown}:{}:{}: {error}; `cargo check` tells more",
                start.line,
                start.column + 1
            )
        };
        let stream: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;
        check_depth(stream.clone(), 0).with_context(|| shown.to_string())?;
        let file: syn::File = syn::parse2(stream.clone()).map_err(located)?;

        let beside = path.parent().unwrap_or(Path::new("")).to_owned();
        let folder = if owns_folder { beside.clone() } else { path.with_extension("") };
        let mut pass = FilePass {
            loader: self,
            edits: Edits::new(text),
            nodes: Vec::new(),
            beside,
            folder,
            depth,
            error: None,
        };
        pass.visit_file(&file);
        escape_new_keyword(stream.clone(), &mut pass.edits);
        self.configuration.settle_all(stream, &mut pass.edits);
        pass.error.map_or_else(|| Ok(pass.edits.apply()), Err)
    }
}

fn check_depth(stream: TokenStream, depth: usize) -> Result<()> {
    ensure!(depth < DEEPEST_BRACKETS, "brackets nest more than {DEEPEST_BRACKETS} deep");
    stream.into_iter().try_for_each(|token| match token {
        TokenTree::Group(group) => check_depth(group.stream(), depth + 1),
        _ => Ok(()),
    })
}

/// `gen` is a keyword since edition 2024, and in code that compiles it can only be an older name.
fn escape_new_keyword(stream: TokenStream, edits: &mut Edits) {
    for token in stream {
        match token {
            TokenTree::Group(group) => escape_new_keyword(group.stream(), edits),
            TokenTree::Ident(name) if name == "gen" => edits.replace(range_of(&name), "r#gen"),
            _ => {}
        }
    }
}

struct FilePass<'a> {
    loader: &'a Loader<'a>,
    edits: Edits<'a>,
    /// The nodes being visited that a `cfg` can remove, innermost last.
    nodes: Vec<&'a dyn ToTokens>,
    /// Where `#[path]` starts from, and where other module files are.
    beside: PathBuf,
    folder: PathBuf,
    depth: usize,
    error: Option<anyhow::Error>,
}

impl FilePass<'_> {
    /// Whether an attribute keeps its node in, or takes it out of, the bundle.
    fn decides(&self, attribute: &syn::Attribute) -> Option<bool> {
        match &attribute.meta {
            syn::Meta::List(list) if list.path.is_ident("cfg") => {
                self.loader.configuration.holds(&Tokens::new(list.tokens.clone()))
            }
            meta => meta.path().is_ident("test").then_some(false),
        }
    }

    fn remove_current_node(&mut self) {
        let mut ranges = self.nodes.iter().rev().map(|node| range_of(&node.to_token_stream()));
        let Some(inner) = ranges.next() else { return };
        // An expression's attribute also takes the statement that it starts.
        let mut range =
            ranges.take_while(|outer| outer.start == inner.start).last().unwrap_or(inner);
        if let Some(rest) = self.edits.text()[range.end..].trim_start().strip_prefix(',') {
            range.end = self.edits.text().len() - rest.len();
        }
        self.edits.remove_with_comments(range);
    }

    fn expand_cfg_attr(&mut self, attribute: &syn::Attribute, arguments: &Tokens) {
        let mut parts = arguments.split();
        if let Some(holds) =
            parts.next().and_then(|condition| self.loader.configuration.holds(&condition))
        {
            let bang = if matches!(attribute.style, syn::AttrStyle::Inner(_)) { "!" } else { "" };
            let attributes = parts
                .filter(|_| holds)
                .map(|part| format!("#{bang}[{}]", TokenStream::from_iter(part.0)));
            match attributes.collect::<String>() {
                none if none.is_empty() => self.edits.remove(range_of(attribute)),
                some => self.edits.replace(range_of(attribute), some),
            }
        }
    }

    fn module_file(&mut self, module: &syn::ItemMod, name: &str) -> Result<String> {
        let (path, owns_folder) = match self.explicit_path(module) {
            Some(path) => (path, true),
            None if self.folder.join(name).join("mod.rs").exists() => {
                (self.folder.join(name).join("mod.rs"), true)
            }
            None => (self.folder.join(format!("{name}.rs")), false),
        };
        if !path.exists() {
            bail!("`mod {name};` needs the file {}", short_path(&path).display());
        }
        self.loader.load_file(&path, owns_folder, self.depth + 1)
    }

    /// Takes a module's `#[path]` away and returns where it points.
    fn explicit_path(&mut self, module: &syn::ItemMod) -> Option<PathBuf> {
        let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
        let path: syn::LitStr =
            syn::parse2(attribute.meta.require_name_value().ok()?.value.to_token_stream()).ok()?;
        self.edits.remove(range_of(attribute));
        Some(self.beside.join(path.value()))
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
        match (self.decides(attribute), &attribute.meta) {
            (Some(true), _) => self.edits.remove(range_of(attribute)),
            // A file's own `#![cfg]`.
            (Some(false), _) if self.nodes.is_empty() => {
                self.edits.replace(0..self.edits.text().len(), "")
            }
            (Some(false), _) => self.remove_current_node(),
            (None, syn::Meta::List(list)) if list.path.is_ident("cfg_attr") => {
                self.expand_cfg_attr(attribute, &Tokens::new(list.tokens.clone()));
            }
            (None, meta) if meta.path().is_ident("doc") && !self.loader.keep_docs => {
                self.edits.remove(range_of(attribute))
            }
            (None, _) => {}
        }
    }

    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if module.attrs.iter().any(|attribute| self.decides(attribute) == Some(false)) {
            return self.remove_current_node();
        }
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        if let Some(semicolon) = &module.semi {
            module.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
            match self.module_file(module, &name) {
                // Not indented, because that would change a string that spans lines.
                Ok(text) => self.edits.replace(
                    range_of(semicolon),
                    format!(" {{\n{}\n}} // mod {name}\n", text.trim_end()),
                ),
                Err(error) => self.error = Some(error),
            }
            return;
        }
        let inside = self.explicit_path(module).unwrap_or_else(|| self.folder.join(name));
        let outside = (
            std::mem::replace(&mut self.beside, inside.clone()),
            std::mem::replace(&mut self.folder, inside),
        );
        visit::visit_item_mod(self, module);
        (self.beside, self.folder) = outside;
    }
}
