//! Finds the files of a crate's modules, as rustc does.

use super::tokens::Tokens;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

/// Where the modules that one module declares are looked for.
#[derive(Clone)]
pub struct Folders {
    /// Where a `#[path]` starts.
    beside: PathBuf,
    /// Where `name.rs` and `name/mod.rs` are.
    usual: PathBuf,
}

/// A file that may hold a module.
pub struct ModuleFile {
    pub path: PathBuf,
    pub folders: Folders,
}

impl ModuleFile {
    /// A file that has its modules beside it, as `main.rs` and `mod.rs` do.
    pub fn root(path: &Path) -> Self {
        let folder = path.with_file_name("");
        Self { path: path.to_owned(), folders: Folders { beside: folder.clone(), usual: folder } }
    }
}

impl Folders {
    /// For `mod name { … }`, whose `#[path]` names a folder.
    pub fn inside(&self, name: &str, path: Option<&str>) -> Self {
        let folder = path.map_or_else(|| self.usual.join(name), |path| self.beside.join(path));
        Self { beside: folder.clone(), usual: folder }
    }

    /// For `mod name;`, with its `#[path]` if it has one.
    pub fn file(&self, name: &str, path: Option<&str>) -> ModuleFile {
        if let Some(path) = path {
            return ModuleFile::root(&self.beside.join(path));
        }
        let [named, in_folder] = self.usual_files(name);
        if in_folder.path.exists() { in_folder } else { named }
    }

    fn usual_files(&self, name: &str) -> [ModuleFile; 2] {
        let folders = Self { beside: self.usual.clone(), usual: self.usual.join(name) };
        let in_folder = ModuleFile::root(&folders.usual.join("mod.rs"));
        [ModuleFile { path: self.usual.join(format!("{name}.rs")), folders }, in_folder]
    }
}

pub struct Module {
    /// The file that holds its text.
    pub file: PathBuf,
    /// From the crate's root down.
    pub names: Vec<String>,
    /// Empty if the file cannot be split into tokens: the compiler says why.
    pub tokens: TokenStream,
    /// It stands in braces in another module's file.
    pub is_inline: bool,
    /// It, or a module around it, is under `#[cfg(test)]`.
    pub is_test: bool,
    /// It is declared with a `#[path]`.
    pub has_path: bool,
}

/// Every module that a crate may have, under any `cfg`. It reads only tokens, so it takes
/// unfinished code and needs no deep stack.
#[derive(Default)]
pub struct ModuleTree {
    /// The root first.
    pub modules: Vec<Module>,
    /// Where a declared module's file could be, and is not.
    pub missing: Vec<PathBuf>,
}

impl ModuleTree {
    pub fn read(root: &Path) -> io::Result<Self> {
        let mut tree = Self::default();
        // Real paths, since a module may include itself.
        let mut seen = BTreeSet::from([(root.canonicalize()?, false)]);
        let first = Module {
            file: root.to_owned(),
            names: Vec::new(),
            tokens: tokens_of(root)?,
            is_inline: false,
            is_test: false,
            has_path: false,
        };
        let mut due = vec![(first, ModuleFile::root(root).folders)];
        while let Some((outer, folders)) = due.pop() {
            for Declaration { name, attributes, body } in declarations(outer.tokens.clone()) {
                let Attributes { paths, always_has_path, is_test } = attributes;
                let is_test = is_test || outer.is_test;
                let module = |file, tokens| Module {
                    file,
                    names: [&outer.names[..], std::slice::from_ref(&name)].concat(),
                    tokens,
                    is_inline: body.is_some(),
                    is_test,
                    has_path: !paths.is_empty(),
                };
                if let Some(body) = &body {
                    let inside = folders.inside(&name, paths.first().map(String::as_str));
                    due.push((module(outer.file.clone(), body.clone()), inside));
                    continue;
                }
                let named = paths.iter().map(|path| folders.file(&name, Some(path)));
                let usual = folders.usual_files(&name).into_iter().filter(|_| !always_has_path);
                for ModuleFile { path, folders } in named.chain(usual) {
                    if !path.is_file() {
                        tree.missing.push(path);
                    } else if seen.insert((path.canonicalize()?, is_test)) {
                        let tokens = tokens_of(&path)?;
                        due.push((module(path, tokens), folders));
                    }
                }
            }
            tree.modules.push(outer);
        }
        Ok(tree)
    }

    /// The files that exist, the root first.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.modules.iter().filter(|module| !module.is_inline).map(|module| &*module.file)
    }
}

fn tokens_of(file: &Path) -> io::Result<TokenStream> {
    let text = std::fs::read(file)?;
    let text = String::from_utf8_lossy(&text);
    // A `#!` line need not be made of tokens.
    let without_first_line = || text.strip_prefix("#!")?.split_once('\n')?.1.parse().ok();
    Ok(text.parse().ok().or_else(without_first_line).unwrap_or_default())
}

struct Declaration {
    name: String,
    attributes: Attributes,
    /// `None` if it has a file of its own.
    body: Option<TokenStream>,
}

#[derive(Default)]
struct Attributes {
    /// The values of `path = "…"`, also inside a `cfg_attr`.
    paths: Vec<String>,
    always_has_path: bool,
    is_test: bool,
}

impl Attributes {
    fn add(&mut self, attribute: Tokens) {
        let only_argument = attribute.opening(1);
        self.is_test |= attribute.is_word(0, "cfg") && only_argument == "test";
        self.always_has_path |= attribute.is_word(0, "path");
        let mut due = vec![attribute];
        while let Some(meta) = due.pop() {
            self.paths.extend(meta.is_word(0, "path").then(|| meta.string(2)).flatten());
            if let Some(arguments) = meta.group(1).filter(|_| meta.is_word(0, "cfg_attr")) {
                due.extend(Tokens::new(arguments.stream()).split());
            }
        }
    }
}

/// The `mod` items of one module, also in its functions and macros.
fn declarations(module: TokenStream) -> Vec<Declaration> {
    let (mut found, mut levels) = (Vec::new(), vec![module]);
    while let Some(level) = levels.pop() {
        let (tokens, mut attributes) = (Tokens::new(level), Attributes::default());
        for (at, token) in tokens.iter() {
            if let TokenTree::Group(group) = token
                && tokens.is(at - 1, '#')
            {
                attributes.add(Tokens::new(group.stream()));
            } else if tokens.is(at, ';') || tokens.is_group(at, Delimiter::Brace) {
                let attributes = std::mem::take(&mut attributes);
                let body = tokens.group(at).map(|group| group.stream());
                match tokens.word(at - 1).filter(|_| tokens.is_word(at - 2, "mod")) {
                    Some(name) => {
                        let name = name.trim_start_matches("r#").to_owned();
                        found.push(Declaration { name, attributes, body });
                    }
                    None => levels.extend(body),
                }
            } else if let TokenTree::Group(group) = token {
                levels.push(group.stream());
            }
        }
    }
    found
}
