//! Several changes to a folder that happen together or not at all.
//!
//! All new content is first written into the hidden folder `.judge-changes`, so that whatever is
//! slow or may fail happens out of sight. To commit is to rename it into place, and to rename it
//! back if a step is refused. A process that is killed between two renames leaves the first ones
//! made, so callers put last the step that makes the others count.

use super::steps::{Step, overwrite};
use super::{Content, Interruptible, check_interrupt, exists, lock, start_writing};
use crate::base::interrupt::Deferral;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const STAGING: &str = ".judge-changes";

/// Nothing is visible until [`Changes::commit`]; dropping this leaves everything as it was.
#[must_use]
pub struct Changes {
    staging: PathBuf,
    steps: Vec<Step>,
    new_folders: HashSet<PathBuf>,
    staged_count: usize,
    _lock: File,
    _deferral: Deferral,
}

/// Content that is written and has no place yet.
pub struct Staged(PathBuf);

impl Staged {
    /// Where it can be read until the changes are committed.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Changes {
    /// `home` is the workspace's root, or without one the folder that changes. This waits for any
    /// other command that is changing `home`, so look at what is there only afterwards.
    pub fn begin(home: &Path) -> Result<Self> {
        let cannot = || format!("cannot write in {}", home.display());
        let (lock, deferral) = (lock::folder(home).with_context(cannot)?, start_writing());
        let staging = home.join(STAGING);
        // Only a killed command leaves one.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).with_context(cannot)?;
        Ok(Self {
            staging,
            steps: Vec::new(),
            new_folders: HashSet::new(),
            staged_count: 0,
            _lock: lock,
            _deferral: deferral,
        })
    }

    fn free_place(&mut self) -> PathBuf {
        self.staged_count += 1;
        self.staging.join(self.staged_count.to_string())
    }

    fn write(&self, path: &Path, mut content: impl Read) -> Result<()> {
        let mut file = Interruptible(File::create_new(path)?);
        check_interrupt()?;
        Ok(io::copy(&mut content, &mut file).map(drop)?)
    }

    pub fn stage(&mut self, content: impl Read) -> Result<Staged> {
        let path = self.free_place();
        self.write(&path, content)?;
        Ok(Staged(path))
    }

    /// Makes `folder` and those above it, where they are missing.
    pub fn make_folder(&mut self, folder: &Path) -> Result<()> {
        let folder = std::path::absolute(folder)?;
        let is_missing = |path: &&Path| !self.new_folders.contains(*path) && !exists(path);
        let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            self.steps.push(Step::MakeFolder(folder.to_owned()));
            self.new_folders.insert(folder.to_owned());
        }
        Ok(())
    }

    /// Moves a file or a folder to where nothing is. Steps are taken in the order of the calls.
    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.make_folder(std::path::absolute(to)?.parent().unwrap_or(to))?;
        self.steps.push(Step::Move { from: from.to_owned(), to: to.to_owned() });
        Ok(())
    }

    /// Makes `content` the new file `path`.
    pub fn place(&mut self, content: Staged, path: &Path) -> Result<()> {
        self.rename(content.path(), path)
    }

    pub fn create(&mut self, path: &Path, content: impl Read) -> Result<()> {
        let staged = self.stage(content).with_context(|| cannot_write(path))?;
        self.place(staged, path)
    }

    pub fn create_from(&mut self, path: &Path, content: &Content) -> Result<()> {
        let staged = self.free_place();
        self.write_content(&staged, content).with_context(|| cannot_write(path))?;
        self.rename(&staged, path)
    }

    fn write_content(&self, path: &Path, content: &Content) -> Result<()> {
        self.write(path, content.open()?)?;
        Ok(content.pass_on_permissions(path)?)
    }

    /// Makes a new folder that appears all at once, with `files` at their paths inside it.
    pub fn create_folder<'a>(
        &mut self,
        folder: &Path,
        files: impl IntoIterator<Item = (&'a Path, &'a Content)>,
    ) -> Result<()> {
        let staged = self.free_place();
        fs::create_dir(&staged)?;
        for (name, content) in files {
            let path = staged.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&staged))?;
            self.write_content(&path, content).with_context(|| cannot_write(&folder.join(name)))?;
        }
        self.rename(&staged, folder)
    }

    /// Gives `file`, which held `before` when it was read, the content `after`.
    pub fn edit(&mut self, file: &Path, before: &[u8], after: &[u8]) -> Result<()> {
        if before == after {
            return Ok(());
        }
        ensure!(!file.metadata()?.permissions().readonly(), "{} is read-only", file.display());
        let mut stage = |content: &[u8]| {
            self.stage(content).map(|staged| staged.0).with_context(|| cannot_write(file))
        };
        let (before, after) = (stage(before)?, stage(after)?);
        self.steps.push(Step::Edit { file: file.to_owned(), before, after });
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        self.take_steps(|| Ok(()))
    }

    /// Commits, and then has another program `regenerate` a file, such as `Cargo.lock`. If that
    /// fails, the file and all else are put back.
    pub fn commit_and_regenerate(
        mut self,
        file: &Path,
        regenerate: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let before = File::open(file).ok().map(|content| self.stage(content)).transpose();
        let before = before.with_context(|| cannot_write(file))?;
        self.take_steps(|| {
            regenerate().inspect_err(|_| match before {
                Some(before) => drop(overwrite(before.path(), file)),
                None => drop(fs::remove_file(file)),
            })
        })
    }

    fn take_steps(self, finally: impl FnOnce() -> Result<()>) -> Result<()> {
        check_interrupt()?;
        let mut taken = 0;
        let outcome = self.steps.iter().try_for_each(|step| step.apply().map(|()| taken += 1));
        outcome.and_then(|()| finally()).inspect_err(|_| {
            for step in self.steps[..taken].iter().rev() {
                let _ = step.undo();
            }
        })
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.staging);
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
