//! The user's Cargo package around a program.

use super::imports;
use crate::base::text::short_path;
use crate::project::build::{Package, Source};
use crate::project::cargo_json;
use crate::project::manifest::Manifest;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(super) struct Home {
    pub package: cargo_json::Package,
    pub root: PathBuf,
    pub cache: PathBuf,
    /// Is it one of a workspace's problems?
    pub is_problem: bool,
}

impl Home {
    pub fn source(&self, target: &cargo_json::Target, manifest: &Manifest) -> Source {
        let package = Package::of(&self.package, target, &self.root, &self.cache);
        let mut source = source(target.name.clone(), target.src_path.clone(), package, manifest);
        if target.is_example() {
            imports::drop_unnamed_libraries(&mut source, &self.package);
        }
        source
    }

    /// The binary or example whose main file is `path`, a [`real_path`].
    pub fn target_at(&self, path: &Path) -> Option<&cargo_json::Target> {
        let programs = self.package.targets.iter().filter(|t| t.is_bin() || t.is_example());
        programs
            .filter(|target| target.src_path.file_name().map(AsRef::as_ref) == path.file_name())
            .find(|target| real_path(target.src_path.as_ref()).is_ok_and(|real| real == path))
    }
}

pub(super) fn source(name: String, main: PathBuf, package: Package, manifest: &Manifest) -> Source {
    Source {
        name,
        main,
        package,
        judge: manifest.judge(),
        debug: false,
        variables: manifest.variables(),
    }
}

pub(super) fn real_path(path: &Path) -> Result<PathBuf> {
    ensure!(path.is_file(), "there is no file {}", short_path(path).display());
    // On Windows a canonical path has a prefix that Cargo does not take.
    let real = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    real.with_context(|| format!("cannot read {}", path.display()))
}
