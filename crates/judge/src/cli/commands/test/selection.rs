//! Which solutions the arguments of `judge test` mean.

use crate::base::text::{shell_word, short_path};
use crate::cli::report;
use crate::project::manifest::Manifest;
use crate::project::solution::{Solution, is_rust_file};
use crate::project::workspace::{Problem, Workspace};
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::PathBuf;
use wildmatch::WildMatch;

pub struct Chosen {
    pub name: String,
    /// A problem's `Cargo.toml`.
    pub manifest: Option<PathBuf>,
    /// Or what is wrong with that manifest.
    pub solution: Result<Solution>,
    /// Is it here only as part of the whole workspace?
    pub is_unnamed: bool,
}

pub fn select(arguments: &[String], flags: &Manifest) -> Result<Vec<Chosen>> {
    let needs_workspace = arguments.is_empty() || !arguments.iter().all(is_rust_file);
    let workspace = needs_workspace.then(Workspace::find).transpose()?;
    let of = |workspace: &Workspace, problem: &Problem, is_unnamed: bool| Chosen {
        name: problem.name.clone(),
        manifest: Some(problem.package.manifest_path.clone().into()),
        solution: Solution::of(workspace, problem, flags),
        is_unnamed,
    };
    let mut chosen: Vec<Chosen> = Vec::new();
    if let (Some(workspace), []) = (&workspace, arguments) {
        match workspace.problem_here() {
            Some(problem) => chosen.push(of(workspace, problem, false)),
            None => chosen.extend(all(workspace)?.iter().map(|p| of(workspace, p, true))),
        }
    }
    for argument in arguments {
        match workspace.as_ref().filter(|_| !is_rust_file(argument)) {
            Some(workspace) => {
                chosen.extend(named(workspace, argument)?.iter().map(|p| of(workspace, p, false)));
            }
            None => chosen.push(Chosen {
                name: argument.clone(),
                manifest: None,
                solution: Ok(Solution::find(Some(argument), flags)?),
                is_unnamed: false,
            }),
        }
    }
    let mut seen: HashSet<String> = HashSet::new();
    chosen.retain(|one| seen.insert(one.name.clone()));
    Ok(chosen)
}

fn named<'a>(workspace: &'a Workspace, argument: &str) -> Result<Vec<&'a Problem>> {
    if !argument.contains(['*', '?']) {
        return Ok(vec![workspace.problem(argument)?]);
    }
    let pattern = WildMatch::new(argument);
    let matching: Vec<&Problem> =
        workspace.problems.iter().filter(|problem| pattern.matches(&problem.name)).collect();
    ensure!(
        !matching.is_empty(),
        "no problem's name matches `{argument}`; `judge list` shows them"
    );
    Ok(matching)
}

fn all(workspace: &Workspace) -> Result<&[Problem]> {
    ensure!(
        !workspace.problems.is_empty(),
        "the workspace has no problems; add one with `judge new NAME`"
    );
    for folder in workspace.stray_testdata() {
        let folder = shell_word(short_path(&folder));
        report::say(format_args!(
            "warning: no problem is named like {folder}, so its cases are not run"
        ));
    }
    Ok(&workspace.problems)
}
