//! Where new problems go.

use super::location::Location;
use super::manifest_file::ManifestFile;
use super::name::{TakenNames, check_file_name};
use super::template::Template;
use crate::base::files::Changes;
use crate::base::language::is_source;
use crate::project::solution::files_called;
use crate::project::workspace::{PROBLEMS_FOLDER, Workspace};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub enum Collection {
    /// Each problem is a crate.
    Crates(Workspace),
    /// Each is a lone file in this folder.
    Files(PathBuf),
}

impl Collection {
    /// Of the current folder.
    pub fn here() -> Result<Self> {
        Ok(match Workspace::around()?.filter(Workspace::takes_new_problems) {
            Some(workspace) => Self::Crates(workspace),
            None => Self::Files(std::env::current_dir().context("cannot read the current folder")?),
        })
    }

    pub fn root(&self) -> &Path {
        match self {
            Self::Crates(workspace) => &workspace.root,
            Self::Files(folder) => folder,
        }
    }

    /// The name of the problem whose folder this is.
    pub fn problem_here(&self) -> Option<&str> {
        let Self::Crates(workspace) = self else { return None };
        workspace.problem_here().map(|problem| problem.name.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            _ if is_source(name) => Path::new(name).is_file(),
            Self::Crates(workspace) => workspace.problems.iter().any(|it| it.name == name),
            Self::Files(_) => !files_called(name).is_empty(),
        }
    }

    /// The problems that are here now, by name. Cargo is not asked, and a crate's manifest is parsed
    /// only if its text `may_matter`, so this is quick.
    pub fn problems(&self, may_matter: impl Fn(&str) -> bool) -> Vec<(Location, ManifestFile)> {
        let entries = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
        let mut found: Vec<(Location, ManifestFile)> = match self {
            Self::Crates(Workspace { root, .. }) => entries(&root.join(PROBLEMS_FOLDER))
                .filter_map(|entry| {
                    let path = entry.path().join("Cargo.toml");
                    let text = std::fs::read_to_string(&path).ok().filter(|it| may_matter(it))?;
                    let toml = ManifestFile::parse(path, text).ok()?;
                    let usual = Location::of_crate(root, toml.name()?);
                    Some((Location { folder: entry.path(), ..usual }, toml))
                })
                .collect(),
            Self::Files(folder) => entries(folder)
                .map(|entry| Location::of_file(entry.path()))
                .filter(|file| is_source(&file.main) && file.main.is_file())
                .filter_map(|file| file.manifest().ok().map(|toml| (file, toml)))
                .collect(),
        };
        found.sort_by(|a, b| a.0.name.cmp(&b.0.name));
        found
    }

    /// What the problem `name` starts from unless the command says.
    pub fn usual_template(&self, name: &str) -> Result<Template> {
        let Location { folder, main, .. } = self.locate(name, &Template::default());
        let of_the_workspace = match self {
            Self::Crates(workspace) => Template::of_workspace(&workspace.root)?,
            Self::Files(_) => None,
        };
        let usual = of_the_workspace.map_or_else(|| Template::of_folder(&folder), Ok)?;
        let takes_any_language = matches!(self, Self::Files(_)) && !is_source(name);
        Ok(if takes_any_language || usual.suits(&main) { usual } else { Template::default() })
    }

    /// Refuses a `name` that is bad or taken.
    pub fn check_name(&self, name: &str) -> Result<()> {
        match self {
            Self::Crates(workspace) => TakenNames::read(&workspace.root).check(name),
            Self::Files(folder) => check_file_name(folder, name),
        }
    }

    /// Where the new problem `name` goes. A file is in its template's language unless `name` says.
    pub fn locate(&self, name: &str, template: &Template) -> Location {
        match self {
            Self::Crates(workspace) => Location::of_crate(&workspace.root, name),
            Self::Files(folder) if is_source(name) => Location::of_file(folder.join(name)),
            Self::Files(folder) => {
                Location::of_file(folder.join(name).with_extension(template.extension()))
            }
        }
    }

    /// Commits `changes` together with what they mean for a workspace's lock file.
    pub fn commit(&self, changes: Changes) -> Result<()> {
        match self {
            Self::Crates(workspace) => workspace.commit(changes),
            Self::Files(_) => changes.commit(),
        }
    }
}
