//! One solution: its source, its settings and its cases.

use super::commands::rules;
use super::file;
use super::home::{Home, real_path};
use super::nearby::CaseFolder;
use super::neighbours::files_called;
use crate::base::language::{self, is_source};
use crate::base::{paths, text};
use crate::judging::run::Rules;
use crate::project::address::Address;
use crate::project::build::{Progress, Source};
use crate::project::manifest::Manifest;
use crate::project::settings::{self, Defaults};
use crate::project::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::Path;

pub struct Solution {
    /// The problem's name, or the file's path as it was given. It names the solution in a command.
    pub name: String,
    pub source: Source,
    /// With the command line's flags applied.
    pub manifest: Manifest,
    pub cases: CaseFolder,
    home: Option<Home>,
}

/// In a workspace, `a` means the file `a.rs` only if no problem is called so.
pub fn means_a_file(name: &str, workspace: Option<&Workspace>) -> bool {
    is_source(name)
        || workspace.is_none_or(|it| it.problem(name).is_err() && !files_called(name).is_empty())
}

impl Solution {
    /// `argument` is a problem's name or the path of a source file, whose extension may be left out
    /// if no problem has that name. Without one, it is the problem of the current folder.
    pub fn find(argument: Option<&str>, flags: &Manifest) -> Result<Self> {
        if let Some(path) = argument.filter(|argument| is_source(argument)) {
            return Self::of_file(path, flags);
        }
        let workspace = match (Workspace::around()?, argument) {
            (workspace, Some(name)) if means_a_file(name, workspace.as_ref()) => {
                return Self::of_file(&file::called(name)?, flags);
            }
            (Some(workspace), _) => workspace,
            (None, _) => Workspace::find()?,
        };
        Self::of(&workspace, workspace.named_or_here(argument)?, flags)
    }

    /// The solution whose cases and limits a `--cmd` borrows.
    pub fn for_command(argument: Option<&str>, flags: &Manifest) -> Result<Self> {
        let found = Self::find(argument, flags);
        match argument {
            Some(_) => found,
            None => found.context("--cmd needs a problem's name, or a folder of cases after --dir"),
        }
    }

    pub fn of(workspace: &Workspace, problem: &Problem, flags: &Manifest) -> Result<Self> {
        let defaults = Defaults::of(&problem.folder)?.manifest;
        let manifest = defaults.overridden_by(&problem.manifest()?).overridden_by(flags);
        let home = Home {
            package: problem.package.clone(),
            root: workspace.root.clone(),
            cache: workspace.target_folder.join("judge"),
            is_problem: true,
        };
        let binaries = || problem.package.targets.iter().filter(|target| target.is_bin());
        let main = binaries().find(|target| target.name == problem.name).or(binaries().next());
        let main = main.with_context(|| format!("{} has no src/main.rs", problem.name))?;
        Ok(Self {
            name: problem.name.clone(),
            source: home.source(main, &manifest),
            manifest,
            cases: CaseFolder::at(&problem.testdata),
            home: Some(home),
        })
    }

    fn of_file(argument: &str, flags: &Manifest) -> Result<Self> {
        let (name, path) = (argument.to_owned(), Path::new(argument));
        let real = real_path(path)?;
        let flags = &settings::own(path)?.overridden_by(flags);
        let defaults = Defaults::of(&path.with_file_name(""))?.manifest;
        let Some((home, workspace)) = file::home_of(&real)? else {
            let cases = CaseFolder::near(path, None)?;
            let manifest = defaults.overridden_by(&cases.manifest()?).overridden_by(flags);
            return Ok(Self {
                name,
                source: file::lone(path, &manifest)?,
                manifest,
                cases,
                home: None,
            });
        };
        if let Some(problem) = workspace.problems.iter().find(|p| p.package.id == home.package.id) {
            let solution = Self::of(&workspace, problem, flags)?;
            return Ok(Self { name, source: solution.source_at(path)?, ..solution });
        }

        let target = home.target_at(&real).context("the file has left its package")?;
        let (alias, address) = compete_task(&home.package.metadata, &target.name);
        let folder = home.package.manifest_path.with_file_name("");
        let cases = CaseFolder::near(path, Some((&folder, alias)))?;
        let site = address.and_then(|address| Address::parse(address).site);
        let manifest = defaults
            .overridden_by(&Manifest { site, ..cases.manifest()? })
            .overridden_by(&Manifest::of(&home.package)?)
            .overridden_by(flags);
        Ok(Self { name, source: home.source(target, &manifest), manifest, cases, home: Some(home) })
    }

    /// For a `command` that reads the code.
    pub fn ensure_rust(&self, command: &str) -> Result<()> {
        let name = &self.name;
        ensure!(
            self.source.is_rust(),
            "`{command}` is for Rust only; `test`, `run` and `stress` take {name} as it is"
        );
        Ok(())
    }

    pub fn is_problem(&self) -> bool {
        self.home.as_ref().is_some_and(|home| home.is_problem)
    }

    /// The workspace's root, for one of its problems.
    pub fn workspace_root(&self) -> Option<&Path> {
        self.source.package.root.as_deref().filter(|_| self.is_problem())
    }

    /// Another program for the same task, such as `naive`: the example `PROBLEM-naive`, or the file
    /// `STEM-naive.rs` beside a file, in any language.
    pub fn variant(&self, variant: &str) -> Result<Source> {
        let Some(home) = self.home.as_ref().filter(|home| home.is_problem) else {
            let main = &self.source.main;
            let (stem, own) = (paths::stem(main), main.extension().unwrap_or_default());
            let file = |it: &str| main.with_file_name(format!("{stem}-{variant}.{it}"));
            let own = file(&own.to_string_lossy());
            let mut files = [own.clone()].into_iter().chain(language::extensions().map(file));
            return self.source_at(&files.find(|it| it.is_file()).unwrap_or(own));
        };
        let prefix = format!("{}-", home.package.name);
        let examples = home.package.targets.iter().filter(|target| target.is_example());
        let variants: Vec<_> =
            examples.filter_map(|e| Some((e.name.strip_prefix(&prefix)?, e))).collect();
        match variants.iter().find(|(name, _)| *name == variant) {
            Some((_, target)) => Ok(home.source(target, &self.manifest)),
            None => {
                let kind = format!("{} variant", home.package.name);
                Err(text::unknown(&kind, variant, variants.iter().map(|&(name, _)| name)))
            }
        }
    }

    /// The problem that this one is practice for.
    pub fn original(&self) -> Result<Option<Self>> {
        let original = self.manifest.like.as_ref().map(|name| {
            // A path starts from the folder of the manifest that holds it.
            let manifest = self.source.package.home.as_ref().filter(|_| self.is_problem());
            let path = manifest.map_or(&self.source.main, |it| &it.1).with_file_name(name);
            let path = text::short_path(&path).to_str().filter(|_| is_source(name));
            Self::find(path.or(Some(name)), &Manifest::default())
                .with_context(|| format!("{} is practice for `{name}` (its key `like`)", self.name))
        });
        original.transpose()
    }

    /// The program whose main file is `path`, for the same judge.
    pub fn source_at(&self, path: &Path) -> Result<Source> {
        let real = real_path(path)?;
        let own = self.home.as_ref().and_then(|home| home.source_at(&real, &self.manifest));
        own.map_or_else(|| file::source(path, &self.manifest), Ok)
    }

    /// The rules that it is held to. A checker or an interactor is built first.
    pub fn rules(&self, on_progress: Progress) -> Result<Rules> {
        rules(&self.manifest, &|path| self.source_at(path), on_progress)
    }
}

/// What holds for a program that is given as a command, with no solution to go by.
pub fn manifest_of_command(flags: &Manifest) -> Result<Manifest> {
    Ok(Defaults::of(".".as_ref())?.manifest.overridden_by(flags))
}

/// cargo-compete's short name for the binary `name`, and the address of its task.
fn compete_task<'a>(metadata: &'a Value, name: &'a str) -> (&'a str, Option<&'a str>) {
    let tasks = metadata["cargo-compete"]["bin"].as_object().into_iter().flatten();
    // Before its version 0.8, the key was the short name.
    let mut tasks = tasks.filter(|(key, task)| task["name"].as_str().unwrap_or(key) == name);
    let Some((key, task)) = tasks.next() else { return (name, None) };
    let address = task["problem"].as_str().or(task["problem"]["url"].as_str());
    (task["alias"].as_str().unwrap_or(key), address)
}
