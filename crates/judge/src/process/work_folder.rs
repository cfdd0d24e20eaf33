//! The empty folder in which a judged program runs, so that what it writes harms nothing.

use crate::base::files::Scratch;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// How many times `..` can be taken from the folder without leaving the scratch folder around it.
pub const DEPTH: usize = 2;

pub(super) struct WorkFolder {
    pub path: PathBuf,
    _scratch: Scratch,
}

impl WorkFolder {
    /// `last` if its program left nothing in it, which is usual and costs least.
    pub fn empty(last: Option<Self>) -> Result<Self> {
        let is_empty = |last: &Self| last.path.read_dir().is_ok_and(|mut all| all.next().is_none());
        if let Some(last) = last.filter(is_empty) {
            return Ok(last);
        }
        let scratch = Scratch::new()?;
        let path = std::path::absolute(scratch.path().join(PathBuf::from_iter(["judged"; DEPTH])))?;
        fs::create_dir_all(&path).context("cannot make a temporary folder")?;
        Ok(Self { path, _scratch: scratch })
    }

    /// A file here whose name is like that of an output.
    pub fn stray_output(&self) -> Option<String> {
        let names = self.path.read_dir().ok()?.flatten().map(|entry| entry.file_name());
        names.filter_map(|name| name.into_string().ok()).find(|name| {
            name == "output.txt" || Path::new(name).extension().is_some_and(|found| found == "out")
        })
    }
}
