//! `judge list`

use super::Status;
use crate::base::limits::{show_memory, show_time};
use crate::base::text::{pad, printable};
use crate::cli::report::{self, STRONG};
use crate::judging::cases;
use crate::judging::run::Rules;
use crate::project::workspace::{Problem, Workspace};
use anyhow::Result;
use std::io::Write;
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 7] = ["problem", "judge", "time", "memory", "checker", "cases", "title"];

fn describe(problem: &Problem) -> Result<[String; 7]> {
    let manifest = problem.manifest()?;
    let limits = manifest.limits();
    Ok([
        problem.name.clone(),
        manifest.site.map_or("-", |site| site.name).to_owned(),
        show_time(limits.time),
        show_memory(limits.memory),
        Rules::from(&manifest).decider(),
        cases::find(&problem.testdata)?.len().to_string(),
        printable(manifest.title.as_deref().unwrap_or_default()),
    ])
}

pub fn run() -> Result<Status> {
    let mut status = Status::Passed;
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    for problem in &Workspace::find()?.problems {
        match describe(problem) {
            Ok(row) => rows.push(row),
            Err(error) => {
                report::error(&error);
                status = Status::Unusable;
            }
        }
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
