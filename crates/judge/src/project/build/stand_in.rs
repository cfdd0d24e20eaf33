//! The package that Cargo builds in place of the user's.
//!
//! It is a workspace of its own with the same dependencies, so nothing around a solution reaches
//! its libraries, and nothing is written beside it.

use super::cache::{self, digest};
use super::cargo::{self, CANNOT_RUN};
use super::package::{Dependency, Package};
use super::source::Source;
use crate::project::cargo_json::Metadata;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml_edit::{Array, DocumentMut, InlineTable, Item, value};

/// The Cargo profile. Having its own name, it is out of reach of a user's `[profile.release]`.
pub const PROFILE: &str = "judge";

/// For a package without a library, since Cargo builds dependencies only for some target.
pub const EMPTY_LIBRARY: &str = "judge_stand_in";

pub struct StandIn<'a> {
    pub source: &'a Source,
    /// It is named by its content and never changed, so that commands can run at once.
    pub folder: PathBuf,
}

impl<'a> StandIn<'a> {
    pub fn write(source: &'a Source) -> Result<Self> {
        let (package, manifest) = (&source.package, manifest(source)?);
        let lock = package.root.as_ref().and_then(|root| fs::read(root.join("Cargo.lock")).ok());
        let packages = package.cache.join(cache::PACKAGES);
        let folder = packages.join(digest((&manifest, &lock)));
        let write = || -> std::io::Result<()> {
            fs::create_dir_all(&packages)?;
            let draft = tempfile::tempdir_in(&packages)?;
            fs::write(draft.path().join("Cargo.toml"), manifest)?;
            fs::write(draft.path().join("empty.rs"), "")?;
            lock.map_or(Ok(()), |lock| fs::write(draft.path().join("Cargo.lock"), lock))?;
            let placed = fs::rename(draft.path(), &folder);
            if folder.exists() { Ok(()) } else { placed }
        };
        if !folder.exists() {
            write().with_context(|| format!("cannot write in {}", packages.display()))?;
        }
        cache::mark_used(&folder);
        Ok(Self { source, folder })
    }

    pub fn cargo(&self, action: &str) -> Result<Command> {
        let cargo = |action: &str| {
            let mut command = self.source.command("cargo");
            command.args([action, "--color=never", "--manifest-path"]);
            command.arg(self.folder.join("Cargo.toml"));
            command.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
            command.env("CARGO_ENCODED_RUSTFLAGS", self.source.judge.shared_flags().join("\x1f"));
            command
        };
        if !self.source.package.dependencies.is_empty() && !self.folder.join("Cargo.lock").exists()
        {
            // What is downloaded already will do. If it does not, the action itself goes online.
            cargo("generate-lockfile").arg("--offline").output().context(CANNOT_RUN)?;
        }
        Ok(cargo(action))
    }

    /// As if the package had the source as its one binary, and no empty library.
    pub fn metadata(&self, host: &str) -> Result<Metadata> {
        let mut metadata =
            cargo::metadata(self.cargo("metadata")?.args(["--filter-platform", host]))
                .context("Cargo cannot resolve the dependencies")?;
        let members = &metadata.workspace_members;
        for package in metadata.packages.iter_mut().filter(|it| members.contains(&it.id)) {
            package.targets.retain(|target| target.name != EMPTY_LIBRARY);
            for binary in package.targets.iter_mut().filter(|target| target.is_bin()) {
                binary.src_path = text(&self.source.main)?.into();
            }
        }
        Ok(metadata)
    }
}

fn text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("Cargo needs a UTF-8 path: rename {}", path.display()))
}

/// Sources with the same one share their libraries, and none can switch on a feature for another.
pub fn manifest(Source { package, debug, .. }: &Source) -> Result<String> {
    let mut manifest: DocumentMut = format!(
        "[workspace]\nresolver = '2'\n\
         [package]\nname = 'solution'\n\
         [lib]\nname = '{EMPTY_LIBRARY}'\npath = 'empty.rs'\n\
         [[bin]]\nname = 'main'\npath = 'never-built.rs'\n\
         [lints.rust]\nunexpected_cfgs = 'allow'\n\
         [profile.{PROFILE}]\ninherits = 'release'\nopt-level = 3\ncodegen-units = 1\n\
         overflow-checks = false\ndebug = 0\ndebug-assertions = false\nstrip = false\n\
         panic = 'unwind'\nlto = false\nincremental = false\n\
         [profile.{PROFILE}.build-override]\nopt-level = 0\n"
    )
    .parse()?;
    describe(package, &mut manifest)?;
    let own = package.home.iter().filter(|_| package.library.is_some()).map(|(name, _)| name);
    let by_path = package.dependencies.iter().filter(|used| used.folder().is_some());
    // Downloaded crates stay as they are, so that a checked build has only the user's code to do.
    for name in own.chain(by_path.map(|used| &used.name)).filter(|_| *debug) {
        let settings = &mut manifest["profile"][PROFILE]["package"][name];
        settings["overflow-checks"] = value(true);
        settings["debug"] = value(1);
    }
    if let Some(patches) = package.root.as_deref().and_then(patches) {
        manifest["patch"] = patches;
    }
    // Cargo tells the packages of a shared target folder apart by name and version alone.
    manifest["package"]["version"] = value(format!("0.0.0-v{}", digest(manifest.to_string())));
    Ok(manifest.to_string())
}

/// For a library that takes the place of one of the user's, with other files or dependencies.
pub fn library_manifest(package: &Package, version: &str) -> Result<String> {
    let mut manifest: DocumentMut = format!("[package]\nversion = '{version}'\n[lib]\n").parse()?;
    describe(package, &mut manifest)?;
    Ok(manifest.to_string())
}

fn describe(package: &Package, manifest: &mut DocumentMut) -> Result<()> {
    manifest["package"]["edition"] = value(&package.edition);
    if let Some(script) = &package.build_script {
        manifest["package"]["build"] = value(text(script)?);
    }
    if let (Some((package, _)), Some((name, root))) = (&package.home, &package.library) {
        manifest["package"]["name"] = value(package);
        manifest["lib"]["name"] = value(name);
        manifest["lib"]["path"] = value(text(root)?);
    }
    package.dependencies.iter().for_each(|dependency| add(manifest, dependency));
    for (name, enabled) in &package.features {
        let usable = enabled.iter().filter(|feature| is_usable(feature, package));
        manifest["features"][name] = value(usable.collect::<Array>());
    }
    Ok(())
}

/// `dependency/feature` may name a dev-dependency, which a binary goes without.
fn is_usable(feature: &str, package: &Package) -> bool {
    feature.split_once('/').is_none_or(|(key, _)| {
        package.dependencies.iter().any(|used| used.key() == key.trim_end_matches('?'))
    })
}

fn add(manifest: &mut DocumentMut, dependency: &Dependency) {
    let kind = if dependency.for_build_script { "build-dependencies" } else { "dependencies" };
    let table = match &dependency.platform {
        Some(platform) => &mut manifest["target"][platform][kind],
        None => &mut manifest[kind],
    };
    // An example may have one crate twice, as a dependency and as a dev-dependency.
    let earlier = |key: &str| table.get(dependency.key()).and_then(|entry| entry.get(key));
    let earlier_flag = |key: &str| earlier(key).and_then(Item::as_bool);
    let mut features: Array =
        earlier("features").and_then(Item::as_array).cloned().unwrap_or_default();
    features.extend(&dependency.features);
    let default_features =
        dependency.default_features || earlier_flag("default-features") == Some(true);
    let optional = dependency.optional || earlier_flag("optional") == Some(true);

    let mut entry: InlineTable = dependency.origin.iter().cloned().collect();
    if dependency.rename.is_some() {
        entry.insert("package", dependency.name.as_str().into());
    }
    entry.insert("features", features.into());
    entry.insert("default-features", default_features.into());
    entry.insert("optional", optional.into());
    table[dependency.key()] = value(entry);
}

/// The `[patch]` table of the workspace at `root`, with its paths made absolute.
fn patches(root: &Path) -> Option<Item> {
    let manifest =
        fs::read_to_string(root.join("Cargo.toml")).ok().filter(|t| t.contains("patch"))?;
    let mut patches = manifest.parse::<DocumentMut>().ok()?.remove("patch")?;
    for (_, registry) in patches.as_table_like_mut()?.iter_mut() {
        for (_, patch) in registry.as_table_like_mut()?.iter_mut() {
            if let Some(path) = patch.get("path").and_then(Item::as_str) {
                patch["path"] = value(root.join(path).to_str()?);
            }
        }
    }
    Some(patches)
}
