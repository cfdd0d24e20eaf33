//! How other people's checkers and interactors are called, and how they reply.

use crate::base::limits::show_time;
use crate::base::text;
use crate::process::{End, HELPER_PATIENCE, Outcome, Program, Tail};
use anyhow::Result;
use std::fmt;
use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Protocol {
    /// Of Codeforces, Polygon and Luogu.
    #[default]
    Testlib,
    /// Of Kattis's problem packages.
    Kattis,
}

/// testlib.h's wrong answer, presentation error, trailing dirt, partial score and early end.
const TESTLIB_REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REJECTED: i32 = 43;
const KATTIS_MESSAGES: [&str; 3] = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"];

/// What Python, Node, Java, Perl and the shells say of a program that is missing or has crashed.
/// They then exit with 1 or 2, which would read as a verdict.
const CRASH_SIGNS: [&str; 14] = [
    "Traceback (most recent call last)",
    "SyntaxError",
    "IndentationError",
    "TabError",
    "\nNode.js v",
    "Could not find or load main class",
    ": can't open file",
    ": cannot open ",
    "Exception in thread",
    "Can't open perl script",
    ": Syntax error: ",
    ": syntax error near unexpected token",
    ": syntax error: unexpected end of file",
    ": numeric argument required",
];

/// How testlib.h starts a rejection. The rest may quote the output, and so any sign of a crash.
const REJECTION_STARTS: [&str; 2] = ["wrong answer ", "wrong output format "];

/// The files that a checker or an interactor is given. All paths are absolute.
pub struct CheckerFiles {
    pub input: PathBuf,
    pub output: PathBuf,
    /// An empty file if the case has no answer.
    pub answer: PathBuf,
    pub has_answer: bool,
    /// A folder that does not exist yet.
    pub feedback: PathBuf,
}

/// What a checker or an interactor has decided.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    Accepted,
    Rejected,
    /// Some points but not all, which is no pass.
    Partial,
    /// It failed itself, in this way.
    Broken(String),
}

impl Protocol {
    /// The command and its stdin.
    pub fn call_checker(self, checker: &Program, files: &CheckerFiles) -> Result<(Program, File)> {
        let CheckerFiles { input, output, answer, .. } = files;
        Ok(match self {
            Self::Testlib => (checker.clone().with([input, output, answer]), tempfile::tempfile()?),
            Self::Kattis => (call_validator(checker, files)?, File::open(output)?),
        })
    }

    pub fn call_interactor(self, interactor: &Program, files: &CheckerFiles) -> Result<Program> {
        let CheckerFiles { input, output, answer, has_answer, .. } = files;
        match self {
            Self::Testlib => {
                File::create(output)?;
                Ok(interactor.clone().with([input, output]).with(has_answer.then_some(answer)))
            }
            Self::Kattis => call_validator(interactor, files),
        }
    }

    pub fn ruling(self, outcome: &Outcome) -> Ruling {
        let stderr = outcome.stderr.text();
        let crashed = CRASH_SIGNS.iter().any(|sign| stderr.contains(sign))
            && !REJECTION_STARTS.iter().any(|start| stderr.starts_with(start));
        let broken = |advice: &str| Ruling::Broken(format!("{}{advice}", outcome.end));
        match (self, &outcome.end) {
            (_, End::OverWall) => {
                Ruling::Broken(format!("stopped for taking over {}", show_time(HELPER_PATIENCE)))
            }
            (Self::Kattis, End::Code(KATTIS_ACCEPTED)) => Ruling::Accepted,
            (Self::Kattis, End::Code(KATTIS_REJECTED)) => Ruling::Rejected,
            (Self::Kattis, End::Code(_)) => {
                broken(" (with --protocol kattis, 42 accepts and 43 rejects)")
            }
            (Self::Testlib, End::Code(_)) if stderr.lines().any(is_score) => Ruling::Partial,
            (Self::Testlib, End::Code(7)) => Ruling::Partial,
            (Self::Testlib, End::Code(0)) => Ruling::Accepted,
            (Self::Testlib, End::Code(code)) if TESTLIB_REJECTIONS.contains(code) && !crashed => {
                Ruling::Rejected
            }
            (Self::Testlib, End::Code(KATTIS_ACCEPTED | KATTIS_REJECTED)) => {
                broken(" (if it was written for Kattis, add --protocol kattis)")
            }
            _ => broken(""),
        }
    }

    /// The end of all that the program left for people to read.
    pub fn message(self, outcome: &Outcome, files: &CheckerFiles) -> String {
        let mut message = Tail::default();
        if self == Self::Kattis {
            for name in KATTIS_MESSAGES {
                let file = File::open(files.feedback.join(name));
                let _ = file.and_then(|mut file| io::copy(&mut file, &mut message));
            }
        }
        format!("{}\n{}", message.text(), outcome.stderr.text()).trim().to_owned()
    }
}

/// Kattis calls a checker and an interactor alike, and its folder's path ends in a separator.
fn call_validator(validator: &Program, files: &CheckerFiles) -> Result<Program> {
    fs::create_dir_all(&files.feedback)?;
    let mut feedback = files.feedback.clone().into_os_string();
    feedback.push(MAIN_SEPARATOR_STR);
    Ok(validator.clone().with([&files.input, &files.answer]).with([feedback]))
}

/// How testlib.h starts the message of `_pc(n)` and of `quitp`. Their exit codes depend on how the
/// checker was built, and can be 0 or 3.
fn is_score(line: &str) -> bool {
    let starts_with_a_digit = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    line.starts_with("partially correct")
        || line.strip_prefix("points ").is_some_and(starts_with_a_digit)
}

impl FromStr for Protocol {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "testlib" => Ok(Self::Testlib),
            "kattis" => Ok(Self::Kattis),
            _ => Err(text::unknown("protocol", name, ["testlib", "kattis"])),
        }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Testlib => "testlib",
            Self::Kattis => "kattis",
        })
    }
}
