//! The files and variables that went into a build, and a digest of what they hold.

use super::cache::digest;
use crate::project::source::lookups;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// The user's files that this process's builds have rested on, and whether each was there. Only a
/// compiler knows them all.
fn files_in_use() -> MutexGuard<'static, BTreeMap<PathBuf, bool>> {
    static FILES: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has a file that some build has rested on changed, come or gone since `start`?
pub fn has_an_input_changed(start: SystemTime) -> bool {
    let mut has_changed = false;
    for (file, is_there) in files_in_use().iter_mut() {
        let was_there = std::mem::replace(is_there, file.is_file());
        has_changed |= was_there != *is_there || was_there && !is_untouched(file, start);
    }
    has_changed
}

#[derive(Default, Deserialize, Serialize)]
pub struct Inputs {
    pub files: BTreeSet<PathBuf>,
    /// Files that count if they are there, such as a `build.rs`.
    pub optional: BTreeSet<PathBuf>,
    /// Those that `env!` has read.
    pub variables: BTreeSet<String>,
}

impl Inputs {
    /// Reads the Makefile rule that rustc or a C++ compiler wrote while it ran in `folder`.
    pub fn listed_in(rule_file: &Path, folder: &Path) -> Option<Self> {
        let text = fs::read_to_string(rule_file).ok()?;
        let joined = text.replace("\r\n", "\n").replace("\\\n", " ");
        let (_, files) = joined.lines().next()?.split_once(": ")?;
        let files = files.replace("\\ ", "\0");
        let file = |word: &str| {
            let as_rustc_writes = folder.join(word.replace('\0', " "));
            let as_gcc_writes = word.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
            if as_rustc_writes.exists() { as_rustc_writes } else { folder.join(as_gcc_writes) }
        };
        let variables = text.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
        let files = BTreeSet::from_iter(files.split(' ').filter(|word| !word.is_empty()).map(file));
        let sought = BTreeSet::from_iter(files.iter().flat_map(|it| lookups::of_file(it, folder)));
        Some(Self {
            optional: &sought - &files,
            files,
            variables: variables.filter_map(|it| it.split('=').next()).map(str::to_owned).collect(),
        })
    }

    fn all_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.optional)
    }

    pub fn digest_of_files(&self) -> String {
        digest(Vec::from_iter(self.all_files().map(|file| (file, digest(fs::read(file).ok())))))
    }

    pub fn digest(&self) -> String {
        let values: Vec<_> = self.variables.iter().map(std::env::var_os).collect();
        digest((self.digest_of_files(), values))
    }

    /// Is every file as it was at `start`? If not, a digest says nothing of a build that began then.
    pub fn are_untouched_since(&self, start: SystemTime) -> bool {
        let optional = self.optional.iter().filter(|file| file.is_file());
        self.files.iter().chain(optional).all(|file| is_untouched(file, start))
    }

    /// Makes them count for [`has_an_input_changed`], but for what builds write into the `cache`.
    pub fn mark_in_use(&self, cache: &Path) {
        let own = self.all_files().filter(|file| !file.starts_with(cache));
        files_in_use().extend(own.map(|file| (file.clone(), file.is_file())));
    }
}

fn is_untouched(file: &Path, start: SystemTime) -> bool {
    let touched = file.metadata().ok().and_then(|file| touched_at(&file));
    touched.is_some_and(|time| time <= start || time > SystemTime::now())
}

/// Unlike the time of modification, this one moves when a file is renamed into place.
#[cfg(unix)]
fn touched_at(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let (seconds, nanoseconds) =
        (file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
    Some(SystemTime::UNIX_EPOCH + std::time::Duration::new(seconds, nanoseconds))
}

#[cfg(not(unix))]
fn touched_at(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}
