//! Why a program could not start, and what to do about it.

use super::Program;
use crate::base::text;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};

/// `ERROR_BAD_EXE_FORMAT` on Windows, and `ENOEXEC` elsewhere.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// An [`io::Error`] that a monitor can send.
#[derive(Serialize, Deserialize)]
pub struct StartError {
    message: String,
    code: Option<i32>,
}

impl From<io::Error> for StartError {
    fn from(error: io::Error) -> Self {
        Self { message: error.to_string(), code: error.raw_os_error() }
    }
}

impl StartError {
    pub fn explained(&self, program: &Program) -> anyhow::Error {
        let name = text::shell_word(text::short_path(program.path()));
        let advice = self.advice(program).map(|advice| format!("; {advice}"));
        anyhow::anyhow!("cannot start `{name}`: {}{}", self.message, advice.unwrap_or_default())
    }

    fn advice(&self, program: &Program) -> Option<&'static str> {
        let file = program.home().ok()?.join(program.path());
        let is_bare = program.path().components().count() == 1;
        Some(match io::Error::from_raw_os_error(self.code?).kind() {
            ErrorKind::NotFound if is_bare && file.is_file() => {
                "a program in this folder is written ./NAME"
            }
            ErrorKind::NotFound if is_bare => {
                "no program of that name is on PATH, and no shell runs"
            }
            ErrorKind::NotFound if !file.exists() => "check the path, or build the program first",
            ErrorKind::NotFound if cfg!(unix) => {
                "its interpreter is missing, or its `#!` line ends in a CR"
            }
            ErrorKind::PermissionDenied if !is_bare && file.is_dir() => "it is a folder",
            ErrorKind::PermissionDenied if cfg!(unix) && file.is_file() => {
                "give it `chmod +x`, or name its interpreter, as in `sh a.sh`"
            }
            _ if self.code == Some(NOT_A_PROGRAM) => {
                "name its interpreter, as in `node a.js`, or build it for this system"
            }
            _ => return None,
        })
    }
}
