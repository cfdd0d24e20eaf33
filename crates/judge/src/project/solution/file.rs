//! What to build for a path: a program of some Cargo package, or a lone file.

use super::home::{self, Home, real_path};
use super::imports::{self, NamesInCode};
use super::neighbours::files_called;
use crate::base::language::{self, is_rust_file};
use crate::base::paths::stem;
use crate::base::text::short_path;
use crate::project::build::{Dependency, Package, Source, cargo};
use crate::project::manifest::Manifest;
use crate::project::settings::{DEFAULTS_FILE, Defaults};
use crate::project::workspace::{PROBLEMS_FOLDER, Workspace};
use anyhow::{Context, Result, anyhow};
use std::env;
use std::path::{Path, PathBuf};

/// Where everything that is built outside a workspace goes.
fn cache() -> Result<PathBuf> {
    let variable = |name: &str| env::var_os(name).filter(|set| !set.is_empty()).map(PathBuf::from);
    let of_the_user = variable("XDG_CACHE_HOME")
        .or_else(|| variable("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder = variable("JUDGE_CACHE").or_else(|| Some(of_the_user?.join("judge")));
    Ok(std::path::absolute(folder.context("set JUDGE_CACHE to a folder for built programs")?)?)
}

/// The package that has the file at the [`real_path`] `real` as a program, and its workspace.
pub fn home_of(real: &Path) -> Result<Option<(Home, Workspace)>> {
    let folder = real.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    let Some(folder) = folder.filter(|_| is_rust_file(real)) else {
        return Ok(None);
    };
    let metadata = match cargo::members(folder) {
        Ok(metadata) => metadata,
        Err(error)
            if ["src", "examples"].iter().any(|name| real.starts_with(folder.join(name))) =>
        {
            return Err(anyhow!(
                "Cargo cannot read the file's package: {}",
                error.to_string().trim_end()
            ));
        }
        // A scratch file is not to blame for the package above it.
        Err(_) => return Ok(None),
    };
    let root = metadata.workspace_root.clone();
    let is_problem = real.starts_with(root.join(PROBLEMS_FOLDER));
    let cache = if is_problem { metadata.target_directory.join("judge") } else { cache()? };
    for package in &metadata.packages {
        let home =
            Home { package: package.clone(), root: root.clone(), cache: cache.clone(), is_problem };
        if home.target_at(real).is_some() {
            return Ok(Some((home, metadata.into())));
        }
    }
    Ok(None)
}

/// A file without a package gets the crates that it names: the user's libraries, or else a judge's.
pub fn lone(path: &Path, manifest: &Manifest) -> Result<Source> {
    let (main, judge) = (std::path::absolute(path)?, manifest.judge());
    let folder = main.with_file_name("");
    let mut package = Package { folder, ..Package::alone(judge.edition, &[], &cache()?) };
    if is_rust_file(&main) {
        let NamesInCode { mut path_starts, words } = imports::mentions(&main)?;
        for library in Defaults::of(&package.folder)?.libraries {
            let (library, import) = Dependency::in_folder(&library).with_context(|| {
                let library = short_path(&library).display();
                format!(
                    "`libraries` in {DEFAULTS_FILE} takes folders of crates, and {library} is none"
                )
            })?;
            package.dependencies.extend(path_starts.remove(&import).then_some(library));
        }
        for known in path_starts.iter().filter_map(|name| judge.crate_for(name)) {
            let mut used = Dependency::from(known);
            // proconio's macros take ten times as long to build as the rest of it.
            used.features.retain(|_| known.behind_features.iter().any(|it| words.contains(*it)));
            package.dependencies.push(used);
        }
    }
    Ok(home::source(stem(&main), main, package, manifest))
}

/// The file that a `name` without a source's extension means outside a workspace.
pub fn called(name: &str) -> Result<String> {
    files_called(name).into_iter().next().with_context(|| {
        let known = Vec::from_iter(language::extensions()).join(", .");
        match Path::new(name).is_file() {
            true => format!(
                "{name} is no source file (.{known}); test any other program with \
                 `judge test --cmd COMMAND --dir DIR`"
            ),
            false => format!(
                "there is no file {name}.rs, and no `{PROBLEMS_FOLDER}` folder here or above; \
                 `judge list` shows the solutions here, and `judge new NAME` starts one"
            ),
        }
    })
}

/// The program whose main file is `path`, to be built under `manifest`.
pub fn source(path: &Path, manifest: &Manifest) -> Result<Source> {
    let real = real_path(path)?;
    let in_a_package = home_of(&real)?.and_then(|(home, _)| home.source_at(&real, manifest));
    in_a_package.map_or_else(|| lone(path, manifest), Ok)
}
