//! The user's own libraries, and how a program is built against a rewritten copy of one.

use super::copy::{self, RewrittenCopy, Runtime};
use crate::project::build::{Dependency, Package, Source, digest, library_manifest};
use crate::project::source::File;
use anyhow::{Context, Result};
use std::hash::Hash;
use std::path::Path;

/// They read input and play the judge, and hold no search of the user's.
const PLUMBING: [&str; 4] = ["judge-io", "leetcode", "casegen", "testkit"];

pub struct Library {
    /// The name that code imports.
    pub name: String,
    pub files: Vec<File>,
    package: Package,
    version: String,
}

impl Library {
    /// Those that `source` depends on by path, directly or not, and that of its own package.
    pub fn all_of(source: &Source) -> Result<Vec<Self>> {
        let own = &source.package;
        let is_searched = |name: &str| !PLUMBING.contains(&name);
        let has_any =
            own.dependencies.iter().any(|it| it.folder().is_some() && is_searched(&it.name));
        if !has_any && own.library.is_none() {
            return Ok(Vec::new());
        }
        let (metadata, mut found) = (source.metadata(&source.host()?)?, Vec::new());
        for local in
            metadata.packages.iter().filter(|it| it.source.is_none() && is_searched(&it.name))
        {
            let Some(target) = local.targets.iter().find(|it| it.is_lib()) else {
                continue;
            };
            found.push(Self {
                name: target.name.replace('-', "_"),
                files: File::read_crate(target.src_path.as_ref())?,
                package: Package::of(local, target, &own.folder, &own.cache),
                version: local.version.to_string(),
            });
        }
        Ok(found)
    }

    /// Writes a copy with these `texts`, and makes `program` use it. `all` holds this library.
    pub fn replace_in(
        &self,
        program: &mut Source,
        all: &[Self],
        (texts, runtime): (&[String], &Runtime),
        way: impl Hash,
    ) -> Result<RewrittenCopy> {
        let (main, package) = (self.files[0].path.clone(), self.package.clone());
        let source = Source { main, package, ..program.clone() };
        let mut copy = RewrittenCopy::write(&source, &self.files, texts, Some(runtime), way)?;
        let Source { main, package, .. } = &mut copy.source;
        package.library.iter_mut().for_each(|(_, root)| root.clone_from(main));
        match &mut program.package.library {
            own if *own == self.package.library => own.clone_from(&package.library),
            _ => _ = redirect(&mut program.package.dependencies, all, package)?,
        }
        Ok(copy)
    }

    fn lies_in(&self, folder: &Path) -> bool {
        let manifest = self.package.home.as_ref().and_then(|(_, it)| it.canonicalize().ok());
        manifest.is_some() && manifest == folder.join("Cargo.toml").canonicalize().ok()
    }
}

/// Points at `copy` each dependency that leads to its original, so that the program has that
/// library only once. Tells whether any does.
fn redirect(dependencies: &mut [Dependency], all: &[Library], copy: &Package) -> Result<bool> {
    let mut has_changed = false;
    for used in dependencies.iter_mut().filter(|it| !it.for_build_script) {
        let library = used.folder().and_then(|folder| all.iter().find(|it| it.lies_in(folder)));
        let Some(Library { package, version, .. }) = library else { continue };
        let mut package = package.clone();
        if package.home == copy.home {
            package = copy.clone();
        } else if !redirect(&mut package.dependencies, all, copy)? {
            continue;
        }
        let manifest = library_manifest(&package, version)?;
        let folder = package.cache.join("traced").join(digest(&manifest));
        copy::update(&folder.join("Cargo.toml"), &manifest)?;
        let path = folder.to_str().context("Cargo needs a UTF-8 path for its build folder")?;
        (used.origin, has_changed) = (vec![("path".to_owned(), path.to_owned())], true);
    }
    Ok(has_changed)
}
