//! `judge import`

use super::{Status, leetcode};
use crate::base::text::{counted, printable, shell_word, short_path};
use crate::cli::report;
use crate::judging::cases;
use crate::project::manifest::Manifest;
use crate::project::solution::Solution;
use crate::tools::author::import::{self, Summary};
use crate::tools::author::scaffold::Collection;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  judge import cses1622 tests.zip
  judge import a.rs ~/Downloads/data
  judge import ~/Downloads/data     Inside the problem's folder
  judge import lc1 statement.txt    A LeetCode problem's text, or - to paste it

It pairs, at any depth: 1.in with 1.out or 1.ans, input1.txt with output1.txt,
\"test_input (1).txt\" with \"test_output (1).txt\", 01 with 01.a, and in/NAME with out/NAME.
Luogu's config.yml gives each case its own limits.

Exit code: 0 if any pair is found, 1 if none is, 2 for a wrong call or a refused archive.";

/// Add the cases in a folder or a zip to a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct ImportArgs {
    /// The problem or the source file that gets the cases [default: the one whose folder this is]
    problem: Option<String>,

    /// A folder, or a zip that unpacks to 512 MiB at most; for LeetCode also the statement, or - for stdin
    path: PathBuf,

    #[command(flatten)]
    leetcode: leetcode::CallFlags,
}

pub fn run(args: &ImportArgs) -> Result<Status> {
    ensure!(
        args.problem.is_some() || Collection::here()?.problem_here().is_some(),
        "give the problem and then the folder or zip, as in `judge import a.rs tests.zip`, or run this inside the problem's folder"
    );
    let solution = Solution::find(args.problem.as_deref(), &Manifest::default())?;
    if leetcode::takes(&solution, &args.path, &args.leetcode)? {
        return leetcode::import(&solution, &args.path, &args.leetcode);
    }
    let testdata = &cases::folder(solution.cases.home());
    let summary = import::import(&args.path, &solution);
    let Summary { added, duplicates, unpaired, with_settings } =
        summary.with_context(|| format!("nothing was imported from {}", args.path.display()))?;

    let mut out = report::stdout();
    for (name, contradicted) in &added {
        let warning = contradicted.as_ref().map(|other| {
            format!(": but {} has the same input and another answer", printable(other))
        });
        writeln!(out, "added      {name}{}", warning.unwrap_or_default())?;
    }
    for (name, same) in &duplicates {
        writeln!(out, "duplicate  {name}: the same as {}", printable(same))?;
    }
    for (path, reason) in &unpaired {
        writeln!(out, "unpaired   {}: {reason}", printable(path))?;
    }
    if with_settings > 0 {
        writeln!(
            out,
            "limits     of their own for {}, in CASE.rules",
            counted(with_settings, "case")
        )?;
    }
    let counts = [(added.len(), "case"), (duplicates.len(), "duplicate"), (unpaired.len(), "file")];
    let [added_count, skipped, left] = counts.map(|(count, noun)| counted(count, noun));
    writeln!(
        out,
        "{added_count} added to {}, {skipped} skipped, {left} unpaired",
        shell_word(short_path(testdata))
    )?;
    if added.is_empty() && duplicates.is_empty() {
        writeln!(out, "no pair was found; `judge import --help` lists the names that it knows")?;
        return Ok(Status::Failed);
    }
    Ok(Status::Passed)
}
