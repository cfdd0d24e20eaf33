//! Replaces one file.

use super::{Interruptible, check_interrupt, lock, start_writing};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

const PARTIAL_PREFIX: &str = ".judge-partial-";
const MOST_LINKS: usize = 40;

/// Gives `path` the content that `write` writes, or on any failure leaves it as it was.
///
/// A link stays a link, and a file keeps its permissions. A pipe or a device, such as
/// `/dev/stdout`, has nothing to lose and is written directly.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let replace = || match follow_links(path)? {
        Destination::File(file) if file.metadata().is_ok_and(|found| !found.is_file()) => {
            stream(File::options().write(true).open(file)?, write)
        }
        Destination::File(file) => swap(&file, write),
        Destination::Descriptor(link) if link.ends_with("1") => stream(io::stdout(), write),
        Destination::Descriptor(link) => stream(File::options().append(true).open(link)?, write),
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// Is there a file at `path` whose content [`replace`] would take the place of?
pub fn would_be_lost(path: &Path) -> bool {
    matches!(follow_links(path), Ok(Destination::File(file)) if file.is_file())
}

pub(super) enum Destination {
    /// Not a link, and perhaps not there yet.
    File(PathBuf),
    /// Something that this process has open already, such as `/dev/fd/1`.
    Descriptor(PathBuf),
}

pub(super) fn follow_links(path: &Path) -> Result<Destination> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize().unwrap_or_default();
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
        {
            return Ok(Destination::Descriptor(path));
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Destination::File(path)),
        }
    }
    bail!("its links go round in a circle")
}

fn stream(sink: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    write(&mut sink)?;
    Ok(sink.flush()?)
}

fn swap(file: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let folder = file.parent().context("it is a folder")?;
    let permissions = file.metadata().ok().map(|found| found.permissions());
    if permissions.is_some() {
        // A rename would get past a file's own protection.
        File::options().append(true).open(file)?;
    }
    clear_partial_files(folder);

    let _deferral = start_writing();
    let mut partial =
        tempfile::Builder::new().prefix(PARTIAL_PREFIX).make_in(folder, lock::create)?;
    stream(Interruptible(partial.as_file_mut()), write)?;
    if let Some(permissions) = permissions {
        partial.as_file().set_permissions(permissions)?;
    }
    check_interrupt()?;
    fs::rename(partial.path(), file)?;
    partial.disable_cleanup(true);
    Ok(())
}

/// Removes what a killed [`replace`] left in `folder`.
fn clear_partial_files(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(PARTIAL_PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
        {
            lock::remove_if_abandoned(&entry.path());
        }
    }
}
