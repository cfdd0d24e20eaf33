//! Commands whose first word may be a source file, such as a checker's.

use crate::base::language::is_source;
use crate::judging::run::Rules;
use crate::process::Program;
use crate::project::build::{self, Built, Progress, Source};
use crate::project::manifest::Manifest;
use anyhow::{Context, Result, anyhow};
use std::path::Path;

/// Finds what to build for the file at the start of a command.
pub type Lookup<'a> = &'a dyn Fn(&Path) -> Result<Source>;

/// Such a command, ready to run.
pub fn runnable(command: &Program, lookup: Lookup, on_progress: Progress) -> Result<Built> {
    if !is_source(command.path()) {
        return Ok(Ok(command.clone()));
    }
    let built = lookup(command.path())?.build(on_progress)?;
    Ok(built.map(|built| command.clone().started_by(built)))
}

/// What `manifest` holds a program to. A checker or an interactor is built first.
pub fn rules(manifest: &Manifest, lookup: Lookup, on_progress: Progress) -> Result<Rules> {
    let sources = helper_sources(manifest, lookup)?;
    rules_with(manifest, build::build(&Vec::from_iter(&sources), on_progress)?)
}

/// What must be built of the checker and the interactor, for [`rules_with`].
pub fn helper_sources(manifest: &Manifest, lookup: Lookup) -> Result<Vec<Source>> {
    let paths = manifest.checker_cmd.iter().chain(&manifest.interactor).map(Program::path);
    paths.filter(|path| is_source(path)).map(lookup).collect()
}

pub fn rules_with(manifest: &Manifest, helpers: Vec<Built>) -> Result<Rules> {
    let (mut manifest, mut helpers) = (manifest.clone(), helpers.into_iter());
    for (role, command) in
        [("checker", &mut manifest.checker_cmd), ("interactor", &mut manifest.interactor)]
    {
        if let Some(command) = command.as_mut().filter(|command| is_source(command.path())) {
            let built = helpers.next().with_context(|| format!("the {role} was not built"))?;
            let built = built.map_err(|error| anyhow!("the {role} does not compile\n{error}"))?;
            *command = command.clone().started_by(built);
        }
    }
    Ok(Rules::from(&manifest))
}
