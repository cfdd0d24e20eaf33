//! What is said of a failure's cause.

use crate::base::text::short_path;
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CauseKind {
    MissingUndo,
    Cycle,
    Repeats,
    SlowOutput,
    HotLine,
    Overflow,
}

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: CauseKind,
    /// The file and the line in the user's code.
    pub place: Option<(PathBuf, usize)>,
    /// What was seen.
    pub finding: String,
    /// What to do about it.
    pub advice: String,
}

impl CauseKind {
    /// Its name in JSON. These six are a fixed format, so a new diagnosis goes under one of them.
    pub fn code(self) -> &'static str {
        match self {
            Self::MissingUndo => "missing-undo",
            Self::Cycle => "cycle",
            Self::Repeats => "repeats",
            Self::SlowOutput => "slow-output",
            Self::HotLine => "hot-line",
            Self::Overflow => "overflow",
        }
    }
}

pub fn code_at(file: &Path, line: usize) -> Option<String> {
    let text = std::fs::read_to_string(file).ok()?;
    Some(text.trim_start_matches('\u{feff}').lines().nth(line.checked_sub(1)?)?.trim().to_owned())
}

impl Cause {
    /// The finding and the line of code, without the advice.
    pub fn evidence(&self) -> String {
        let (kind, finding) = (self.kind.code().replace('-', " "), &self.finding);
        let Some((file, line)) = &self.place else { return format!("{kind}: {finding}") };
        let code = code_at(file, *line).map(|code| format!("\n{line:5} | {code:.160}"));
        let code = code.unwrap_or_default();
        format!("{kind} at {}:{line}: {finding}{code}", short_path(file).display())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.evidence(), self.advice)
    }
}
