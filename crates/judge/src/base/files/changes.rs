//! Several changes to a folder that happen together or not at all.
//!
//! All new content is first written into the hidden folder `.judge-changes`. To commit is to write
//! the list of steps there, the journal, and then to take them. The next command finishes a journal
//! that a killed one left, and throws away a hidden folder that has none. So recovery only ever
//! adds, and cannot cost what the user wrote in between.

use super::single::{clear_partial_files, stream};
use super::steps::{Step, overwrite};
use super::{Content, Interruptible, check_interrupt, exists, lock, stale, start_writing};
use crate::base::interrupt::Deferral;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const STAGING: &str = ".judge-changes";
const JOURNAL: &str = "journal.json";

/// Nothing is visible until [`Changes::commit`]; dropping this leaves everything as it was.
#[must_use]
pub struct Changes {
    home: PathBuf,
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

/// Clears up after a command that was killed while it changed `home`. True if a file that it would
/// have regenerated is out of date.
pub fn recover(home: &Path) -> bool {
    clear_partial_files(home);
    let was_finished = exists(&home.join(STAGING))
        && lock::try_folder(home).ok().flatten().is_some_and(|_held| finish_abandoned(home));
    stale::clear_marks(home) || was_finished
}

fn finish_abandoned(home: &Path) -> bool {
    let journal = fs::read(home.join(STAGING).join(JOURNAL)).unwrap_or_default();
    let steps: Vec<Step> = serde_json::from_slice(&journal).unwrap_or_default();
    for step in &steps {
        // A step that was taken already fails, and changes nothing.
        let _ = step.apply(home);
    }
    remove_staging(home);
    !steps.is_empty()
}

fn remove_staging(home: &Path) {
    // The journal goes first: with some of its files gone it would describe half of the changes.
    let _ = fs::remove_file(home.join(STAGING).join(JOURNAL));
    let _ = fs::remove_dir_all(home.join(STAGING));
}

impl Changes {
    /// `home` is the workspace's root, or without one the folder that changes. This waits for any
    /// other command that is changing `home`, so look at what is there only afterwards.
    pub fn begin(home: &Path) -> Result<Self> {
        let cannot = || format!("cannot write in {}", home.display());
        let (lock, deferral) = (lock::folder(home).with_context(cannot)?, start_writing());
        finish_abandoned(home);
        fs::create_dir(home.join(STAGING)).with_context(cannot)?;
        Ok(Self {
            home: std::path::absolute(home)?,
            steps: Vec::new(),
            new_folders: HashSet::new(),
            staged_count: 0,
            _lock: lock,
            _deferral: deferral,
        })
    }

    fn relative(&self, path: &Path) -> Result<PathBuf> {
        let path = std::path::absolute(path)?;
        Ok(path.strip_prefix(&self.home).unwrap_or(&path).to_owned())
    }

    fn free_place(&mut self) -> PathBuf {
        self.staged_count += 1;
        self.home.join(STAGING).join(self.staged_count.to_string())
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
            self.steps.push(Step::MakeFolder(self.relative(folder)?));
            self.new_folders.insert(folder.to_owned());
        }
        Ok(())
    }

    /// Moves a file or a folder to where nothing is. Steps are taken in the order of the calls.
    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.make_folder(std::path::absolute(to)?.parent().unwrap_or(to))?;
        self.steps.push(Step::Move { from: self.relative(from)?, to: self.relative(to)? });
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
            let staged = self.stage(content).with_context(|| cannot_write(file))?;
            self.relative(staged.path())
        };
        let (before, after) = (stage(before)?, stage(after)?);
        self.steps.push(Step::Edit { file: self.relative(file)?, before, after });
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
        // A journal that is cut short is not JSON, and so counts as none.
        let journal = File::create_new(self.home.join(STAGING).join(JOURNAL))?;
        stream(journal, |sink: &mut dyn Write| Ok(serde_json::to_writer(sink, &self.steps)?))
            .with_context(|| format!("cannot write in {}", self.home.display()))?;
        check_interrupt()?;

        let mut taken = 0;
        let outcome =
            self.steps.iter().try_for_each(|step| step.apply(&self.home).map(|()| taken += 1));
        outcome.and_then(|()| finally()).inspect_err(|_| {
            for step in self.steps[..taken].iter().rev() {
                let _ = step.undo(&self.home);
            }
        })
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        remove_staging(&self.home);
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
