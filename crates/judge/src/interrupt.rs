//! Ctrl-C: stop every running program and remove the scratch folders, then exit.

use crate::process;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::Mutex;
use tempfile::TempDir;

/// The handler keeps this locked until the process exits.
static SCRATCH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn install() -> Result<()> {
    let handler = || {
        let scratch = SCRATCH.lock();
        process::stop_all();
        for folder in scratch.iter().flat_map(|folders| folders.iter()) {
            let _ = std::fs::remove_dir_all(folder);
        }
        std::process::exit(130);
    };
    ctrlc::set_handler(handler).context("cannot handle Ctrl-C")
}

/// Never returns after Ctrl-C, so that a program stopped by it is not reported as a failure.
pub fn wait_if_interrupted() {
    drop(SCRATCH.lock());
}

/// A temporary folder that Ctrl-C removes too.
pub fn scratch_folder() -> Result<TempDir> {
    let mut folders = SCRATCH.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let folder = TempDir::with_prefix("judge-").context("cannot make a temporary folder")?;
    folders.push(folder.path().to_owned());
    Ok(folder)
}
