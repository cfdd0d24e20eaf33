//! A temporary folder that stands in for one with stored cases: each case in it is copied, and all
//! else is linked. On Unix so are the contents of the folders above it, for `..` to work.
//!
//! No case is changed and put back, so none is lost when the tool is killed. A folder below is
//! linked whole: to copy its cases too, one would have to search a tree of any size.

use crate::base::case_names::is_case_file;
use crate::base::files::Scratch;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::SystemTime;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

/// A file of the user's that stays as it was, though a program replaced or removed it.
pub struct KeptFile {
    pub path: PathBuf,
    /// What the program wrote in its place.
    pub written: Option<File>,
}

pub(super) struct Replica {
    home: PathBuf,
    scratch: Scratch,
    /// What was put here, by its own path.
    provided: BTreeMap<PathBuf, Option<Stamp>>,
    is_brought_home: AtomicBool,
}

impl Replica {
    /// `None` if there is no case to protect in `home`, which is canonical.
    pub fn of(home: &Path) -> Result<Option<Self>> {
        if !entries(home).any(|own| is_stored_case(&own)) {
            return Ok(None);
        }
        let mut new = Self {
            home: home.into(),
            scratch: Scratch::new()?,
            provided: [].into(),
            is_brought_home: false.into(),
        };
        new.provide(home)?;
        // A killed tool leaves its links behind, and on Windows some ways of emptying the temporary
        // folder follow them. So there none may lead out of `home`.
        let above = home.ancestors().skip(1).filter(|_| cfg!(unix));
        for own in above.flat_map(entries).filter(|it| !home.starts_with(it)) {
            let here = new.place(&own);
            if link(&own, &here).is_ok() {
                new.provided.insert(own, stamp(&here));
            }
        }
        Ok(Some(new))
    }

    fn provide(&mut self, folder: &Path) -> Result<()> {
        fs::create_dir_all(self.place(folder))?;
        for own in entries(folder) {
            let here = self.place(&own);
            // Windows cannot link to a file on another drive, or to a folder on a network.
            if is_stored_case(&own) || link(&own, &here).is_err() {
                if own.is_dir() {
                    self.provide(&own)?;
                    continue;
                }
                // What cannot be opened here could not be read by the program either.
                File::open(&own)
                    .map_or(Ok(()), |own| fill(&File::create_new(&here)?, &own))
                    .with_context(|| format!("cannot copy {}", own.display()))?;
            }
            self.provided.insert(own, stamp(&here));
        }
        Ok(())
    }

    pub fn folder(&self) -> PathBuf {
        self.place(&self.home)
    }

    fn place(&self, own: &Path) -> PathBuf {
        let names = own.components().filter(|part| matches!(part, Component::Normal(_)));
        self.scratch.path().join("root").join(PathBuf::from_iter(names))
    }

    /// Gives the user's folders what programs have written here, unless it would replace a case or
    /// a file that someone has made meanwhile. Nothing is removed: a link that is gone may have been
    /// moved, and still need its file.
    pub fn bring_home(&self) -> Vec<KeptFile> {
        if self.is_brought_home.swap(true, SeqCst) {
            return Vec::new();
        }
        // All are read before any is replaced, since a renamed link may lead to one of the others.
        let staged = self.written().into_iter().map(|own| {
            let was_there = own.ancestors().any(|it| self.provided.contains_key(it));
            let is_refused = own.exists() && (!was_there || is_case_file(&own));
            let copy = if is_refused { None } else { stage(&self.place(&own), &own).ok() };
            (own, copy)
        });
        let mut kept = Vec::new();
        for (path, copy) in staged.collect::<Vec<_>>() {
            if copy.is_none_or(|copy| copy.persist(&path).is_err()) {
                kept.push(KeptFile { written: File::open(self.place(&path)).ok(), path });
            }
        }
        let removed = self.provided.iter().filter(|(own, provided)| {
            provided.is_some() && self.place(own).symlink_metadata().is_err()
        });
        kept.extend(removed.map(|(own, _)| KeptFile { path: own.clone(), written: None }));
        kept
    }

    /// The own path of each file that was written here. New folders are made at home on the way.
    fn written(&self) -> Vec<PathBuf> {
        let top = self.home.ancestors().last().unwrap_or(&self.home);
        let (root, mut written) = (self.place(top), Vec::new());
        for entry in WalkDir::new(&root).into_iter().flatten() {
            let own = top.join(entry.path().strip_prefix(&root).unwrap_or(entry.path()));
            let now = stamp(entry.path());
            if entry.file_type().is_dir() {
                let _ = fs::create_dir(own);
            } else if self.provided.get(&own) != Some(&now)
                && entry.path().is_file()
                // A hard link was written through.
                && now != stamp(&own)
            {
                written.push(own);
            }
        }
        written.sort();
        written
    }
}

/// Size, time of change, and where a link leads.
type Stamp = (u64, SystemTime, Option<PathBuf>);

fn stamp(path: &Path) -> Option<Stamp> {
    let found = path.symlink_metadata().ok()?;
    let target = found.is_symlink().then(|| path.read_link().ok()).flatten();
    Some((found.len(), found.modified().ok()?, target))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_stored_case(path: &Path) -> bool {
    is_case_file(path) && path.is_file()
}

/// A copy of `here`, ready to be renamed to `own`.
fn stage(here: &Path, own: &Path) -> io::Result<tempfile::TempPath> {
    let copy = NamedTempFile::new_in(own.with_file_name(""))?;
    fill(copy.as_file(), &File::open(here)?)?;
    Ok(copy.into_temp_path())
}

/// The date is kept too, so that a write shows however soon it follows.
fn fill(mut copy: &File, mut original: &File) -> io::Result<()> {
    let found = original.metadata()?;
    io::copy(&mut original, &mut copy)?;
    copy.set_modified(found.modified()?)?;
    if cfg!(unix) { copy.set_permissions(found.permissions()) } else { Ok(()) }
}

#[cfg(unix)]
pub(super) fn link(own: &Path, here: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(own, here)
}

/// Windows allows symbolic links only in its developer mode, and these two kinds always.
#[cfg(windows)]
fn link(own: &Path, here: &Path) -> io::Result<()> {
    if !own.is_dir() {
        return fs::hard_link(own, here);
    }
    // A failure leaves an empty folder behind.
    junction::create(own, here).inspect_err(|_| drop(fs::remove_dir(here)))
}
