//! A checker program in testlib's convention: called with input, output and answer, it replies by
//! its exit code.

use crate::limits::Limits;
use crate::process::{End, Launcher, Program};
use anyhow::{Result, bail};
use std::io::{self, Read};
use std::path::Path;

const LIMITS: Limits = Limits::new(10, 2048);

/// testlib.h's wrong answer, presentation error, trailing dirt, partial score and early end.
const REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];

/// What Python, Node, Java and sh say of a program that is missing or has crashed. They then exit
/// with 1 or 2, which would read as a verdict.
const CRASH_SIGNS: [&str; 9] = [
    "Traceback (most recent call last)",
    "SyntaxError",
    "IndentationError",
    "TabError",
    "\nNode.js v",
    "Could not find or load main class",
    ": can't open file",
    ": cannot open ",
    "Exception in thread",
];

/// `None` if the checker accepts, or else its comment. Its own failure is an error.
pub fn check(
    launcher: &mut Launcher,
    checker: &Program,
    files: [&Path; 3],
) -> Result<Option<String>> {
    let paths = files.into_iter().map(std::path::absolute).collect::<io::Result<Vec<_>>>()?;
    let call = checker.clone().with(paths);
    let (outcome, stdout) = launcher.run(&call, tempfile::tempfile()?, &LIMITS, |output| {
        let mut start = Vec::new();
        output.take(4096).read_to_end(&mut start)?;
        io::copy(output, &mut io::sink()).map(|_| start)
    })?;
    let stderr = outcome.stderr.text();
    let comment = format!("{}\n{stderr}", String::from_utf8_lossy(&stdout?));
    let crashed = CRASH_SIGNS.iter().any(|sign| stderr.contains(sign));
    match (outcome.end, comment.trim()) {
        (End::Code(0), _) => Ok(None),
        (End::Code(code), "") if REJECTIONS.contains(&code) => {
            Ok(Some(format!("checker: exit code {code}")))
        }
        (End::Code(code), said) if REJECTIONS.contains(&code) && !crashed => {
            Ok(Some(format!("checker: {said}")))
        }
        (end, said) => bail!("the checker itself failed, {end}\n{said}"),
    }
}
