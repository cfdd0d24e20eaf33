//! Marks that say that a generated file, such as `Cargo.lock`, is behind the changes to a folder.
//! They are for a command that cannot wait for [`Changes::commit_and_regenerate`].

use super::{Changes, exists};
use crate::base::interrupt;
use anyhow::Result;
use std::path::{Path, PathBuf};

const PREFIX: &str = ".judge-stale-";

/// Has `changes` leave a mark, which stays until [`catch_up`] or the next command's recovery.
pub fn mark_stale(changes: &mut Changes, home: &Path, cause: &str) -> Result<()> {
    let mark = home.join(format!("{PREFIX}{cause}"));
    if exists(&mark) { Ok(()) } else { changes.create(&mark, std::io::empty()) }
}

/// Calls `regenerate` for all the marks in `home`, if there are any.
pub fn catch_up(home: &Path, regenerate: impl Fn() -> Result<()>) -> Result<()> {
    let marks = marks(home);
    if marks.is_empty() {
        return Ok(());
    }
    let mut outcome = regenerate();
    if outcome.is_err() && interrupt::requested() {
        // Ctrl-C has stopped the other program too. If it fails again, the marks stay.
        regenerate()?;
        outcome = Ok(());
    }
    marks.iter().for_each(|mark| drop(std::fs::remove_file(mark)));
    outcome
}

/// True if there was a mark.
pub(super) fn clear_marks(home: &Path) -> bool {
    marks(home).iter().filter(|mark| std::fs::remove_file(mark).is_ok()).count() > 0
}

fn marks(home: &Path) -> Vec<PathBuf> {
    let entries = home.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()))
        .map(|entry| entry.path())
        .collect()
}
