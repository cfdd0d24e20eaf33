//! Temporary folders. Ctrl-C removes them too, and the next run removes what a SIGKILL left.

use super::lock;
use crate::base::interrupt;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Once;
use tempfile::TempDir;

const PREFIX: &str = "judge-scratch-";

#[derive(Debug)]
pub struct Scratch {
    /// Tells other runs that the folder is in use. It goes first, since Windows keeps it inside.
    _lock: File,
    folder: TempDir,
    _removal: interrupt::Removal,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        static SWEPT: Once = Once::new();
        SWEPT.call_once(remove_abandoned);
        Self::locked().context("cannot make a temporary folder")
    }

    fn locked() -> io::Result<Self> {
        let _deferral = interrupt::defer();
        loop {
            let folder = TempDir::with_prefix(PREFIX)?;
            // Until it is locked, another run may take it for abandoned, and remove it.
            let lock = lock::try_folder(folder.path());
            if let (true, Some(lock)) = (folder.path().exists(), lock.transpose()) {
                let removal = interrupt::remove_on_exit(folder.path());
                return Ok(Self { _lock: lock?, folder, _removal: removal });
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn remove_abandoned() {
    for entry in std::env::temp_dir().read_dir().into_iter().flatten().flatten() {
        let is_ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_ours && let Ok(Some(_held)) = lock::try_folder(&entry.path()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
