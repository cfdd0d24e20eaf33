//! Which names a problem can have.

use crate::base::language::is_source;
use crate::base::paths;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::{Component, Path};

const LONGEST: usize = 64;

/// Cargo's own folders and Rust's own crates. Some break the whole workspace.
const RESERVED: [&str; 9] =
    ["build", "deps", "examples", "incremental", "std", "core", "alloc", "test", "proc_macro"];

fn is_a_windows_device(name: &str) -> bool {
    let name = name.to_lowercase();
    let port = name.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&name.as_str()) || matches!(port, Some("com" | "lpt"))
}

/// `name` is a path from `folder`. Without an extension, it is taken by a file in any language.
pub fn check_file_name(folder: &Path, name: &str) -> Result<()> {
    let path = Path::new(name);
    let stem = paths::stem(path);
    let is_plain = (is_source(path) || path.extension().is_none())
        && !name.ends_with(std::path::is_separator)
        && !name.contains(char::is_control)
        && !stem.contains(['.', '\\', ':', '*', '?', '"', '<', '>', '|'])
        && stem.starts_with(|c: char| c.is_alphanumeric() || c == '_')
        && stem.chars().count() <= LONGEST;
    ensure!(
        is_plain && !is_a_windows_device(&stem),
        "{name:?} cannot name a solution: write one like a, 1706 or round/b.cpp, of {LONGEST} letters at most"
    );
    ensure!(
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)),
        "{name:?} may lead out of this folder: run the command where the file is to be"
    );
    let same_language =
        |other: &Path| path.extension().is_none_or(|it| other.extension() == Some(it));
    for entry in folder.join(path).with_file_name("").read_dir().into_iter().flatten() {
        let other = entry?.path();
        ensure!(
            !(is_source(&other)
                && paths::stem(&other).to_lowercase() == stem.to_lowercase()
                && same_language(&other)),
            "`{name}` is taken by {}: choose another name",
            other.file_name().unwrap_or_default().display()
        );
    }
    Ok(())
}

/// Cargo, and some file systems, do not tell these apart.
fn folded(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// The names of the workspace's crates and of all their dependencies.
pub struct TakenNames(HashSet<String>);

impl TakenNames {
    pub fn read(root: &Path) -> Self {
        // Cargo writes this file a key a line, and parsing it all would delay each reply of `listen`.
        let lock = std::fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
        // The workspace's own crates have no source, and stay in the lock file when deleted.
        let packages = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
        let locked = packages
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"').map(folded));
        let folders = ["crates", "crates/libs", crate::project::workspace::PROBLEMS_FOLDER]
            .map(|folder| root.join(folder).read_dir());
        let folders = folders
            .into_iter()
            .flatten()
            .flatten()
            .flatten()
            .map(|entry| folded(&entry.file_name().to_string_lossy()));
        Self(locked.chain(folders).collect())
    }

    /// Frees the name of the crate in `folder`, which is about to lose it.
    pub fn without(mut self, folder: &Path) -> Self {
        self.0.remove(&folded(&folder.file_name().unwrap_or_default().to_string_lossy()));
        self
    }

    pub fn check(&self, name: &str) -> Result<()> {
        let plain = name
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_');
        ensure!(
            plain && name.starts_with(|c: char| c.is_ascii_lowercase()) && name.len() <= LONGEST,
            "{name:?} cannot name a crate: start with a lower-case letter and go on with such letters, digits, - and _, \
             {LONGEST} at most, like p1706 or abc215-c"
        );
        let is_keyword = syn::parse_str::<syn::Ident>(&folded(name)).is_err();
        ensure!(
            !RESERVED.contains(&folded(name).as_str()) && !is_a_windows_device(name) && !is_keyword,
            "`{name}` is reserved by Rust, Cargo or Windows: choose another name"
        );
        ensure!(
            !self.0.contains(&folded(name)),
            "`{name}` is taken by a problem, a library or a dependency: choose another name"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::address::Address;

    #[test]
    fn any_address_gives_a_valid_name() {
        let pieces = [
            "https://", "cses.fi", "/", "/task/", "..", "?", "#", "=", "皇", "7", "A", "_", ".",
            " ", "%", "con",
        ];
        let nothing_taken = TakenNames::read("/nonexistent".as_ref());
        for seed in 0..2000 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let url: String =
                (0..rng.usize(..60)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            nothing_taken
                .check(&Address::parse(&url).distinct_name(&url))
                .unwrap_or_else(|error| panic!("{url}: {error}"));
        }
    }
}
