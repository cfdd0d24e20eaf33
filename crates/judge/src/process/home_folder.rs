//! The folder of a program that is not judged: a generator, a checker, an interactor, or `run`'s.
//!
//! Such a program may use the user's files, so an empty folder will not do. It runs in its own
//! folder, or in a [`Replica`] of that if it holds a stored case.

use super::Program;
use super::replica::{KeptFile, Replica};
use crate::base::case_names::is_case_file;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// A launcher's hold on the folders that its programs use. Launchers that live at the same time
/// share a replica, so its cases are copied once, and programs see each other's files.
#[derive(Default)]
pub(super) struct HomeFolders(BTreeMap<PathBuf, Option<Arc<Replica>>>);

fn in_use() -> MutexGuard<'static, BTreeMap<PathBuf, Weak<Replica>>> {
    static IN_USE: Mutex<BTreeMap<PathBuf, Weak<Replica>>> = Mutex::new(BTreeMap::new());
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl HomeFolders {
    /// `program`, set to run where neither its folder nor its arguments hold a stored case.
    pub fn admit(&mut self, program: &Program) -> Result<Program> {
        let (home, mut program) = (program.home()?, program.clone());
        for word in program.arguments.iter_mut().filter(|word| is_case_file(word.as_ref())) {
            let own = home.join(&word);
            if let (Some(folder), Some(name)) = (own.parent(), own.file_name())
                && name != word
                && own.is_file()
            {
                *word = self.stand_in(folder)?.join(name).into();
            }
        }
        let folder = self.stand_in(&home)?;
        if folder != home {
            program.folder = Some(folder.into());
            program.name_cargos_manifest(&home);
        }
        Ok(program)
    }

    /// The replica of `folder`, or itself if it holds no case.
    pub fn stand_in(&mut self, folder: &Path) -> Result<PathBuf> {
        if !self.0.contains_key(folder) {
            let replica = shared_replica(folder).with_context(|| {
                format!("cannot set the cases in {} out of a program's reach", folder.display())
            })?;
            self.0.insert(folder.into(), replica);
        }
        Ok(self.0[folder].as_ref().map_or_else(|| folder.into(), |replica| replica.folder()))
    }
}

fn shared_replica(folder: &Path) -> Result<Option<Arc<Replica>>> {
    let (folder, mut in_use) = (folder.canonicalize()?, in_use());
    if let Some(shared) = in_use.get(&folder).and_then(Weak::upgrade) {
        return Ok(Some(shared));
    }
    let new = Replica::of(&folder)?.map(Arc::new);
    in_use.extend(new.as_ref().map(|new| (folder, Arc::downgrade(new))));
    Ok(new)
}

impl Drop for HomeFolders {
    /// Under the lock, so that a folder's files are home before the next replica is made.
    fn drop(&mut self) {
        let _in_use = in_use();
        for last in std::mem::take(&mut self.0).into_values().flatten().filter_map(Arc::into_inner)
        {
            last.bring_home();
        }
    }
}

/// Brings home the files that programs have made, once they have all ended.
pub(super) fn bring_all_home() -> Vec<KeptFile> {
    let mut in_use = in_use();
    let all = std::mem::take(&mut *in_use);
    all.values().filter_map(Weak::upgrade).flat_map(|replica| replica.bring_home()).collect()
}
