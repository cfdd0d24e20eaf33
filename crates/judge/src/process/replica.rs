//! Shows a program the user's files without putting a stored case within its reach: a case is
//! copied, a folder that holds one is made anew, and anything else is linked.
//!
//! To keep the start quick, only a few small cases are copied, and those that the program names.
//! What Windows cannot link is copied on the same terms.

use crate::base::case_names::is_case_file;
use crate::base::limits::MIB;
use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

/// A program may be run from a home folder, so the search for cases below a folder is short.
const MOST_LEVELS: usize = 4;
const MOST_ENTRIES: usize = 2000;
/// Of the files, and of the folders, that are made anew though the program does not name them.
const MOST_UNNAMED: usize = 32;

/// The date of every copy, which tells it from a file that a program has written.
pub fn date_of_copies() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)
}

/// Hidden, or marked as a cache, as Cargo's build folder is.
fn is_a_tools_folder(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        || folder.join("CACHEDIR.TAG").exists()
}

/// Is `path` a case's file, or a folder with one?
pub fn leads_to_a_case(path: &Path) -> bool {
    let counts = |entry: &DirEntry| !entry.file_type().is_dir() || !is_a_tools_folder(entry.path());
    let walk = WalkDir::new(path).max_depth(MOST_LEVELS).follow_links(true);
    (walk.into_iter().filter_entry(counts).take(MOST_ENTRIES).flatten())
        .any(|entry| entry.file_type().is_file() && is_case_file(entry.path()))
}

/// What `folder` holds, files first.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let mut all: Vec<_> =
        all.map(|it| (it.file_type().is_ok_and(|kind| kind.is_dir()), it.path())).collect();
    all.sort_by(|a, b| (a.0, a.1.as_os_str()).cmp(&(b.0, b.1.as_os_str())));
    all.into_iter().map(|(_, path)| path).collect()
}

pub fn is_small_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.is_file() && found.len() <= MIB / 4)
}

/// Makes the folder `here` stand for `own`, for a program with this `text`.
pub fn replicate(own: &Path, here: &Path, text: &str) -> io::Result<()> {
    Replication { text, files: 0..MOST_UNNAMED, folders: 0..MOST_UNNAMED }.fill(
        own,
        here,
        MOST_LEVELS,
    )
}

struct Replication<'a> {
    text: &'a str,
    /// What is left of [`MOST_UNNAMED`].
    files: Range<usize>,
    folders: Range<usize>,
}

impl Replication<'_> {
    fn fill(&mut self, folder: &Path, replica: &Path, levels: usize) -> io::Result<()> {
        fs::create_dir_all(replica)?;
        for own in entries(folder) {
            let (here, is_folder) =
                (replica.join(own.file_name().unwrap_or_default()), own.is_dir());
            let is_guarded = if is_folder { leads_to_a_case(&own) } else { is_case_file(&own) };
            if !is_guarded && link(&own, &here).is_ok() {
                continue;
            }
            if is_folder {
                let is_due = levels > 0
                    && !is_a_tools_folder(&own)
                    && (is_guarded || self.names(&own) || self.folders.next().is_some());
                if is_due {
                    self.fill(&own, &here, levels - 1)?;
                }
            } else if (self.names(&own) && own.is_file())
                || (!self.files.is_empty() && is_small_file(&own) && self.files.next().is_some())
            {
                // What cannot be read here could not be read by the program either.
                File::open(&own).map_or(Ok(()), |file| copy(file, &here))?;
            }
        }
        Ok(())
    }

    /// A name may be put together, as in `open_files("barn")`.
    fn names(&self, path: &Path) -> bool {
        let [name, stem] = [path.file_name(), path.file_stem()].map(Option::unwrap_or_default);
        self.text.contains(&*name.to_string_lossy())
            || self.text.contains(&format!("\"{}\"", stem.display()))
    }
}

fn copy(mut own: File, here: &Path) -> io::Result<()> {
    let mut copy = File::create_new(here)?;
    io::copy(&mut own, &mut copy)?;
    copy.set_modified(date_of_copies())?;
    if cfg!(unix) { copy.set_permissions(own.metadata()?.permissions()) } else { Ok(()) }
}

#[cfg(unix)]
pub fn link(own: &Path, here: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(own, here)
}

/// Windows allows symbolic links only in its developer mode.
#[cfg(windows)]
pub fn link(own: &Path, here: &Path) -> io::Result<()> {
    match own.is_dir() {
        true => std::os::windows::fs::symlink_dir(own, here),
        false => fs::hard_link(own, here),
    }
}
