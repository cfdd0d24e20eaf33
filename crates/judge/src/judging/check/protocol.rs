//! How other people's checkers and interactors are called, and how they reply.

use super::Ruling;
use crate::base::limits::show_time;
use crate::base::text;
use crate::process::{End, HELPER_PATIENCE, Outcome, Program, Tail};
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Protocol {
    /// Of Codeforces, Polygon and Luogu.
    #[default]
    Testlib,
    /// Of Kattis's problem packages.
    Kattis,
}

/// testlib.h's wrong answer, presentation error, trailing dirt and early end.
const TESTLIB_REJECTIONS: [i32; 4] = [1, 2, 4, 8];
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REJECTED: i32 = 43;
const KATTIS_MESSAGES: [&str; 3] = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"];
const SCRIPT_EXTENSIONS: [&str; 6] = ["py", "sh", "js", "jar", "rb", "pl"];

/// What Python, Node, Java, Perl and the shells say of a program that is missing or has crashed,
/// and what GNU's tools say of a wrong call. They then exit with 1 or 2, which would read as a verdict.
const CRASH_SIGNS: [&str; 15] = [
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
    " --help' for more information",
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

    /// `points_are_shares` says that testlib's points are out of 1, as on Luogu.
    pub fn ruling(
        self,
        outcome: &Outcome,
        files: &CheckerFiles,
        points_are_shares: bool,
    ) -> Ruling {
        let stderr = outcome.stderr.text();
        let rejects = REJECTION_STARTS.iter().any(|start| stderr.starts_with(start));
        let crashed = !rejects && CRASH_SIGNS.iter().any(|sign| stderr.contains(sign));
        if let (Self::Testlib, End::Code(code), false) = (self, &outcome.end, rejects)
            && let Some(ruling) = Ruling::of_testlib_score(&stderr, *code, points_are_shares)
        {
            return ruling;
        }
        let broken = |advice: &str| Ruling::Broken(format!("{}{advice}", outcome.end));
        match (self, &outcome.end) {
            (_, End::OverWall) => {
                Ruling::Broken(format!("stopped for taking over {}", show_time(HELPER_PATIENCE)))
            }
            (Self::Kattis, End::Code(KATTIS_ACCEPTED)) => {
                Ruling::of_kattis_feedback(&files.feedback)
            }
            (Self::Kattis, End::Code(KATTIS_REJECTED)) => Ruling::Rejected,
            (Self::Kattis, End::Code(_)) => {
                broken(" (with --protocol kattis, 42 accepts and 43 rejects)")
            }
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
    let paths = [files.input.clone().into(), files.answer.clone().into(), feedback];
    Ok(validator.clone().with_at(first_flag(validator), paths))
}

/// A validator's own flags follow the paths, but an interpreter's words go before them, as in
/// `python3 -u validate.py PATHS strict`. A command that ends in `--` has no flags.
fn first_flag(validator: &Program) -> usize {
    let words = validator.arguments();
    let is_on_the_path = validator.path().components().count() == 1;
    let is_script = |word: &OsString| {
        let extension = Path::new(word).extension().and_then(OsStr::to_str);
        (is_on_the_path || extension.is_some_and(|found| SCRIPT_EXTENSIONS.contains(&found)))
            && validator.finds_file(word)
    };
    match words.iter().position(is_script) {
        _ if words.last().is_some_and(|word| word == "--") => words.len(),
        Some(script) => script + 1,
        // As in `sh -c '…'` and `java Validate`.
        None if is_on_the_path || words.iter().any(|word| word == "-c") => words.len(),
        None => 0,
    }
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
