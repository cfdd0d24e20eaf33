//! A case's files, made ready for a checker or an interactor that opens them itself.

use crate::judging::cases;
use crate::judging::check::{BYTE_ORDER_MARK, CheckerFiles};
use anyhow::Result;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf, absolute};

/// What has to be unpacked or made is put in `folder`.
pub fn prepare(input: &Path, answer: Option<&Path>, folder: &Path) -> Result<CheckerFiles> {
    let folder = absolute(folder)?;
    // Always a copy: called by the wrong protocol, an interactor takes it for the file to write.
    let mut copy = File::create(folder.join("answer"))?;
    if let Some(answer) = answer {
        io::copy(&mut cases::open_unmarked(answer)?, &mut copy)?;
    }
    Ok(CheckerFiles {
        input: plain(input, folder.join("input"))?,
        output: folder.join("output"),
        answer: folder.join("answer"),
        has_answer: answer.is_some(),
        feedback: folder.join("feedback"),
    })
}

/// `path` itself if it can be read as it is, or else a `copy`, unpacked and with no byte-order mark.
fn plain(path: &Path, copy: PathBuf) -> Result<PathBuf> {
    if !cases::is_compressed(path)
        && cases::first_bytes(&mut cases::open(path)?)? != BYTE_ORDER_MARK
    {
        return Ok(absolute(path)?);
    }
    io::copy(&mut cases::open_unmarked(path)?, &mut File::create(&copy)?)?;
    Ok(copy)
}
