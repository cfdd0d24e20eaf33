//! Writes the package that Cargo builds in place of the user's.
//!
//! It is a workspace of its own that points at the user's source files. So no lint, profile or
//! feature of anything around a solution reaches it, and nothing is written beside it.

use super::Source;
use super::package::{Dependency, Package};
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

/// The Cargo profile. Having its own name, it is out of reach of a user's `[profile.release]`.
pub const PROFILE: &str = "judge";

pub fn digest(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:012x}", hasher.finish() >> 16)
}

fn text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("Cargo needs a UTF-8 path: rename {}", path.display()))
}

/// The manifest without any program. Sources with the same one can be built together.
pub fn manifest(source: &Source) -> Result<String> {
    let Source { package, judge, debug, .. } = source;
    let mut manifest: DocumentMut = format!(
        "[workspace]\nresolver = '2'\n\
         [package]\n\
         [lints.rust]\nunexpected_cfgs = 'allow'\n\
         [profile.{PROFILE}]\ninherits = 'release'\nopt-level = {}\noverflow-checks = {debug}\n\
         debug = {}\ndebug-assertions = false\npanic = 'unwind'\nlto = false\nincremental = false\n\
         [profile.{PROFILE}.package.'*']\nopt-level = 3\noverflow-checks = false\ndebug = 0\n\
         [profile.{PROFILE}.build-override]\nopt-level = 0\noverflow-checks = false\ndebug = 0\n",
        judge.opt_level,
        u8::from(*debug),
    )
    .parse()?;
    manifest["package"]["name"] = value("solution");
    manifest["package"]["edition"] = value(&package.edition);
    if let Some(script) = &package.build_script {
        manifest["package"]["build"] = value(text(script)?);
    }
    if let Some((name, root)) = &package.library {
        manifest["lib"]["name"] = value(name);
        manifest["lib"]["path"] = value(text(root)?);
    }
    if let (Some((name, _)), Some(_)) = (&package.home, &package.library) {
        manifest["package"]["name"] = value(name);
    }
    package.dependencies.iter().for_each(|dependency| add(&mut manifest, dependency));
    // Downloaded crates stay as they are, so that a checked build has only the user's code to do.
    for own in package.dependencies.iter().filter(|used| *debug && used.folder().is_some()) {
        let settings = &mut manifest["profile"][PROFILE]["package"][&own.name];
        settings["overflow-checks"] = value(true);
        settings["debug"] = value(1);
    }
    for (name, enabled) in &package.features {
        let usable = enabled.iter().filter(|feature| is_usable(feature, package));
        manifest["features"][name] = value(usable.collect::<Array>());
    }
    if let Some(patches) = package.root.as_deref().and_then(patches) {
        manifest["patch"] = patches;
    }
    // Cargo tells the packages of a shared target folder apart by name and version alone.
    manifest["package"]["version"] = value(format!("0.0.0-v{}", digest(manifest.to_string())));
    Ok(manifest.to_string())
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

/// The name of a source's binary, which no other source or way of building it shares.
pub fn binary_name(source: &Source, manifest: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = source.name.chars().map(plain).take(40).collect();
    format!("{}-{}", name.trim_start_matches('-'), digest((&source.main, manifest)))
        .trim_start_matches('-')
        .to_owned()
}

/// The folder of the package with `sources` as its binaries. It is named by its content and never
/// changed, so that commands can run at once.
pub fn write(manifest: &str, sources: &[&Source]) -> Result<PathBuf> {
    let package = &sources[0].package;
    let mut binaries = ArrayOfTables::new();
    for source in sources {
        let name = binary_name(source, manifest);
        if binaries.iter().all(|binary| binary["name"].as_str() != Some(&name)) {
            binaries.push(Table::from_iter([("name", &*name), ("path", text(&source.main)?)]));
        }
    }
    let mut whole: DocumentMut = manifest.parse()?;
    whole["bin"] = Item::ArrayOfTables(binaries);
    let whole = whole.to_string();
    let lock = package.root.as_ref().and_then(|root| fs::read(root.join("Cargo.lock")).ok());

    let packages = package.cache.join("packages");
    let folder = packages.join(digest((&whole, &lock)));
    if !folder.exists() {
        let cannot_write = || format!("cannot write in {}", packages.display());
        fs::create_dir_all(&packages).with_context(cannot_write)?;
        let draft = tempfile::tempdir_in(&packages).with_context(cannot_write)?;
        fs::write(draft.path().join("Cargo.toml"), whole).with_context(cannot_write)?;
        if let Some(lock) = lock {
            fs::write(draft.path().join("Cargo.lock"), lock).with_context(cannot_write)?;
        }
        let placed = fs::rename(draft.path(), &folder);
        if !folder.exists() {
            placed.with_context(cannot_write)?;
        }
    }
    Ok(folder)
}
