//! What is said of a failure's cause.

use crate::base::text::short_path;
use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Overflow,
}

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: Kind,
    /// The file and the line in the user's code.
    pub place: Option<(PathBuf, usize)>,
    /// What was seen.
    pub finding: String,
    /// What to do about it.
    pub advice: String,
}

impl Kind {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Overflow => "overflow",
        }
    }
}

impl Cause {
    /// The finding and the line of code, without the advice.
    pub fn evidence(&self) -> String {
        let (kind, finding) = (self.kind.code().replace('-', " "), &self.finding);
        let Some((file, line)) = &self.place else { return format!("{kind}: {finding}") };
        let code = std::fs::read(file).unwrap_or_default();
        let code = String::from_utf8_lossy(&code);
        let code = code.trim_start_matches('\u{feff}').lines().nth(line.saturating_sub(1));
        let code =
            code.map(|code| format!("\n{line:5} | {:.160}", code.trim())).unwrap_or_default();
        format!("{kind} at {}:{line}: {finding}{code}", short_path(file).display())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.evidence(), self.advice)
    }
}
