//! The files that hold a manifest's keys outside a `Cargo.toml`: `judge.toml` for a whole folder,
//! and `a.judge.toml` for the solutions `a.rs`, `a.cpp` and `a.py` beside it.

use crate::base::paths;
use crate::base::text::short_path;
use crate::project::manifest::Manifest;
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};

pub const DEFAULTS_FILE: &str = "judge.toml";

/// A `judge.toml`.
#[derive(Default)]
pub struct Defaults {
    /// Where it is, and so where its paths start. Empty if there is none.
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// As it is written: a built-in template's name, or a path.
    pub template: Option<String>,
    /// The folders of the crates that a lone file may use.
    pub libraries: Vec<PathBuf>,
}

impl Defaults {
    /// The nearest at or above `folder`.
    pub fn of(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder.join("."))?;
        // The parent of `../round` is not the current folder.
        let folder = real_folder(&folder);
        let Some(folder) = folder.ancestors().find(|it| it.join(DEFAULTS_FILE).is_file()) else {
            return Ok(Self::default());
        };
        read(&folder.join(DEFAULTS_FILE), |mut table| {
            let template = take(&mut table, "template", "\"template.rs\"")?;
            let libraries: Option<Vec<String>> = take(&mut table, "libraries", "[\"algo\"]")?;
            Ok(Self {
                folder: folder.to_owned(),
                manifest: Manifest::from_table(&table, folder, &["template", "libraries"])?,
                template,
                libraries: libraries
                    .iter()
                    .flatten()
                    .map(|it| real_folder(&located(it, folder)))
                    .collect(),
            })
        })
    }
}

/// Where the file `source` remembers its problem's judge, address and limits.
pub fn own_file(source: &Path) -> PathBuf {
    source.with_extension(DEFAULTS_FILE)
}

/// What the [`own_file`] of `source` says, if it has one.
pub fn own(source: &Path) -> Result<Manifest> {
    let file = std::path::absolute(own_file(source))?;
    if !file.is_file() {
        return Ok(Manifest::default());
    }
    read(&file, |table| Manifest::from_table(&table, &file.with_file_name(""), &[]))
}

fn read<T>(file: &Path, interpret: impl FnOnce(Map<String, Value>) -> Result<T>) -> Result<T> {
    let read = || interpret(toml_edit::de::from_str(&std::fs::read_to_string(file)?)?);
    read().with_context(|| format!("in {}", short_path(file).display()))
}

fn take<T: DeserializeOwned>(
    table: &mut Map<String, Value>,
    key: &str,
    example: &str,
) -> Result<Option<T>> {
    let value = table.remove(key).map(|value| serde_json::from_value(value).ok());
    value.map(|value| value.with_context(|| format!("write it like {key} = {example}"))).transpose()
}

/// No shell has read a path that stands in a file, so `~` is still there.
pub fn located(path: &str, folder: &Path) -> PathBuf {
    let at_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| folder.join(path))
}

fn real_folder(folder: &Path) -> PathBuf {
    paths::real(folder).unwrap_or_else(|_| folder.to_owned())
}
