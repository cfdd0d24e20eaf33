//! Builds a rewritten copy of a program, with a runtime that the new code calls. Both are kept
//! among the build's files, so the user's own are never touched.

use crate::base::files;
use crate::base::text::short_path;
use crate::project::build::{Dependency, Source, digest};
use crate::project::source::File;
use anyhow::{Context, Result};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// A crate that needs only `std`. It is compiled once for all programs.
pub struct Runtime {
    /// The name under which the copy knows it, such as `__trace`.
    pub name: &'static str,
    /// Each file's name and text. The root is `mod.rs`.
    pub files: &'static [(&'static str, &'static str)],
}

pub struct RewrittenCopy {
    /// What to build in place of the original.
    pub source: Source,
    folder: PathBuf,
    /// The user's folder that it mirrors.
    mirrored: PathBuf,
}

impl RewrittenCopy {
    /// `texts` replace those of `files`, whose first is the program's root. Each `way` of rewriting
    /// has a folder of its own, so that commands can run at once.
    pub fn write(
        source: &Source,
        files: &[File],
        texts: &[String],
        runtime: Option<&Runtime>,
        way: impl Hash,
    ) -> Result<Self> {
        let copies = source.package.cache.join("traced");
        let folder = copies.join(digest((&source.main, runtime.map(|runtime| runtime.name), way)));
        let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
        let mirrored = files[0].path.ancestors().skip(1).find(holds_all);
        let mirrored = mirrored.context("the program's files must lie on one drive")?.to_owned();
        let mut copy = Self { source: source.clone(), folder, mirrored };
        for (file, text) in files.iter().zip(texts) {
            update(&copy.path_of(&file.path)?, text)?;
        }
        copy.source.main = copy.path_of(&files[0].path)?;
        if let Some(runtime) = runtime {
            copy.source.package.dependencies.push(runtime.write(&copies)?);
        }
        Ok(copy)
    }

    /// Where the copy of one of the user's files is.
    pub fn path_of(&self, original: &Path) -> Result<PathBuf> {
        Ok(self.folder.join(original.strip_prefix(&self.mirrored)?))
    }

    /// Puts the user's paths for those of the copy. Columns are dropped, since splicing moves them.
    pub fn in_users_files(&self, stderr: &str) -> String {
        let copy = self.folder.join("");
        let copy = copy.to_string_lossy();
        let mut parts = stderr.split(&*copy);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (place, rest) = part.split_at(part.find('\n').unwrap_or(part.len()));
            let place = match place.rsplitn(4, ':').collect::<Vec<_>>()[..] {
                ["", _column, line, file] => format!("{file}:{line}:"),
                _ => place.to_owned(),
            };
            text.extend([&*short_path(&self.mirrored.join(place)).to_string_lossy(), rest]);
        }
        text
    }
}

impl Runtime {
    fn write(&self, copies: &Path) -> Result<Dependency> {
        let folder = copies.join(format!("runtime-{}", digest(self.files)));
        let name = format!("judge-{}", self.name.trim_start_matches('_'));
        let manifest = format!(
            "[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2024'\n\
             [lib]\npath = 'mod.rs'\n"
        );
        for (name, text) in self.files.iter().chain(&[("Cargo.toml", manifest.as_str())]) {
            update(&folder.join(name), text)?;
        }
        let path = folder.to_str().context("Cargo needs a UTF-8 path for its build folder")?;
        Ok(Dependency {
            name,
            rename: Some(self.name.to_owned()),
            origin: vec![("path".to_owned(), path.to_owned())],
            ..Dependency::default()
        })
    }
}

/// A file that is right already keeps its date, or Cargo would compile it again.
pub(super) fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    files::replace(path, |out| Ok(out.write_all(text.as_bytes())?))
}
