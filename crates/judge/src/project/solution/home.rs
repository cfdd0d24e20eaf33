//! The user's Cargo package around a program.

use super::imports;
use crate::base::paths;
use crate::base::text::short_path;
use crate::project::build::{Package, Source};
use crate::project::cargo_json::{CargoPackage, CargoTarget};
use crate::project::manifest::Manifest;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(super) struct Home {
    pub package: CargoPackage,
    pub root: PathBuf,
    pub cache: PathBuf,
    /// Is it one of a workspace's problems?
    pub is_problem: bool,
}

impl Home {
    pub fn source(&self, target: &CargoTarget, manifest: &Manifest) -> Source {
        let package = Package::of(&self.package, target, &self.root, &self.cache);
        let mut source = source(target.name.clone(), target.src_path.clone(), package, manifest);
        if target.is_example() {
            imports::drop_unnamed_libraries(&mut source, &self.package);
        }
        source
    }

    pub fn source_at(&self, real: &Path, manifest: &Manifest) -> Option<Source> {
        Some(self.source(self.target_at(real)?, manifest))
    }

    /// The binary or example whose main file is `path`, a [`real_path`].
    pub fn target_at(&self, path: &Path) -> Option<&CargoTarget> {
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
    paths::real(path).with_context(|| format!("cannot read {}", path.display()))
}
