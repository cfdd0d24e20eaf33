//! The files and keys that a problem is about to get.

use super::location::Location;
use super::manifest_file::{ManifestFile, inherited};
use super::relocation::reference;
use crate::base::files::{Changes, Content};
use crate::project::build::Dependency;
use crate::project::profile::Profile;
use crate::project::settings::{DEFAULTS_FILE, Defaults};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml_edit::{Array, InlineTable, Item};

pub struct Scaffold {
    pub location: Location,
    pub toml: ManifestFile,
    /// By their paths from the location's folder.
    pub files: BTreeMap<PathBuf, Content>,
    /// The manifest of a crate's workspace.
    workspace: Option<ManifestFile>,
}

impl Scaffold {
    /// The problem at `location`, to be added to. Call this after [`Changes::begin`].
    pub fn existing(location: &Location) -> Result<Self> {
        Self::with(location, location.manifest()?)
    }

    fn with(location: &Location, toml: ManifestFile) -> Result<Self> {
        let workspace = location.is_crate.then(|| ManifestFile::of_crate(&location.root));
        let (location, workspace) = (location.clone(), workspace.transpose()?);
        Ok(Self { location, toml, files: BTreeMap::new(), workspace })
    }

    /// A problem with no solution yet. A crate has the judge's edition and none of the workspace's
    /// lints, so it compiles here if it does there.
    pub(super) fn blank(location: &Location, judge: &Profile) -> Result<Self> {
        if !location.is_crate {
            return Self::existing(location);
        }
        let text = format!(
            include_str!("templates/Cargo.toml.txt"),
            name = location.name,
            edition = judge.edition
        );
        let toml =
            ManifestFile::parse(location.folder.join("Cargo.toml"), text.replace("\r\n", "\n"))?;
        let mut new = Self::with(location, toml)?;
        for key in ["version", "license"] {
            if new
                .workspace
                .as_ref()
                .and_then(|it| it.get(&["workspace", "package", key]))
                .is_none()
            {
                new.toml.table(&["package"])?.remove(key);
            }
        }
        Ok(new)
    }

    /// The solution's key in `files`.
    pub fn main(&self) -> PathBuf {
        let Location { main, folder, .. } = &self.location;
        main.strip_prefix(folder).unwrap_or(main).to_owned()
    }

    /// Lets the code use the crate `import`, if the user or `judge` has one. Says whether it can.
    /// `kind` is the table of dependencies; a lone file gets what it names without one.
    pub(super) fn provide(&mut self, kind: &str, import: &str, judge: &Profile) -> Result<bool> {
        let Location { root, folder, .. } = &self.location;
        let Some(workspace) = &self.workspace else {
            // Cargo takes such a file for a program of the package, which has only its own crates.
            let own = folder.ancestors().skip(1).find(|it| it.join("Cargo.toml").is_file());
            let takes_it =
                |at: &&Path| ["src/bin", "examples"].iter().any(|it| at.join(it) == *folder);
            if let Some(package) = own.filter(takes_it) {
                let package = ManifestFile::of_crate(package)?;
                let names = [import, &import.replace('_', "-")];
                return Ok(names.iter().any(|name| package.get(&["dependencies", name]).is_some()));
            }
            let is_it = |at: &PathBuf| Dependency::in_folder(at).is_ok_and(|it| it.1 == import);
            let is_the_users = Defaults::of(folder)?.libraries.iter().any(is_it);
            return Ok(is_the_users || judge.crate_for(import).is_some());
        };
        let shared = workspace.get(&["workspace", "dependencies"]).and_then(Item::as_table_like);
        let mut shared = shared.iter().flat_map(|table| table.iter());
        let library = [import.to_owned(), import.replace('_', "-")]
            .into_iter()
            .find_map(|name| ManifestFile::of_crate(&root.join("crates/libs").join(name)).ok());
        if let Some((name, _)) = shared.find(|(name, _)| name.replace('-', "_") == import) {
            self.toml.depend(kind, name, inherited())?;
        } else if let Some((name, library)) = library.as_ref().and_then(|l| Some((l.name()?, l))) {
            let path = reference(root, folder, library.folder());
            self.toml.depend(kind, name, InlineTable::from_iter([("path", path)]))?;
        } else if let Some(known) = judge.crate_for(import) {
            let mut how = InlineTable::from_iter([("version", known.requirement())]);
            if !known.features.is_empty() {
                how.insert("features", Array::from_iter(known.features.iter().copied()).into());
            }
            self.toml.depend(kind, known.name, how)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Like [`Self::provide`], for one of our libraries that the code cannot do without.
    pub(super) fn require(&mut self, kind: &str, import: &str, judge: &Profile) -> Result<()> {
        let place = match self.location.is_crate {
            true => "under [workspace.dependencies]".to_owned(),
            false => format!("under `libraries` in {DEFAULTS_FILE}"),
        };
        ensure!(
            self.provide(kind, import, judge)?,
            "this solution needs crates/libs/{} of the tool's own workspace: \
             work in that workspace, or name the library {place}",
            import.replace('_', "-")
        );
        Ok(())
    }

    pub fn write(&self, changes: &mut Changes) -> Result<()> {
        let folder = &self.location.folder;
        if self.location.is_crate && !folder.exists() {
            // A folder without a manifest among the problems would break the whole workspace.
            let manifest = (Path::new("Cargo.toml"), &Content::Text(self.toml.text()));
            let files = self.files.iter().map(|(path, content)| (path.as_path(), content));
            return changes.create_folder(folder, files.chain([manifest]));
        }
        for (path, content) in &self.files {
            changes.create_from(&folder.join(path), content)?;
        }
        self.toml.save(changes)
    }
}
