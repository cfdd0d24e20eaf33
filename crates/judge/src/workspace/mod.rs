//! The Cargo workspace around the current folder, and its problems.

mod build;
mod manifest;

pub use build::Target;
pub use manifest::Manifest;

use crate::text;
use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use std::path::{Path, PathBuf};

pub const PROBLEMS_FOLDER: &str = "crates/problems";
pub const TESTDATA_FOLDER: &str = "testdata";

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's folder for build products.
    pub target_folder: PathBuf,
    /// In natural order.
    pub problems: Vec<Problem>,
}

/// A crate under `crates/problems`.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    /// The folder of its cases, which may not exist.
    pub testdata: PathBuf,
    pub package: Package,
}

impl Workspace {
    /// Asks Cargo, so it works from any folder inside and respects Cargo's settings.
    pub fn find() -> Result<Self> {
        const ADVICE: &str = "run this inside the workspace, or test any program with `judge test --cmd COMMAND --dir DIR`";
        let here = std::env::current_dir().context("cannot read the current folder")?;
        let inside = here.ancestors().any(|folder| folder.join(PROBLEMS_FOLDER).is_dir());
        ensure!(inside, "no `{PROBLEMS_FOLDER}` folder here or above: {ADVICE}");

        let metadata = MetadataCommand::new().no_deps().exec().map_err(explain_unloadable)?;
        let root = metadata.workspace_root.into_std_path_buf();
        let mut problems: Vec<Problem> = metadata
            .packages
            .into_iter()
            .filter_map(|package| Problem::new(&root, package))
            .collect();
        problems.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        Ok(Self { root, target_folder: metadata.target_directory.into(), problems })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        // Completion in a shell gives a path, such as `testdata/p1706/`.
        let name = Path::new(name).file_name().and_then(|last| last.to_str()).unwrap_or(name);
        let found = self.problems.iter().find(|problem| problem.name == name);
        found.ok_or_else(|| {
            text::unknown("problem", name, self.problems.iter().map(|p| p.name.as_str()))
        })
    }

    /// Cargo's view with every dependency for `host`, which is slower to get.
    pub fn with_dependencies(&self, host: &str) -> Result<Metadata> {
        let metadata =
            MetadataCommand::new().other_options([format!("--filter-platform={host}")]).exec();
        metadata.map_err(|error| anyhow!("Cargo cannot resolve the dependencies: {error}"))
    }

    /// Folders under `testdata` that no problem owns, so that their cases never run.
    pub fn stray_testdata(&self) -> Vec<PathBuf> {
        let entries = self.root.join(TESTDATA_FOLDER).read_dir().into_iter().flatten().flatten();
        let is_stray =
            |path: &PathBuf| path.is_dir() && self.problems.iter().all(|p| p.testdata != *path);
        entries.map(|entry| entry.path()).filter(is_stray).collect()
    }
}

impl Problem {
    fn new(root: &Path, package: Package) -> Option<Self> {
        let folder = package.manifest_path.parent()?.as_std_path().to_owned();
        let name = package.name.to_string();
        let testdata = root.join(TESTDATA_FOLDER).join(&name);
        folder.starts_with(root.join(PROBLEMS_FOLDER)).then_some(Self {
            name,
            folder,
            testdata,
            package,
        })
    }

    pub fn manifest(&self) -> Result<Manifest> {
        let path = text::short_path(self.package.manifest_path.as_std_path());
        Manifest::read(&self.package.metadata, &self.folder)
            .with_context(|| format!("in {}", path.display()))
    }

    /// The solution, or with a `variant` such as `naive`, the example `NAME-naive`.
    pub fn target(&self, variant: Option<&str>) -> Result<Target<'_>> {
        let targets = &self.package.targets;
        let target = match variant {
            None => {
                let binaries = || targets.iter().filter(|target| target.is_bin());
                let main = binaries()
                    .find(|target| target.name == self.name)
                    .or_else(|| binaries().next());
                main.with_context(|| format!("{} has no src/main.rs", self.name))?
            }
            Some(variant) => {
                let prefix = format!("{}-", self.name);
                let examples = targets.iter().filter(|target| target.is_example());
                let variants: Vec<_> =
                    examples.filter_map(|e| Some((e.name.strip_prefix(&prefix)?, e))).collect();
                let found =
                    variants.iter().find(|(name, _)| *name == variant).map(|&(_, target)| target);
                let kind = format!("{} variant", self.name);
                found.ok_or_else(|| {
                    text::unknown(&kind, variant, variants.iter().map(|&(name, _)| name))
                })?
            }
        };
        Ok(Target { package: &self.package, target })
    }
}

fn explain_unloadable(error: cargo_metadata::Error) -> anyhow::Error {
    let cause = error.to_string().trim_end().to_owned();
    if !cause.replace('\\', "/").contains(&format!("{PROBLEMS_FOLDER}/")) {
        return anyhow!(cause);
    }
    let advice = "mend the one named above, or move it out";
    anyhow!("{cause}\nCargo loads every folder in {PROBLEMS_FOLDER}: {advice}")
}
