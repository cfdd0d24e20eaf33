//! The folder of a program that is not judged: a generator, a checker, an interactor, or `run`'s.
//!
//! Such a program may use the user's files, so an empty folder will not do. Where its own folder
//! holds stored cases, it runs in a [`replica`] of that. No case is ever changed and put back, so
//! none is lost when the tool is killed. Files that it has made are brought home afterwards.

use super::relocate::name_cargos_manifest;
use super::work_folder::WorkFolder;
use super::{Program, replica};
use crate::base::case_names::is_case_file;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use walkdir::WalkDir;

/// How far `..` leads, and to how many neighbours at each step.
const MOST_CLIMBS: usize = 4;
const MOST_NEIGHBOURS: usize = 256;

/// A launcher's hold on the folders of its programs. All runs of a program that are under way share
/// one folder, as they would share its own.
#[derive(Default)]
pub(super) struct HomeFolders(Vec<Arc<HomeFolder>>);

fn in_use() -> MutexGuard<'static, Vec<Weak<HomeFolder>>> {
    static IN_USE: Mutex<Vec<Weak<HomeFolder>>> = Mutex::new(Vec::new());
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl HomeFolders {
    /// `program`, set to run in its folder or the replica of that.
    pub fn admit(&mut self, program: &Program) -> Result<Program> {
        let home = program.home()?;
        let script = script_of(program, &home);
        let fits = |other: &Arc<HomeFolder>| other.home == home && other.script == script;
        if let Some(held) = self.0.iter().find(|held| fits(held)) {
            return Ok(held.admit(program));
        }
        let mut in_use = in_use();
        let shared = in_use.iter().filter_map(Weak::upgrade).find(fits);
        let folder = match shared {
            Some(shared) => shared,
            None => {
                let replica = Replica::if_needed(&home, program, script.as_deref())
                    .with_context(|| format!("cannot make a temporary folder for `{program}`"))?;
                let new = Arc::new(HomeFolder { home, script, replica });
                in_use.push(Arc::downgrade(&new));
                new
            }
        };
        self.0.push(folder.clone());
        Ok(folder.admit(program))
    }
}

impl Drop for HomeFolders {
    /// Under the lock, so that a folder's files are home before the next replica is made.
    fn drop(&mut self) {
        let mut in_use = in_use();
        for last in self.0.drain(..).filter_map(Arc::into_inner) {
            last.bring_home();
        }
        in_use.retain(|folder| folder.strong_count() > 0);
    }
}

/// Brings home the files that programs have made so far, and replaces none. Returns each file of the
/// user's that one meant to replace, with what it wrote for that.
pub(super) fn bring_all_home() -> Vec<(PathBuf, File)> {
    in_use().iter().filter_map(Weak::upgrade).flat_map(|folder| folder.bring_home()).collect()
}

struct HomeFolder {
    home: PathBuf,
    /// The text that says which files the program may open.
    script: Option<PathBuf>,
    /// `None` if there is no case to protect.
    replica: Option<Replica>,
}

struct Replica {
    /// The folder that `work` stands for: home, or one above it.
    top: PathBuf,
    work: WorkFolder,
    /// What stands for home.
    folder: PathBuf,
}

impl HomeFolder {
    fn admit(&self, program: &Program) -> Program {
        let mut program = program.clone();
        if let Some(replica) = &self.replica {
            program.folder = Some(replica.folder.clone().into());
            // A compiler's `a.out` is named like an answer.
            if is_case_file(program.path()) {
                program.path = self.home.join(&program.path).into();
            }
            name_cargos_manifest(&mut program, &self.home);
        }
        program
    }

    fn bring_home(&self) -> Vec<(PathBuf, File)> {
        let Some(Replica { top, work, .. }) = &self.replica else { return Vec::new() };
        let date = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        let mut refused = Vec::new();
        for entry in WalkDir::new(&work.path).sort_by_file_name().into_iter().flatten() {
            let here = entry.path();
            if !entry.file_type().is_file() || date(here) == Some(replica::date_of_copies()) {
                continue;
            }
            let own = top.join(here.strip_prefix(&work.path).unwrap_or(here));
            // On Windows any other file may be a hard link.
            if add_file(here, &own).is_err() && (cfg!(unix) || is_case_file(&own)) {
                refused.extend(File::open(here).map(|written| (own, written)));
            }
        }
        refused
    }
}

impl Replica {
    fn if_needed(home: &Path, program: &Program, script: Option<&Path>) -> Result<Option<Self>> {
        if !replica::entries(home).iter().any(|entry| replica::leads_to_a_case(entry)) {
            return Ok(None);
        }
        let script = script.and_then(|path| fs::read_to_string(path).ok());
        let text = program.command_line() + script.as_deref().unwrap_or_default();
        let may_climb =
            script.is_none() || ["../", "..\\", "..\"", "..'"].iter().any(|it| text.contains(it));
        let (home, work) = (home.canonicalize()?, WorkFolder::empty(None)?);
        let top = home.ancestors().take(MOST_CLIMBS + 1).last().unwrap_or(&home);
        let place = |own: &Path| work.path.join(own.strip_prefix(top).unwrap_or(own));

        replica::replicate(&home, &place(&home), &text)?;
        for above in home.ancestors().skip(1).take(if may_climb { MOST_CLIMBS } else { 0 }) {
            for neighbour in above.read_dir().into_iter().flatten().flatten().take(MOST_NEIGHBOURS)
            {
                // The way down to home is taken already.
                let _ = replica::link(&neighbour.path(), &place(&neighbour.path()));
            }
        }
        Ok(Some(Self { top: top.to_owned(), folder: place(&home), work }))
    }
}

/// Its source, or the first small file in its command. The paths that the tool adds are absolute.
fn script_of(program: &Program, home: &Path) -> Option<PathBuf> {
    let own_words = program.arguments.iter().map(Path::new).filter(|word| word.is_relative());
    let words = program.source.iter().map(Path::new).chain([program.path()]).chain(own_words);
    words.map(|word| home.join(word)).find(|path| replica::is_small_file(path))
}

fn add_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    io::copy(&mut File::open(from)?, &mut File::create_new(to)?)?;
    fs::set_permissions(to, from.metadata()?.permissions())
}
