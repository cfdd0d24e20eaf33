//! Opens a case's file, which may be compressed.

use crate::base::case_names::is_compressed;
use crate::judging::check::BYTE_ORDER_MARK;
use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

/// The most that one compressed file may unpack to.
const UNPACKED_LIMIT: u64 = 1 << 30;

fn open_file(path: &Path) -> Result<File> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    anyhow::ensure!(!file.metadata()?.is_dir(), "{} is a folder, not a file", path.display());
    Ok(file)
}

/// A case file's content, unpacked as it is read.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    let file = open_file(path)?;
    Ok(match is_compressed(path) {
        true => Box::new(Unpacking {
            content: MultiGzDecoder::new(file),
            path: path.to_owned(),
            size: 0,
        }),
        false => Box::new(file),
    })
}

/// A case file's content without the byte-order mark that an editor may have put before it.
pub fn open_unmarked(path: &Path) -> Result<impl Read + use<>> {
    let mut content = open(path)?;
    let mut start = first_bytes(&mut content)?;
    if start == BYTE_ORDER_MARK {
        start.clear();
    }
    Ok(io::Cursor::new(start).chain(content))
}

/// Enough of `content` to tell a byte-order mark.
pub fn first_bytes(content: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    content.take(BYTE_ORDER_MARK.len() as u64).read_to_end(&mut start)?;
    Ok(start)
}

/// An input as a program gets it: unmarked, and a real file that it can seek in, or never read.
pub fn open_as_file(path: &Path) -> Result<File> {
    if !is_compressed(path) {
        let mut file = open_file(path)?;
        // A pipe cannot be looked into and rewound.
        if file.rewind().is_err() {
            return Ok(file);
        }
        if first_bytes(&mut file)? != BYTE_ORDER_MARK {
            file.rewind()?;
            return Ok(file);
        }
    }
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    io::copy(&mut open_unmarked(path)?, &mut file)?;
    file.rewind()?;
    Ok(file)
}

struct Unpacking {
    content: MultiGzDecoder<File>,
    path: PathBuf,
    size: u64,
}

impl Read for Unpacking {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let failure = |cause: String| {
            io::Error::other(format!("cannot unpack {}: {cause}", self.path.display()))
        };
        let count = self.content.read(buffer).map_err(|error| failure(error.to_string()))?;
        self.size += count as u64;
        if self.size > UNPACKED_LIMIT {
            return Err(failure("it holds more than 1 GiB".to_owned()));
        }
        Ok(count)
    }
}

/// The size of a case file's content.
pub fn size(path: &Path) -> Result<u64> {
    Ok(match is_compressed(path) {
        true => io::copy(&mut open(path)?, &mut io::sink())?,
        false => fs::metadata(path)?.len(),
    })
}
