//! Shows a program the user's files without putting a stored case within its reach: a case is
//! copied, a folder that holds one is made anew, and anything else is linked.
//!
//! To keep the start quick, only a few small cases are copied, and those that the program names.

use crate::base::case_names::is_case_file;
use crate::base::limits::MIB;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::{DirEntry, WalkDir};

/// A program may be run from a home folder, so the search for cases below a folder is short.
const MOST_LEVELS: usize = 4;
const MOST_ENTRIES: usize = 2000;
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
    let mut unnamed = 0..MOST_UNNAMED;
    replicate_below(own, here, MOST_LEVELS, &mut |case| {
        let [name, stem] = [case.file_name(), case.file_stem()].map(Option::unwrap_or_default);
        // The name may be put together, as in `open_files("barn")`.
        text.contains(&*name.to_string_lossy())
            || text.contains(&format!("\"{}\"", stem.display()))
            || (!unnamed.is_empty() && is_small_file(case) && unnamed.next().is_some())
    })
}

fn replicate_below(
    folder: &Path,
    replica: &Path,
    levels: usize,
    wanted: &mut dyn FnMut(&Path) -> bool,
) -> io::Result<()> {
    fs::create_dir_all(replica)?;
    for own in entries(folder) {
        let here = replica.join(own.file_name().unwrap_or_default());
        if !own.is_dir() {
            let is_due = if is_case_file(&own) { wanted(&own) } else { link(&own, &here).is_err() };
            if is_due && own.is_file() {
                // What cannot be read here could not be read by the program either.
                File::open(&own).map_or(Ok(()), |file| copy(file, &here))?;
            }
        } else if (leads_to_a_case(&own) || link(&own, &here).is_err())
            && levels > 0
            && !is_a_tools_folder(&own)
        {
            replicate_below(&own, &here, levels - 1, wanted)?;
        }
    }
    Ok(())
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
