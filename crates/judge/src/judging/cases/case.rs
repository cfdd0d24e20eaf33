//! One case, and what is wrong with its files.

use super::{Settings, open};
use crate::base::case_names::is_compressed;
use crate::base::files::Scratch;
use anyhow::{Context, Result, bail, ensure};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub name: String,
    pub(super) inputs: Vec<PathBuf>,
    /// Marks among them.
    pub(super) answers: Vec<PathBuf>,
    /// It needs no mark to be run without an answer.
    pub(super) answer_is_optional: bool,
    pub settings: Settings,
    /// Why it cannot be run.
    pub(super) fault: Option<String>,
    /// Holds the files of a case that was read out of a larger one.
    pub(super) extracted: Option<Arc<Scratch>>,
}

impl Case {
    pub fn input(&self) -> Result<&Path> {
        if let Some(fault) = &self.fault {
            bail!("{fault}");
        }
        self.only(&self.inputs, "input")?.with_context(|| format!("no input: add {}.in", self.name))
    }

    /// The answer, or `None` if the case is marked as having none.
    pub fn expected(&self) -> Result<Option<&Path>> {
        let name = &self.name;
        if self.answer_is_optional && self.lacks_answer() {
            return Ok(None);
        }
        let answer = self.only(&self.answers, "answer")?.with_context(|| {
            format!("no answer: add {name}.out, or an empty {name}.any to run the case unchecked")
        })?;
        if !is_mark(answer) {
            return Ok(Some(answer));
        }
        // An editor or `echo` may have put in a line end or a byte-order mark.
        let mut start = Vec::new();
        open(answer)?.take(1024).read_to_end(&mut start)?;
        ensure!(
            String::from_utf8_lossy(&start).chars().all(|c| c.is_whitespace() || c == '\u{feff}'),
            "{name}.any marks a case without an answer, so empty it, or rename it to {name}.out"
        );
        Ok(None)
    }

    /// Its files are gone when the command ends, so no command for the user may name them.
    pub fn is_extracted(&self) -> bool {
        self.extracted.is_some()
    }

    /// It has neither an answer nor a mark, which an interactor or a checker program allows.
    pub fn lacks_answer(&self) -> bool {
        self.answers.is_empty()
    }

    fn only<'a>(&self, files: &'a [PathBuf], role: &str) -> Result<Option<&'a Path>> {
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        match files {
            [a, b, ..] => bail!("both {} and {} could be the {role}: keep one", name(a), name(b)),
            _ => Ok(files.first().map(PathBuf::as_path)),
        }
    }
}

/// Is this a `CASE.any`?
pub fn is_mark(path: &Path) -> bool {
    let plain = if is_compressed(path) { path.with_extension("") } else { path.to_owned() };
    plain.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("any"))
}
