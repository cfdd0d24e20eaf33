//! A case's files, made ready for a checker or an interactor that opens them itself.

use crate::judging::cases;
use crate::judging::check::CheckerFiles;
use anyhow::Result;
use std::fs::File;
use std::io;
use std::path::{Path, absolute};

/// It gets copies, in `folder`, since it may write to any of them: called by the wrong protocol, an
/// interactor takes the answer for its report.
pub fn prepare(input: &Path, answer: Option<&Path>, folder: &Path) -> Result<CheckerFiles> {
    let folder = absolute(folder)?;
    let copy = |stored: Option<&Path>, name: &str| {
        let mut copy = File::create(folder.join(name))?;
        if let Some(stored) = stored {
            io::copy(&mut cases::open_unmarked(stored)?, &mut copy)?;
        }
        anyhow::Ok(folder.join(name))
    };
    Ok(CheckerFiles {
        input: copy(Some(input), "input")?,
        output: folder.join("output"),
        answer: copy(answer, "answer")?,
        has_answer: answer.is_some(),
        feedback: folder.join("feedback"),
    })
}
