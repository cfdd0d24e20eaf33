//! Which crates a program's code may mean.

use crate::project::build::{Dependency, Source};
use crate::project::cargo_json::CargoPackage;
use crate::project::source::{ModuleTree, Tokens};
use anyhow::{Context, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The names in a program's files. One that cannot be split into tokens has none: the compiler says why.
pub struct NamesInCode {
    /// The first names of paths, less those that the code gives a meaning itself.
    pub path_starts: BTreeSet<String>,
    /// Every identifier and mark.
    pub words: BTreeSet<String>,
}

pub fn path_starts(main: &Path) -> Result<BTreeSet<String>> {
    Ok(mentions(main)?.path_starts)
}

/// Of the file at `main`, its modules and what they include.
pub fn mentions(main: &Path) -> Result<NamesInCode> {
    let tree = ModuleTree::read(main)
        .with_context(|| format!("cannot read {} and its modules", main.display()))?;
    let (mut due, mut modules, mut seen) = (tree.modules, Vec::new(), BTreeSet::new());
    while let Some(module) = due.pop() {
        let mut names = Names::of(module.tokens);
        for path in &names.included {
            let file = module.file.with_file_name(path);
            if file.canonicalize().is_ok_and(|real| seen.insert(real)) {
                due.extend(ModuleTree::read(&file).unwrap_or_default().modules);
            }
        }
        // What an included file defines is this module's too.
        names.looks_outside |= !names.included.is_empty();
        modules.push(names);
    }
    let anywhere: BTreeSet<String> = modules.iter().flat_map(|it| it.own.clone()).collect();
    let starts = |names: &Names| {
        let hidden = if names.looks_outside { &anywhere } else { &names.own };
        &(&names.used - hidden) | &names.global
    };
    let path_starts = modules.iter().flat_map(starts).collect();
    Ok(NamesInCode { path_starts, words: modules.into_iter().flat_map(|it| it.words).collect() })
}

/// Leaves out the user's libraries that only tests and examples have and that this example never
/// names, so that a checker does not wait for a generator's.
pub fn drop_unnamed_libraries(example: &mut Source, package: &CargoPackage) {
    let Ok(NamesInCode { words, .. }) = mentions(&example.main) else { return };
    example.package.dependencies.retain(|used| {
        let mut kinds = package.dependencies.iter().filter(|it| it.name == used.name);
        let library = used.folder().and_then(|folder| Dependency::in_folder(folder).ok());
        used.rename.is_some()
            || kinds.any(|it| !it.is_dev())
            || library.is_none_or(|(_, import)| words.contains(&import))
    });
}

/// `main` and the files where its modules may be, including those that are not written yet.
pub fn files(main: &Path) -> Vec<PathBuf> {
    let tree = ModuleTree::read(main).unwrap_or_default();
    tree.files().map(Path::to_owned).chain(tree.missing.iter().cloned()).collect()
}

/// The names in one module, without the modules inside it.
#[derive(Default)]
struct Names {
    words: BTreeSet<String>,
    used: BTreeSet<String>,
    /// Those in `::name` and `extern crate name`, which nothing hides.
    global: BTreeSet<String>,
    /// Modules, and what comes from `std` or this crate, as `num` does in `use std::num;`.
    own: BTreeSet<String>,
    /// It says `super::*` or `crate::*`, so it may have the names of other modules too.
    looks_outside: bool,
    /// The paths in `include!("path")`.
    included: Vec<String>,
}

/// What the tokens of a group are inside of.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Code,
    /// The braces of `use {…}`.
    Imports,
    /// The braces of `use name::{…}`.
    UnderPath {
        is_at_hand: bool,
    },
}

impl Names {
    fn of(tokens: TokenStream) -> Self {
        let mut names = Self::default();
        let mut groups = vec![(tokens, Place::Code)];
        while let Some((tokens, place)) = groups.pop() {
            names.read(&tokens.into_iter().collect::<Vec<_>>(), place, &mut groups);
        }
        names
    }

    fn read(&mut self, tokens: &[TokenTree], place: Place, groups: &mut Vec<(TokenStream, Place)>) {
        let word = |token: &TokenTree| match token {
            TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
            _ => String::new(),
        };
        let words: Vec<String> = tokens.iter().map(word).collect();
        for (at, token) in tokens.iter().enumerate() {
            let near = |offset: isize| {
                at.checked_add_signed(offset)
                    .and_then(|at| words.get(at))
                    .map_or("", String::as_str)
            };
            let after_colons = near(-1) == ":" && near(-2) == ":";
            let before_colons = near(1) == ":" && near(2) == ":";
            let is_name = |word: &str| {
                word.starts_with(|c: char| c.is_alphabetic() || c == '_')
                    && !["use", "as", "in", "return", "impl", "mut"].contains(&word)
            };
            let continues = after_colons && is_name(near(-3));
            let is_at_hand = ["std", "super", "crate"].contains(&near(-3));
            match token {
                // A module's body, which is read by itself.
                TokenTree::Group(_) if near(-2) == "mod" => {}
                TokenTree::Group(group) if near(-2) == "include" && near(-1) == "!" => {
                    self.included.extend(Tokens::new(group.stream()).string(0));
                }
                TokenTree::Group(group) => {
                    let inside = match group.delimiter() {
                        Delimiter::Brace if continues => Place::UnderPath { is_at_hand },
                        Delimiter::Brace if near(-1) == "use" => Place::Imports,
                        _ => Place::Code,
                    };
                    groups.push((group.stream(), inside));
                }
                TokenTree::Ident(_) if near(-1) == "mod" => {
                    self.own.insert(near(0).trim_start_matches("r#").to_owned());
                }
                TokenTree::Ident(_) if continues || matches!(place, Place::UnderPath { .. }) => {
                    let is_at_hand = is_at_hand || place == Place::UnderPath { is_at_hand: true };
                    let is_bound = !before_colons && near(1) != "as";
                    self.own.extend((is_at_hand && is_bound).then(|| near(0).to_owned()));
                }
                TokenTree::Ident(_) => {
                    let before = if after_colons { near(-3) } else { near(-1) };
                    let imported = ["use", "crate"].contains(&before) || place == Place::Imports;
                    let is_global = (after_colons && near(-3) != ">") || near(-1) == "crate";
                    let names = if is_global { &mut self.global } else { &mut self.used };
                    names.extend((imported || before_colons).then(|| near(0).to_owned()));
                }
                TokenTree::Punct(_) if after_colons && near(0) == "*" => {
                    self.looks_outside |= ["super", "crate"].contains(&near(-3));
                }
                _ => {}
            }
        }
        self.words.extend(words);
    }
}

#[cfg(test)]
mod tests {
    fn crates(code: &str) -> Vec<String> {
        crates_beside(code, "other.rs")
    }

    /// The crates of a main file with `code`, when the file `other` uses `num`.
    fn crates_beside(code: &str, other: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let (main, other) = (folder.path().join("main.rs"), folder.path().join(other));
        std::fs::create_dir_all(other.with_file_name("")).unwrap();
        std::fs::write(other, "use num::Integer;").unwrap();
        std::fs::write(&main, code).unwrap();
        let known = |name: &String| crate::project::profile::USUAL.crate_for(name).is_some();
        super::path_starts(&main).unwrap().into_iter().filter(known).collect()
    }

    #[test]
    fn modules_are_followed_to_their_files() {
        for (code, file) in [
            ("mod a;", "a.rs"),
            (r#"include!("lib/a.txt"); include!("main.rs");"#, "lib/a.txt"),
            ("mod a;", "a/mod.rs"),
            ("mod r#loop;", "loop.rs"),
            ("mod a { pub mod b; }", "a/b.rs"),
            (r#"#[path = "我的 lib/x.rs"] pub(crate) mod a;"#, "我的 lib/x.rs"),
            (r#"#[cfg_attr(unix, path = r"x.rs")] mod a;"#, "x.rs"),
            (r#"#[path = "x"] mod a { mod b; }"#, "x/b.rs"),
            (r#"#[path = "main.rs"] mod again; mod a;"#, "a.rs"),
        ] {
            assert_eq!(crates_beside(code, file), ["num"], "{code}");
        }
    }

    #[test]
    fn a_module_that_is_not_written_yet_has_its_files() {
        let folder = tempfile::tempdir().unwrap();
        let files = ["main.rs", "q.rs", "q/mod.rs"].map(|name| folder.path().join(name));
        std::fs::write(&files[0], "mod q;").unwrap();
        assert_eq!(super::files(&files[0]), files);
    }

    #[test]
    fn a_crate_is_found_however_it_is_named() {
        for code in [
            "use num::Integer;",
            "use ::num::Integer;",
            "use num as n;",
            "use ::num as n;",
            "mod num { pub use num::Integer; }",
            "mod num {} mod a { use num::Integer; }",
            "mod num {} use ::num::Integer;",
            "use {std::io, num::*};",
            "use num::Integer; use crate::a::f; mod a { use std::num; }",
            "use std::num as n; use num::Integer;",
            "#[macro_use] extern crate num;",
            "fn f(x: num::BigInt) {}",
            "fn f() { return ::num::abs(1); }",
            "use std::num::Wrapping; fn f() { println!(\"{}\", num::abs(1)); }",
            "\u{feff}use num::Integer;\r\n",
        ] {
            assert_eq!(crates(code), ["num"], "{code}");
        }
    }

    #[test]
    fn a_lookalike_is_no_crate() {
        for code in [
            "use std::{ascii::escape_default, num::Wrapping};",
            "use std::num; type W = num::Wrapping<u8>;",
            "use std::{num}; type W = num::Wrapping<u8>;",
            "mod rand { pub fn next() {} } fn f() { rand::next() }",
            "mod rand {} mod a { use super::*; use rand::next; }",
            "mod rand {} mod a { use crate::rand; fn f() { rand::next() } }",
            "// use num::Integer;\nfn f(num: u8, counter: u8) { \"regex::Regex\"; }",
        ] {
            assert_eq!(crates(code), [""; 0], "{code}");
        }
    }
}
