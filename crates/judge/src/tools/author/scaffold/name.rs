//! Which names a problem can have.

use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::Path;
use toml_edit::DocumentMut;

const LONGEST: usize = 64;

/// Cargo's own folders, Rust's own crates and Windows' devices. Some break the whole workspace.
const RESERVED: [&str; 13] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "std",
    "core",
    "alloc",
    "test",
    "proc_macro",
    "con",
    "prn",
    "aux",
    "nul",
];

/// Cargo, and some file systems, do not tell these apart.
fn folded(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// The names of the workspace's crates and of all their dependencies.
pub struct TakenNames(HashSet<String>);

impl TakenNames {
    pub fn read(root: &Path) -> Self {
        let lock = std::fs::read_to_string(root.join("Cargo.lock"))
            .ok()
            .and_then(|text| text.parse::<DocumentMut>().ok());
        let packages =
            lock.iter().filter_map(|lock| lock.get("package")?.as_array_of_tables()).flatten();
        // The workspace's own crates have no source, and stay in the lock file when deleted.
        let packages = packages.filter(|package| package.contains_key("source"));
        let locked = packages.filter_map(|package| package.get("name")?.as_str().map(folded));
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
        let name_is_a_port = name.len() == 4
            && ["com", "lpt"].contains(&&name[..3])
            && name.ends_with(|c: char| c.is_ascii_digit());
        let is_keyword = syn::parse_str::<syn::Ident>(&folded(name)).is_err();
        ensure!(
            !RESERVED.contains(&folded(name).as_str()) && !name_is_a_port && !is_keyword,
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
