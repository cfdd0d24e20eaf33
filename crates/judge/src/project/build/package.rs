//! All that a program is built with, apart from its own main file and its judge.

use crate::project::cargo_json::{CargoPackage, CargoTarget, DeclaredDependency};
use crate::project::profile::OfferedCrate;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;

#[derive(Clone, Debug)]
pub struct Package {
    /// The user's own package, if the program has one: its name and its `Cargo.toml`.
    pub home: Option<(String, PathBuf)>,
    /// The Cargo workspace whose lock file, patches and settings apply.
    pub root: Option<PathBuf>,
    /// Where compilers are started, and so whose `rust-toolchain` file applies.
    pub folder: PathBuf,
    /// Where the build's files go.
    pub cache: PathBuf,
    pub edition: String,
    /// The package's own library: the name that code imports, and its root file.
    pub library: Option<(String, PathBuf)>,
    pub build_script: Option<PathBuf>,
    pub dependencies: Vec<Dependency>,
    /// The `[features]` table. Those that `default` lists are on.
    pub features: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Default)]
pub struct Dependency {
    /// The package's name.
    pub name: String,
    pub rename: Option<String>,
    /// The keys that say where it comes from, such as `version` or `path`.
    pub origin: Vec<(String, String)>,
    pub features: Vec<String>,
    pub default_features: bool,
    pub optional: bool,
    pub platform: Option<String>,
    pub for_build_script: bool,
}

impl Package {
    /// For one binary or example of a user's package.
    pub fn of(package: &CargoPackage, target: &CargoTarget, root: &Path, cache: &Path) -> Self {
        let is_library = |target: &&CargoTarget| target.is_lib();
        let library = package.targets.iter().find(is_library);
        let build_script = package.targets.iter().find(|target| target.is_custom_build());
        let dependencies = package
            .dependencies
            .iter()
            .filter(|dependency| !dependency.is_dev() || target.is_example());
        let mut features = package.features.clone();
        features.entry("default".to_owned()).or_default().extend(target.required_features.clone());
        Self {
            home: Some((package.name.clone(), package.manifest_path.clone())),
            root: Some(root.to_owned()),
            folder: toolchain_folder(package.manifest_path.as_ref(), root).to_owned(),
            cache: cache.to_owned(),
            edition: target.edition.clone(),
            library: library.map(|lib| (lib.name.clone(), lib.src_path.clone())),
            build_script: build_script.map(|script| script.src_path.clone()),
            dependencies: dependencies.map(Dependency::from).collect(),
            features,
        }
    }

    /// For a file that has no package.
    pub fn alone(edition: &str, crates: &[&OfferedCrate], cache: &Path) -> Self {
        Self {
            home: None,
            root: None,
            folder: std::env::current_dir().unwrap_or_default(),
            cache: cache.to_owned(),
            edition: edition.to_owned(),
            library: None,
            build_script: None,
            dependencies: crates.iter().map(|&known| known.into()).collect(),
            features: BTreeMap::new(),
        }
    }

    /// Is there anything to build or to resolve but the main file?
    pub(super) fn needs_cargo(&self) -> bool {
        let has_features = self.features.get("default").is_some_and(|on| !on.is_empty());
        !self.dependencies.is_empty()
            || self.library.is_some()
            || self.build_script.is_some()
            || has_features
    }

    pub fn dependency(&self, name: &str) -> Option<&Dependency> {
        self.dependencies.iter().find(|used| used.name == name && !used.for_build_script)
    }
}

/// A workspace's members share its `root`, and so their libraries, but for one with its own toolchain.
fn toolchain_folder<'a>(manifest: &'a Path, root: &'a Path) -> &'a Path {
    let names_one = |folder: &&Path| {
        ["rust-toolchain", "rust-toolchain.toml"].iter().any(|name| folder.join(name).is_file())
    };
    manifest.ancestors().take_while(|folder| *folder != root).find(names_one).unwrap_or(root)
}

impl Dependency {
    /// The user's library crate in `folder`, and the name that code imports.
    pub fn in_folder(folder: &Path) -> Result<(Self, String)> {
        let manifest: DocumentMut = std::fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
        let name_in = |table: &str| manifest.get(table)?.get("name")?.as_str();
        let name = name_in("package").context("its Cargo.toml names no package")?;
        let path = folder.to_str().context("Cargo needs a UTF-8 path")?;
        let origin = vec![("path".to_owned(), path.to_owned())];
        let library =
            Self { name: name.to_owned(), origin, default_features: true, ..Self::default() };
        Ok((library, name_in("lib").unwrap_or(name).replace('-', "_")))
    }

    /// Its key in a manifest.
    pub fn key(&self) -> &str {
        self.rename.as_ref().unwrap_or(&self.name)
    }

    /// Where it is, if it is the user's own library rather than a download.
    pub fn folder(&self) -> Option<&Path> {
        self.origin.iter().find(|(key, _)| key == "path").map(|(_, path)| path.as_ref())
    }
}

impl From<&OfferedCrate> for Dependency {
    fn from(known: &OfferedCrate) -> Self {
        Self {
            name: known.name.to_owned(),
            origin: vec![("version".to_owned(), known.requirement())],
            features: known.features.iter().map(ToString::to_string).collect(),
            default_features: true,
            ..Self::default()
        }
    }
}

impl From<&DeclaredDependency> for Dependency {
    fn from(given: &DeclaredDependency) -> Self {
        let pair = |key: &str, value: &str| (key.to_owned(), value.to_owned());
        let git = given.source.as_ref().and_then(|source| source.strip_prefix("git+"));
        let mut origin: Vec<(String, String)> = Vec::new();
        if let Some(path) = &given.path {
            origin.push(pair("path", path));
        } else if let Some(address) = git {
            let (url, query) = address.split_once('?').unwrap_or((address, ""));
            origin.push(pair("git", url));
            origin
                .extend(query.split_once('=').map(|(key, at)| pair(key, &at.replace("%2F", "/"))));
        } else {
            origin.push(pair("version", &given.req));
            origin.extend(given.registry.as_ref().map(|index| pair("registry-index", index)));
        }
        Self {
            name: given.name.clone(),
            rename: given.rename.clone(),
            origin,
            features: given.features.clone(),
            default_features: given.uses_default_features,
            optional: given.optional,
            platform: given.target.clone(),
            for_build_script: given.kind.as_deref() == Some("build"),
        }
    }
}
