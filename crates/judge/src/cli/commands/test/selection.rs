//! Which solutions the arguments of `judge test` mean.

use crate::base::language::is_source;
use crate::base::text::{shell_word, short_path};
use crate::cli::report;
use crate::project::manifest::Manifest;
use crate::project::settings;
use crate::project::solution::{Solution, files_called, lone_files, means_a_file};
use crate::project::workspace::{PROBLEMS_FOLDER, Problem, Workspace};
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use wildmatch::WildMatch;

pub struct Selected {
    pub name: String,
    /// The file with its settings.
    pub manifest: Option<PathBuf>,
    /// Or what is wrong with that manifest.
    pub solution: Result<Solution>,
    /// Is it here only as part of the whole workspace or folder?
    pub is_unnamed: bool,
}

pub fn select(arguments: &[String], flags: &Manifest) -> Result<Vec<Selected>> {
    let needs_one = arguments.is_empty() || !arguments.iter().all(is_source);
    let workspace = if needs_one { Workspace::around()? } else { None };
    if arguments.is_empty() && workspace.is_none() {
        let chosen = files_here(flags)?;
        ensure!(
            !chosen.is_empty(),
            "this folder has no solution with cases, and no `{PROBLEMS_FOLDER}` folder is here or above: \
         start one with `judge new a`, name a file as in `judge test a.rs`, or test any program with \
         `judge test --cmd COMMAND --dir DIR`"
        );
        return Ok(chosen);
    }
    let of = |workspace: &Workspace, problem: &Problem, is_unnamed: bool| Selected {
        name: problem.name.clone(),
        manifest: Some(problem.package.manifest_path.clone()),
        solution: Solution::of(workspace, problem, flags),
        is_unnamed,
    };
    let mut chosen: Vec<Selected> = Vec::new();
    if let (Some(workspace), []) = (&workspace, arguments) {
        match workspace.problem_here() {
            Some(problem) => chosen.push(of(workspace, problem, false)),
            None => chosen.extend(all(workspace)?.iter().map(|p| of(workspace, p, true))),
        }
        if workspace.problem_here().is_none() && !workspace.takes_new_problems() {
            chosen.extend(files_here(flags)?);
        }
    }
    for argument in arguments {
        match workspace.as_ref().filter(|it| !means_a_file(argument, Some(it))) {
            Some(workspace) => {
                chosen.extend(named(workspace, argument)?.iter().map(|p| of(workspace, p, false)));
            }
            None => {
                for name in files_meant_by(argument)? {
                    let solution = Ok(Solution::find(Some(&name), flags)?);
                    chosen.push(Selected { name, manifest: None, solution, is_unnamed: false });
                }
            }
        }
    }
    let mut seen: HashSet<String> = HashSet::new();
    chosen.retain(|one| seen.insert(one.name.clone()));
    Ok(chosen)
}

/// The lone solutions of the current folder. One that has no cases is only named, unless it was
/// made for a problem.
fn files_here(flags: &Manifest) -> Result<Vec<Selected>> {
    let (mut chosen, mut caseless) = (Vec::new(), Vec::new());
    for file in lone_files(&std::env::current_dir()?)? {
        let name = short_path(&file).display().to_string();
        let (solution, manifest) = (Solution::find(Some(&name), flags), settings::own_file(&file));
        if !manifest.is_file() && solution.as_ref().is_ok_and(|it| it.cases.is_empty()) {
            caseless.push(shell_word(name));
        } else {
            chosen.push(Selected { name, manifest: Some(manifest), solution, is_unnamed: true });
        }
    }
    if !caseless.is_empty() {
        report::say(format_args!("warning: no cases, so not judged: {}", caseless.join(", ")));
    }
    Ok(chosen)
}

/// A file, the files of a name, or those of the folder's solutions that a pattern matches.
fn files_meant_by(argument: &str) -> Result<Vec<String>> {
    if !is_pattern(argument) || Path::new(argument).is_file() {
        let files =
            Some(files_called(argument)).filter(|it| !it.is_empty() && !is_source(argument));
        return Ok(files.unwrap_or_else(|| vec![argument.to_owned()]));
    }
    let with_slashes = |path: &Path| path.display().to_string().replace(MAIN_SEPARATOR, "/");
    let pattern = WildMatch::new(&with_slashes(argument.as_ref()));
    let matches = |file: &&Path| {
        [file, &*file.with_extension("")].iter().any(|name| pattern.matches(&with_slashes(name)))
    };
    let files = lone_files(&std::env::current_dir()?)?;
    let files = files.iter().map(|file| short_path(file)).filter(matches);
    let files: Vec<String> = files.map(|file| file.display().to_string()).collect();
    ensure!(!files.is_empty(), "no solution's name matches `{argument}`; `judge list` shows them");
    Ok(files)
}

fn is_pattern(argument: &str) -> bool {
    argument.contains(['*', '?'])
}

fn named<'a>(workspace: &'a Workspace, argument: &str) -> Result<Vec<&'a Problem>> {
    if !is_pattern(argument) {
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
