//! Writes the rewritten copy of a program, and the runtime that it calls, among the build's files.

use super::rewrite::{File, RUNTIME};
use crate::base::files;
use crate::project::build::{Dependency, Source, digest};
use anyhow::{Context, Result};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

const RUNTIME_PACKAGE: &str = "judge-trace";

macro_rules! runtime_files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("runtime/", $name)))),*] };
}
const RUNTIME_FILES: &[(&str, &str)] = runtime_files!(
    "call.rs",
    "changes.rs",
    "drawn.rs",
    "events.rs",
    "fingerprint.rs",
    "journal.rs",
    "lane.rs",
    "mod.rs",
    "pictures.rs",
    "repeats.rs",
    "values.rs",
    "watchdog.rs"
);

pub struct Copy {
    pub source: Source,
    /// The copy's folder, and the user's folder that it mirrors.
    pub folders: (PathBuf, PathBuf),
}

/// `texts` replace those of `files`. Each `way` of rewriting has a folder of its own, so that
/// commands can run at once.
pub fn write(source: &Source, files: &[File], texts: &[String], way: impl Hash) -> Result<Copy> {
    let traced = source.package.cache.join("traced");
    let folder = traced.join(digest((&source.main, way)));
    let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
    let mirrored = files[0].path.ancestors().skip(1).find(holds_all);
    let mirrored = mirrored.context("the program's files must lie on one drive")?;
    for (file, text) in files.iter().zip(texts) {
        update(&folder.join(file.path.strip_prefix(mirrored)?), text)?;
    }
    let mut source = source.clone();
    source.main = folder.join(files[0].path.strip_prefix(mirrored)?);
    source.package.dependencies.push(runtime(&traced)?);
    Ok(Copy { source, folders: (folder, mirrored.to_owned()) })
}

/// A crate of its own, so that it is compiled once for all programs.
fn runtime(traced: &Path) -> Result<Dependency> {
    let folder = traced.join(format!("runtime-{}", digest(RUNTIME_FILES)));
    let manifest = format!(
        "[package]\nname = '{RUNTIME_PACKAGE}'\nversion = '1.0.0'\nedition = '2024'\n\
         [lib]\npath = 'mod.rs'\n"
    );
    for (name, text) in RUNTIME_FILES.iter().chain(&[("Cargo.toml", manifest.as_str())]) {
        update(&folder.join(name), text)?;
    }
    let path = folder.to_str().context("Cargo needs a UTF-8 path for its build folder")?;
    Ok(Dependency {
        name: RUNTIME_PACKAGE.to_owned(),
        rename: Some(RUNTIME.to_owned()),
        origin: vec![("path".to_owned(), path.to_owned())],
        ..Dependency::default()
    })
}

/// A file that is right already keeps its date, or Cargo would compile it again.
fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    files::replace(path, |out| Ok(out.write_all(text.as_bytes())?))
}
