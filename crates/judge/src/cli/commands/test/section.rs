//! One part of the report: a program's cases, under a heading.

use crate::base::text;
use crate::judging::cases::Case;
use crate::judging::run::Rules;
use crate::project::build::Source;
use crate::project::solution::CaseFolder;
use anyhow::Result;

pub struct Section {
    pub name: String,
    pub notes: Vec<String>,
    pub rules: Rules,
    pub folder: CaseFolder,
    pub cases: Vec<Case>,
    /// The command that tests it again, but for `--case`.
    pub rerun: String,
    /// The same, to draw its search.
    pub trace: String,
    /// `None` for a program that the tool cannot look into.
    pub source: Option<Source>,
    /// Is a failure examined?
    pub explains: bool,
    /// Is overflow looked for whatever the verdict?
    pub always_checks: bool,
    /// Is it a practice crate in a run of the whole workspace?
    pub is_side_practice: bool,
}

/// Keeps only the `wanted` cases, if any are named.
pub fn keep_cases(wanted: &[String], sections: &mut [&mut Section]) -> Result<()> {
    if wanted.is_empty() || sections.is_empty() {
        return Ok(());
    }
    let names = || sections.iter().flat_map(|section| &section.cases).map(|case| &*case.name);
    if let Some(missing) = wanted.iter().find(|&wanted| names().all(|name| name != wanted)) {
        return Err(text::unknown("case", missing, names()));
    }
    for section in sections {
        section.cases.retain(|case| wanted.contains(&case.name));
    }
    Ok(())
}
