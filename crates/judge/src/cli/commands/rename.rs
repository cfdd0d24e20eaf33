//! `judge rename`

use super::Status;
use crate::base::text::{shell_word, short_path};
use crate::cli::report;
use crate::project::workspace::{PROBLEMS_FOLDER, Workspace};
use crate::tools::author::scaffold;
use anyhow::{Context, Result};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  judge rename scratch p1001
  judge rename p1001                Inside the problem's folder

Settings that point at the problem follow it. Rust code that names it is not edited.";

/// Give a problem another name, with its variants and its cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct RenameArgs {
    /// The problem [default: the one whose folder this is]
    old: Option<String>,

    /// Its new name
    new: String,
}

pub fn run(RenameArgs { old, new }: &RenameArgs) -> Result<Status> {
    let workspace = Workspace::around()?.context(
        "`rename` is for a workspace's problems; move a lone file yourself, with what is named after it, \
         such as a.judge.toml, a1.in and testcases/a",
    )?;
    let problem = match old {
        Some(name) => workspace.problem(name)?,
        None => workspace.problem_here().context(
            "give the old name and the new one, or run this inside the problem's folder",
        )?,
    };
    let is_here = workspace.problem_here().is_some_and(|here| here.name == problem.name);
    let renamed = scaffold::rename(&workspace, problem, new).context("nothing was renamed")?;

    let mut out = report::stdout();
    for (from, to) in &renamed.moved {
        let [from, to] =
            [from, to].map(|path| shell_word(path.strip_prefix(&workspace.root).unwrap_or(path)));
        writeln!(out, "moved {from} to {to}")?;
    }
    for name in &renamed.followers {
        writeln!(out, "{name} now points at {new}")?;
    }
    if is_here {
        let folder = workspace.root.join(PROBLEMS_FOLDER).join(new);
        writeln!(out, "next: cd {}", shell_word(short_path(&folder)))?;
    }
    Ok(Status::Passed)
}
