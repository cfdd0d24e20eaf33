//! The input that the traced programs read.

use super::args::TraceArgs;
use crate::base::text;
use crate::cli::report;
use crate::judging::cases;
use crate::project::solution::{CaseFolder, Solution};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, IsTerminal};

/// The input of the case that `--case` or `--dir` picks, if either is given.
pub fn of_case(args: &TraceArgs, solution: &Solution) -> Result<Option<File>> {
    let folder = match (&args.dir, &args.case) {
        (Some(dir), _) => &CaseFolder::at(dir),
        (None, Some(_)) => &solution.cases,
        (None, None) => return Ok(None),
    };
    let found = folder.find()?;
    let first =
        found.first().with_context(|| format!("there are no cases; {}", folder.advice()))?;
    let case = match &args.case {
        Some(name) => found.iter().find(|case| case.name == *name).ok_or_else(|| {
            text::unknown("case", name, found.iter().map(|case| case.name.as_str()))
        })?,
        None => {
            let name = text::printable(&first.name);
            report::say(format_args!("The input is case {name}; --case NAME picks another."));
            first
        }
    };
    cases::open_as_file(case.input()?).map(Some)
}

/// Stdin as a file, which two programs can read in turn.
pub fn of_stdin() -> Result<File> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        report::say(format_args!("Type the input, then {end}."));
    }
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    io::copy(&mut io::stdin(), &mut file).context("cannot read the input from stdin")?;
    Ok(file)
}
