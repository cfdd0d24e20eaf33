//! The renames that make a set of changes visible. Each can be undone, and none overwrites
//! anything that the command has not seen.

use super::exists;
use super::single::{Destination, follow_links, replace};
use crate::base::text::short_path;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(super) enum Step {
    MakeFolder(PathBuf),
    Move { from: PathBuf, to: PathBuf },
    Edit { file: PathBuf, before: PathBuf, after: PathBuf },
}

impl Step {
    pub fn apply(&self) -> Result<()> {
        let shown = |path| short_path(path).display();
        match self {
            Self::MakeFolder(folder) => fs::create_dir(folder)
                .with_context(|| format!("cannot make the folder {}", shown(folder))),
            Self::Move { from, to } => {
                ensure!(!exists(to), "{} exists already", shown(to));
                transfer(from, to).with_context(|| format!("cannot make {}", shown(to)))
            }
            Self::Edit { file, before, after } => {
                let is_unchanged = fs::read(file)? == fs::read(before)?;
                ensure!(is_unchanged, "{} was changed meanwhile; try again", shown(file));
                overwrite(after, file).with_context(|| format!("cannot write {}", shown(file)))
            }
        }
    }

    pub fn undo(&self) -> Result<()> {
        match self {
            Self::MakeFolder(folder) => Ok(fs::remove_dir(folder)?),
            Self::Move { from, to } => transfer(to, from),
            Self::Edit { file, before, .. } => overwrite(before, file),
        }
    }
}

/// Moves `from` over the file that `to` is, or links to.
pub(super) fn overwrite(from: &Path, to: &Path) -> Result<()> {
    let (Destination::File(to) | Destination::Descriptor(to)) = follow_links(to)?;
    fs::set_permissions(from, to.metadata()?.permissions())?;
    transfer(from, &to)
}

/// A rename, or a copy for a file that goes to another disk, as into a linked folder of cases.
fn transfer(from: &Path, to: &Path) -> Result<()> {
    match fs::rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices && from.is_file() => {}
        renamed => return Ok(renamed?),
    }
    replace(to, |sink| Ok(io::copy(&mut File::open(from)?, sink).map(drop)?))?;
    fs::set_permissions(to, from.metadata()?.permissions())?;
    Ok(fs::remove_file(from)?)
}
