//! Locks that the system gives up when their process ends, however it ends.

use std::fs::File;
use std::io;
use std::path::Path;

#[cfg(unix)]
mod system {
    use super::*;
    use rustix::fs::{FlockOperation, flock};

    /// False if somebody else has it. A file system without locks refuses nobody.
    fn take(file: &File) -> bool {
        flock(file, FlockOperation::NonBlockingLockExclusive) != Err(rustix::io::Errno::WOULDBLOCK)
    }

    pub fn try_folder(folder: &Path) -> io::Result<Option<File>> {
        Ok(Some(File::open(folder)?).filter(take))
    }

    pub fn create(path: &Path) -> io::Result<File> {
        let file = File::create_new(path)?;
        // Between the two steps another process may take it for a leftover, and remove it.
        match take(&file) && path.exists() {
            true => Ok(file),
            false => Err(io::ErrorKind::AlreadyExists.into()),
        }
    }

    pub fn remove_if_abandoned(path: &Path) {
        if let Some(_held) = File::open(path).ok().filter(take) {
            let _ = std::fs::remove_file(path);
        }
    }
}

#[cfg(windows)]
mod system {
    use super::*;
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_DELETE: u32 = 4;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    /// A file that is open without sharing is a lock.
    fn exclusive() -> std::fs::OpenOptions {
        let mut options = File::options();
        options.write(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        options
    }

    pub fn try_folder(folder: &Path) -> io::Result<Option<File>> {
        match exclusive().create(true).truncate(false).open(folder.join(".judge-lock")) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            opened => opened.map(Some),
        }
    }

    pub fn create(path: &Path) -> io::Result<File> {
        File::options().write(true).create_new(true).share_mode(FILE_SHARE_DELETE).open(path)
    }

    pub fn remove_if_abandoned(path: &Path) {
        drop(exclusive().open(path));
    }
}

pub(super) use system::{create, remove_if_abandoned, try_folder};

/// Waits until nobody else has `folder` locked.
pub fn folder(folder: &Path) -> io::Result<File> {
    loop {
        if let Some(lock) = try_folder(folder)? {
            return Ok(lock);
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
