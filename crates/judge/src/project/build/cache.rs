//! The folder of built things. Each entry is named by a digest, and goes after a month without use.

use super::source::Source;
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROGRAMS: &str = "programs";
pub const LIBRARIES: &str = "libraries";
pub const PACKAGES: &str = "packages";
/// The folders that hold entries. `JUDGE_CACHE` may name a folder that holds other things too.
const SHELVES: [&str; 6] = [PROGRAMS, LIBRARIES, PACKAGES, "traced", "editions", "loaded"];

/// An empty file whose time of change is its folder's last use.
const USED: &str = ".used";
const DAY: Duration = Duration::from_secs(24 * 3600);
const DIGITS: usize = 12;

pub fn digest(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:0DIGITS$x}", hasher.finish() >> 16)
}

/// Makes the folder `name` on a `shelf` if need be, and counts this as a use.
pub fn entry(source: &Source, shelf: &str, name: &str) -> Result<PathBuf> {
    let folder = source.package.cache.join(shelf).join(name);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    mark_used(&folder);
    Ok(folder)
}

pub fn mark_used(folder: &Path) {
    let mark = fs::File::create(folder.join(USED));
    let _ = mark.and_then(|mark| mark.set_modified(std::time::SystemTime::now()));
}

/// A source or a library may itself be a copy that lies in the cache.
pub fn mark_copies_used(Source { main, package, .. }: &Source) {
    let libraries = package.dependencies.iter().filter_map(|used| used.folder());
    for path in libraries.chain([main.as_path()]) {
        let is_shelf = |folder: &Path| SHELVES.iter().any(|it| package.cache.join(it) == folder);
        if let Some(entry) = path.ancestors().find(|it| it.parent().is_some_and(is_shelf)) {
            mark_used(entry);
        }
    }
}

/// Looks once a day.
pub fn drop_unused(cache: &Path) {
    let programs = cache.join(PROGRAMS);
    if time_since_change(&programs.join(USED)).is_none_or(|time| time > DAY) {
        mark_used(&programs);
        for shelf in SHELVES {
            drop_entries(&cache.join(shelf), 30 * DAY);
        }
    }
}

/// Removes the entries of `folder` that have not been used for `time`.
pub fn drop_entries(folder: &Path, time: Duration) {
    for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        let unused = time_since_change(&path.join(USED)).or_else(|| time_since_change(&path));
        if is_named_by_a_digest(&path) && unused.is_some_and(|unused| unused > time) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

fn is_named_by_a_digest(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split(|c: char| !c.is_ascii_hexdigit()).any(|word| word.len() == DIGITS)
}

fn time_since_change(path: &Path) -> Option<Duration> {
    Some(path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
}
