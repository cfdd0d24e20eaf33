//! A case's files, made ready for a checker or an interactor that opens them itself.

use crate::judging::cases;
use crate::judging::check::{BYTE_ORDER_MARK, CheckerFiles};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf, absolute};

/// What has to be unpacked or made is put in `folder`.
pub fn prepare(input: &Path, answer: Option<&Path>, folder: &Path) -> Result<CheckerFiles> {
    let folder = absolute(folder)?;
    let plain_answer = match answer {
        Some(answer) => plain(answer, folder.join("answer"))?,
        None => File::create(folder.join("answer")).map(|_| folder.join("answer"))?,
    };
    Ok(CheckerFiles {
        input: plain(input, folder.join("input"))?,
        output: folder.join("output"),
        answer: plain_answer,
        has_answer: answer.is_some(),
        feedback: folder.join("feedback"),
    })
}

fn first_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    cases::open(path)?.take(3).read_to_end(&mut start)?;
    Ok(start)
}

/// `path` itself if it can be read as it is, or else a `copy`, unpacked and with no byte-order mark.
fn plain(path: &Path, copy: PathBuf) -> Result<PathBuf> {
    let marked = first_bytes(path)? == BYTE_ORDER_MARK;
    if !marked && !cases::is_compressed(path) {
        return Ok(absolute(path)?);
    }
    let mut content = cases::open(path)?;
    if marked {
        content.read_exact(&mut [0; BYTE_ORDER_MARK.len()])?;
    }
    io::copy(&mut content, &mut File::create(&copy)?)?;
    Ok(copy)
}

/// Names what an editor may have done to a file of a failed case. `is_stdin` says that the solution
/// was given it byte for byte.
pub fn encoding_remark(role: &str, path: &Path, is_stdin: bool) -> Option<String> {
    match first_bytes(path).ok()?.as_slice() {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            Some(format!("the {role} is UTF-16: save it as UTF-8"))
        }
        BYTE_ORDER_MARK if is_stdin => Some(format!(
            "the {role} starts with a byte-order mark, and the program was given that too"
        )),
        _ => None,
    }
}
