//! The renames that make a set of changes visible. Each can be undone, and none overwrites
//! anything that the command has not seen.

use super::exists;
use super::single::{Destination, follow_links, replace};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Paths start from the folder that is being changed, so that a copy of it has its own journal.
#[derive(Serialize, Deserialize)]
pub(super) enum Step {
    MakeFolder(PathBuf),
    Move { from: PathBuf, to: PathBuf },
    Edit { file: PathBuf, before: PathBuf, after: PathBuf },
}

impl Step {
    pub fn apply(&self, home: &Path) -> Result<()> {
        match self {
            Self::MakeFolder(folder) => fs::create_dir(home.join(folder))
                .with_context(|| format!("cannot make the folder {}", folder.display())),
            Self::Move { from, to } => {
                ensure!(!exists(&home.join(to)), "{} exists already", to.display());
                transfer(&home.join(from), &home.join(to))
                    .with_context(|| format!("cannot make {}", to.display()))
            }
            Self::Edit { file, before, after } => {
                ensure!(
                    fs::read(home.join(file))? == fs::read(home.join(before))?,
                    "{} was changed meanwhile; try again",
                    file.display()
                );
                overwrite(&home.join(after), &home.join(file))
                    .with_context(|| format!("cannot write {}", file.display()))
            }
        }
    }

    pub fn undo(&self, home: &Path) -> Result<()> {
        match self {
            Self::MakeFolder(folder) => Ok(fs::remove_dir(home.join(folder))?),
            Self::Move { from, to } => transfer(&home.join(to), &home.join(from)),
            Self::Edit { file, before, .. } => overwrite(&home.join(before), &home.join(file)),
        }
    }
}

/// Moves `from` over the file that `to` is, or links to.
pub(super) fn overwrite(from: &Path, to: &Path) -> Result<()> {
    let (Destination::File(to) | Destination::Descriptor(to)) = follow_links(to)?;
    fs::set_permissions(from, to.metadata()?.permissions())?;
    transfer(from, &to)
}

/// A rename, or between two file systems a copy.
fn transfer(from: &Path, to: &Path) -> Result<()> {
    match fs::rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {}
        renamed => return Ok(renamed?),
    }
    if !from.is_dir() {
        copy(from, to)?;
        return Ok(fs::remove_file(from)?);
    }
    fs::create_dir(to)?;
    copy_entries(from, to).inspect_err(|_| drop(fs::remove_dir_all(to)))?;
    Ok(fs::remove_dir_all(from)?)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    replace(to, |sink| Ok(io::copy(&mut File::open(from)?, sink).map(drop)?))?;
    Ok(fs::set_permissions(to, from.metadata()?.permissions())?)
}

fn copy_entries(from: &Path, to: &Path) -> Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match entry.file_type()? {
            #[cfg(unix)]
            kind if kind.is_symlink() => std::os::unix::fs::symlink(from.read_link()?, to)?,
            kind if kind.is_dir() => {
                fs::create_dir(&to)?;
                copy_entries(&from, &to)?;
            }
            _ => drop(fs::copy(from, to)?),
        }
    }
    Ok(())
}
