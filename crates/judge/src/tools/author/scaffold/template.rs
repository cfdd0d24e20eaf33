//! What a new solution starts from.

use super::manifest_file::ManifestFile;
use crate::base::language::{Language, is_rust_file, is_source};
use crate::base::paths::without_dots;
use crate::base::text::{self, printable, short_path};
use crate::project::settings::{DEFAULTS_FILE, Defaults, located};
use crate::tools::author::leetcode::Stub;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Template {
    BuiltIn(BuiltIn),
    /// The whole path of a source file.
    File(PathBuf),
    /// The whole path of a crate's folder.
    Crate(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Plain,
    Dfs,
    Backtrack,
    /// For practice: it reads nothing and is left to do.
    Empty,
}

impl Default for Template {
    fn default() -> Self {
        Self::BuiltIn(BuiltIn::Plain)
    }
}

impl Template {
    /// A built-in template's name, or a path from the current folder.
    pub fn parse(text: &str) -> Result<Self> {
        Self::find(text, &std::env::current_dir()?)
    }

    fn find(text: &str, folder: &Path) -> Result<Self> {
        if let Some(&(_, built_in)) = BuiltIn::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(Self::BuiltIn(built_in));
        }
        let mut path = without_dots(&located(text, folder));
        if path.ends_with("Cargo.toml") {
            path.pop();
        }
        if path.join("Cargo.toml").is_file() {
            Ok(Self::Crate(path))
        } else if path.is_file() && is_source(&path) {
            Ok(Self::File(path))
        } else {
            let fault = if path.exists() { "is neither" } else { "does not exist" };
            bail!(
                "a template is plain, dfs, backtrack, a source file or a crate's folder, and {} {fault}",
                printable(&path.to_string_lossy())
            )
        }
    }

    /// The one that `[workspace.metadata.judge]` names.
    pub(super) fn of_workspace(root: &Path) -> Result<Option<Self>> {
        let toml = ManifestFile::of_crate(root)?;
        let Some(table) = toml.get(&["workspace", "metadata", "judge"]) else { return Ok(None) };
        let read = || {
            let table = table.as_table_like().context("it must be a table")?;
            if let Some((key, _)) = table.iter().find(|(key, _)| *key != "template") {
                return Err(text::unknown("key", key, ["template"]));
            }
            let name =
                table.get("template").map(|it| it.as_str().context("`template` must be in quotes"));
            name.map(|name| Self::find(name?, root)).transpose()
        };
        read().context("in [workspace.metadata.judge] of the workspace's Cargo.toml")
    }

    /// The one that the nearest `judge.toml` names, or else the plain one.
    pub(super) fn of_folder(folder: &Path) -> Result<Self> {
        let Defaults { folder, template, .. } = Defaults::of(folder)?;
        template
            .map_or(Ok(Self::default()), |name| Self::find(&name, &folder))
            .with_context(|| format!("in {}", short_path(&folder.join(DEFAULTS_FILE)).display()))
    }

    pub(super) fn extension(&self) -> &str {
        let Self::File(file) = self else { return "rs" };
        file.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
    }

    /// Is it in the language of the file `main`?
    pub(super) fn suits(&self, main: &Path) -> bool {
        match self {
            Self::BuiltIn(BuiltIn::Plain | BuiltIn::Empty) => true,
            Self::BuiltIn(_) | Self::Crate(_) => is_rust_file(main),
            Self::File(file) => Language::of(file) == Language::of(main),
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }
}

impl BuiltIn {
    pub(super) const NAMED: [(&str, Self); 3] =
        [("plain", Self::Plain), ("dfs", Self::Dfs), ("backtrack", Self::Backtrack)];

    /// All that follows the title. A LeetCode problem has a `stub`. Unless the solution
    /// `has_crates` that the template would use, it gets a form that needs none.
    pub(super) fn code(self, stub: Option<&Stub>, has_crates: bool) -> String {
        const SEARCH: &str = include_str!("templates/search.rs.txt");
        let Some(stub) = stub else {
            return paragraphs(match self {
                Self::Plain if !has_crates => &[include_str!("templates/plain-std.rs.txt")],
                Self::Plain => &[include_str!("templates/plain.rs.txt")],
                Self::Empty => &[include_str!("templates/empty.rs.txt")],
                Self::Dfs if !has_crates => &[include_str!("templates/dfs-std.rs.txt")],
                Self::Dfs => &[
                    "use judge_io::Output;\nuse proconio::input;\n",
                    include_str!("templates/dfs.rs.txt"),
                    include_str!("templates/dfs-main.rs.txt"),
                ],
                Self::Backtrack => &[
                    "use backtrack::Search;\nuse judge_io::{Output, within};\nuse proconio::input;\n",
                    SEARCH,
                    include_str!("templates/search-main.rs.txt"),
                ],
            });
        };
        let uncalled = |code: &str, item: &str| {
            code.replacen(&format!("\n{item}"), &format!("\n#[allow(dead_code)]\n{item}"), 1)
        };
        let (imports, example) = match self {
            Self::Plain | Self::Empty => ("", String::new()),
            Self::Dfs => ("", uncalled(include_str!("templates/dfs-function.rs.txt"), "fn dfs")),
            Self::Backtrack => ("use backtrack::Search;\n", uncalled(SEARCH, "struct State")),
        };
        paragraphs(&[imports, stub.preamble(), &example, &stub.solution()])
    }
}

pub(super) fn paragraphs(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
