//! What to build and how to judge it, from a problem's name or a file's path. Nothing below this
//! module knows which of the two it was.

mod commands;
mod file;
mod imports;
mod nearby;
mod neighbours;
mod sharing;
mod watched;

pub use commands::{Lookup, helper_sources, rules, rules_with, runnable};
pub use imports::{files as module_files, path_starts};
pub use nearby::{CaseFolder, case_home};
pub use neighbours::{files_called, lone_files};
pub use watched::Watched;

use crate::base::language::{self, Language, is_source};
use crate::base::text;
use crate::judging::run::Rules;
use crate::project::build::{Package, Progress, Source};
use crate::project::cargo_json;
use crate::project::manifest::Manifest;
use crate::project::settings::Defaults;
use crate::project::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

pub struct Solution {
    /// The problem's name, or the file's path as it was given. It names the solution in a command.
    pub name: String,
    pub source: Source,
    /// With the command line's flags applied.
    pub manifest: Manifest,
    pub cases: CaseFolder,
    home: Option<Home>,
}

/// The user's package that a solution is a program of.
#[derive(Clone)]
struct Home {
    package: cargo_json::Package,
    root: PathBuf,
    cache: PathBuf,
    /// Is it one of a workspace's problems?
    is_problem: bool,
}

pub fn is_rust_file(path: impl AsRef<Path>) -> bool {
    Language::of(path) == Some(Language::Rust)
}

/// In a workspace, `a` means the file `a.rs` only if no problem is called so.
pub fn means_a_file(name: &str, workspace: Option<&Workspace>) -> bool {
    is_source(name)
        || workspace.is_none_or(|it| it.problem(name).is_err() && !files_called(name).is_empty())
}

impl Home {
    fn source(&self, target: &cargo_json::Target, manifest: &Manifest) -> Source {
        let package = Package::of(&self.package, target, &self.root, &self.cache);
        let mut source = source(target.name.clone(), target.src_path.clone(), package, manifest);
        if target.is_example() {
            imports::drop_unnamed_libraries(&mut source, &self.package);
        }
        source
    }

    /// The binary or example whose main file is `path`, a [`file::real_path`].
    fn target_at(&self, path: &Path) -> Option<&cargo_json::Target> {
        let programs = self.package.targets.iter().filter(|t| t.is_bin() || t.is_example());
        programs
            .filter(|target| target.src_path.file_name().map(AsRef::as_ref) == path.file_name())
            .find(|target| file::real_path(target.src_path.as_ref()).is_ok_and(|real| real == path))
    }
}

fn source(name: String, main: PathBuf, package: Package, manifest: &Manifest) -> Source {
    Source {
        name,
        main,
        package,
        judge: manifest.judge(),
        debug: false,
        variables: manifest.variables(),
    }
}

impl Solution {
    /// `argument` is a problem's name or the path of a source file, whose extension may be left out
    /// if no problem has that name. Without one, it is the problem of the current folder.
    pub fn find(argument: Option<&str>, flags: &Manifest) -> Result<Self> {
        if let Some(path) = argument.filter(|argument| is_source(argument)) {
            return file::solution(path, flags);
        }
        let workspace = match (Workspace::around()?, argument) {
            (workspace, Some(name)) if means_a_file(name, workspace.as_ref()) => {
                return file::solution(&file::called(name)?, flags);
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
            let (main, stem) = (&self.source.main, neighbours::stem(&self.source.main));
            let own = main.extension().unwrap_or_default().to_string_lossy();
            let file =
                |extension: &str| main.with_file_name(format!("{stem}-{variant}.{extension}"));
            let mut files = language::extensions().map(file);
            let found =
                Some(file(&own)).filter(|it| it.is_file()).or(files.find(|it| it.is_file()));
            return self.source_at(&found.unwrap_or(file(&own)));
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
        let real = file::real_path(path)?;
        match self.home.as_ref().and_then(|home| Some((home, home.target_at(&real)?))) {
            Some((home, target)) => Ok(home.source(target, &self.manifest)),
            None => file::source(path, &self.manifest),
        }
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

pub fn source_of_command(path: &Path, manifest: &Manifest) -> Result<Source> {
    file::source(path, manifest)
}
