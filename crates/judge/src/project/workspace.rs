//! The Cargo workspace around the current folder, and its problems.

use crate::base::{files, text};
use crate::project::build::cargo;
use crate::project::cargo_json::{CargoPackage, Metadata};
use crate::project::manifest::Manifest;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;
use wildmatch::WildMatch;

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
    pub package: CargoPackage,
}

impl Workspace {
    /// Asks Cargo, so it works from any folder inside and respects Cargo's settings. `None`
    /// outside a workspace whose members are in `crates/problems`.
    pub fn around() -> Result<Option<Self>> {
        let here = std::env::current_dir().context("cannot read the current folder")?;
        let is_root =
            |it: &Path| it.join(PROBLEMS_FOLDER).is_dir() && it.join("Cargo.toml").is_file();
        let Some(root) = here.ancestors().find(|it| is_root(it)) else { return Ok(None) };
        // Cargo cannot load a workspace whose pattern for members matches nothing.
        let workspace = match root.join(PROBLEMS_FOLDER).read_dir()?.next() {
            None => {
                Self { root: root.into(), target_folder: root.join("target"), problems: vec![] }
            }
            Some(_) => cargo::members(&here).map_err(explain_unloadable)?.into(),
        };
        Ok(Some(workspace).filter(|it| !it.problems.is_empty() || it.takes_new_problems()))
    }

    /// Would a new folder in `crates/problems` be a member?
    pub fn takes_new_problems(&self) -> bool {
        let manifest = std::fs::read_to_string(self.root.join("Cargo.toml")).unwrap_or_default();
        let manifest: DocumentMut = manifest.parse().unwrap_or_default();
        let members = manifest.get("workspace").and_then(|it| it.get("members")?.as_array());
        members.into_iter().flatten().filter_map(|member| member.as_str()).any(|member| {
            let folder = member.trim_start_matches("./").trim_end_matches('/').strip_suffix("/*");
            folder.is_some_and(|it| it.contains('/') && WildMatch::new(it).matches(PROBLEMS_FOLDER))
        })
    }

    pub fn find() -> Result<Self> {
        const ADVICE: &str = "run this inside the workspace, name a file as in `judge test a.rs`, \
                              or test any program with `judge test --cmd COMMAND --dir DIR`";
        Self::around()?
            .with_context(|| format!("no `{PROBLEMS_FOLDER}` folder here or above: {ADVICE}"))
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        // Completion in a shell gives a path, such as `testdata/p1706/`.
        let name = Path::new(name).file_name().and_then(|last| last.to_str()).unwrap_or(name);
        let found = self.problems.iter().find(|problem| problem.name == name);
        found.ok_or_else(|| {
            text::unknown("problem", name, self.problems.iter().map(|p| p.name.as_str()))
        })
    }

    /// The problem whose crate or cases the current folder lies in.
    pub fn problem_here(&self) -> Option<&Problem> {
        let here = std::env::current_dir().ok()?;
        self.problems.iter().find(|p| here.starts_with(&p.folder) || here.starts_with(&p.testdata))
    }

    /// The problem called `name`, or without a name, the one of the current folder.
    pub fn named_or_here(&self, name: Option<&str>) -> Result<&Problem> {
        match name {
            Some(name) => self.problem(name),
            None => self
                .problem_here()
                .context("name a problem or a source file, or run this inside a problem's folder"),
        }
    }

    /// Folders under `testdata` that no problem owns, so that their cases never run.
    pub fn stray_testdata(&self) -> Vec<PathBuf> {
        let entries = self.root.join(TESTDATA_FOLDER).read_dir().into_iter().flatten().flatten();
        let is_stray =
            |path: &PathBuf| path.is_dir() && self.problems.iter().all(|p| p.testdata != *path);
        entries.map(|entry| entry.path()).filter(is_stray).collect()
    }

    /// Commits `changes` together with what they mean for the lock file.
    pub fn commit(&self, changes: files::Changes) -> Result<()> {
        changes.commit_and_regenerate(&self.root.join("Cargo.lock"), || self.update_lock_file())
    }

    /// Tells the lock file of new crates, without which `--locked` fails. Cargo goes online only
    /// if it has never seen the dependencies.
    pub fn update_lock_file(&self) -> Result<()> {
        let update = |flags: &[&str]| {
            let mut command = cargo::command();
            command.args(["update", "--workspace", "--color=never"]).args(flags);
            command.current_dir(&self.root).output().context(cargo::CANNOT_RUN)
        };
        if update(&["--offline"])?.status.success() {
            return Ok(());
        }
        files::check_interrupt()?;
        let output = update(&[])?;
        ensure!(
            output.status.success(),
            "Cargo does not take the new crate: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }
}

impl From<Metadata> for Workspace {
    fn from(metadata: Metadata) -> Self {
        let root = metadata.workspace_root;
        let mut problems: Vec<Problem> = metadata
            .packages
            .into_iter()
            .filter_map(|package| Problem::new(&root, package))
            .collect();
        problems.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        let target_folder = metadata.target_directory;
        Self { root, target_folder, problems }
    }
}

impl Problem {
    fn new(root: &Path, package: CargoPackage) -> Option<Self> {
        let folder = package.manifest_path.parent()?.to_owned();
        let name = package.name.clone();
        let testdata = root.join(TESTDATA_FOLDER).join(&name);
        folder.starts_with(root.join(PROBLEMS_FOLDER)).then_some(Self {
            name,
            folder,
            testdata,
            package,
        })
    }

    pub fn manifest(&self) -> Result<Manifest> {
        Manifest::of(&self.package)
    }
}

fn explain_unloadable(error: anyhow::Error) -> anyhow::Error {
    let cause = format!("{error:#}");
    if !cause.replace('\\', "/").contains(&format!("{PROBLEMS_FOLDER}/")) {
        return anyhow!(cause);
    }
    let advice = "mend the one named above, or move it out";
    anyhow!("{cause}\nCargo loads every folder in {PROBLEMS_FOLDER}: {advice}")
}
