//! Builds the programs of all sections side by side, with their checkers and interactors.

use super::scoreboard::Scoreboard;
use super::section::Section;
use crate::cli::report;
use crate::project::build::{self, Built, Source};
use crate::project::manifest::Manifest;
use crate::project::solution;
use anyhow::Result;

pub struct Unbuilt {
    /// Its rules still name the helpers by their sources.
    pub section: Section,
    pub manifest: Manifest,
    /// The variant's, if one was asked for.
    pub source: Source,
    pub helpers: Vec<Source>,
}

/// A section whose helper does not compile, or that lacks a compiler, is reported and left out.
pub fn build_all(sections: Vec<Unbuilt>, board: &mut Scoreboard) -> Result<Vec<(Section, Built)>> {
    let sources = sections.iter().flat_map(|it| [&it.source].into_iter().chain(&it.helpers));
    let mut programs = build::build_each(&Vec::from_iter(sources), &report::building)?.into_iter();
    let mut ready = Vec::new();
    for Unbuilt { section, manifest, helpers, .. } in sections {
        let own: Vec<Result<Built>> = programs.by_ref().take(1 + helpers.len()).collect();
        let finished = own.into_iter().collect::<Result<Vec<Built>>>().and_then(|mut own| {
            let built = own.remove(0);
            Ok((solution::rules_with(&manifest, own)?, built))
        });
        match finished {
            Ok((rules, built)) => ready.push((Section { rules, ..section }, built)),
            Err(error) => board.unusable(&section.name, &error)?,
        }
    }
    Ok(ready)
}
