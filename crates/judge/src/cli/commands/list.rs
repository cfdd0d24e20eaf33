//! `judge list`

use super::Status;
use crate::base::limits::{show_memory, show_time};
use crate::base::text::{pad, printable, short_path};
use crate::cli::report::{self, STRONG};
use crate::judging::run::Rules;
use crate::project::manifest::Manifest;
use crate::project::solution::{Solution, lone_files};
use crate::project::workspace::Workspace;
use anyhow::Result;
use std::io::Write;
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 7] = ["problem", "judge", "time", "memory", "checker", "cases", "title"];

fn describe(solution: &Solution) -> Result<[String; 7]> {
    let manifest = &solution.manifest;
    let limits = manifest.limits();
    let checker = match manifest.checker_cmd.is_some() && !manifest.is_interactive() {
        true => "program".to_owned(),
        false => Rules::from(manifest).decider(),
    };
    Ok([
        printable(&solution.name),
        manifest.site.map_or("-", |site| site.name).to_owned(),
        show_time(limits.time),
        show_memory(limits.memory),
        checker,
        solution.cases.find()?.len().to_string(),
        printable(manifest.title.as_deref().unwrap_or_default()),
    ])
}

/// The workspace's problems, and the lone files here if that is what `new` makes.
fn solutions() -> Result<Vec<Result<Solution>>> {
    let (workspace, flags) = (Workspace::around()?, Manifest::default());
    let mut solutions = Vec::new();
    if let Some(workspace) = &workspace {
        solutions.extend(workspace.problems.iter().map(|it| Solution::of(workspace, it, &flags)));
    }
    if !workspace.is_some_and(|workspace| workspace.takes_new_problems()) {
        for file in lone_files(&std::env::current_dir()?)? {
            solutions.push(Solution::find(Some(&short_path(&file).to_string_lossy()), &flags));
        }
    }
    Ok(solutions)
}

pub fn run() -> Result<Status> {
    let mut status = Status::Passed;
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    for solution in solutions()? {
        match solution.and_then(|solution| describe(&solution)) {
            Ok(row) => rows.push(row),
            Err(error) => {
                report::error(&error);
                status = Status::Unusable;
            }
        }
    }
    if rows.len() == 1 && status == Status::Passed {
        report::say(format_args!(
            "no solution is here; start one with {} new a",
            report::own_command()
        ));
        return Ok(status);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    let mut out = report::stdout();
    for (index, row) in rows.iter().enumerate() {
        let line: String =
            row.iter().zip(widths).map(|(cell, width)| pad(cell, width + 2)).collect();
        let style = if index == 0 { STRONG } else { anstyle::Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(status)
}
