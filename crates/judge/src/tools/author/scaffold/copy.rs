//! New crates that start as a copy of the user's own: of one `.rs` file, or of a whole crate.

use super::cargo_toml::{CargoToml, inherited, overwrite};
use super::relocation::{Relocation, dependency_tables, normal, reference};
use super::{Draft, NewCrate};
use crate::base::files::Content;
use crate::base::text::short_path;
use crate::project::profile::Profile;
use crate::project::solution::path_starts;
use crate::project::source::ModuleTree;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use toml_edit::{Array, InlineTable, Item, Value};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 200_000;
/// What only the root of a workspace may say.
const OF_THE_ROOT: [&str; 4] = ["workspace", "profile", "patch", "replace"];
/// These say which task a crate solves, and a copy is for another.
const IDENTITY: [&str; 3] = ["title", "url", "like"];

/// The files below `folder`, by their paths inside it. Hidden files, build products and other
/// crates are left out.
pub(super) fn files_in(folder: &Path) -> Result<Vec<(PathBuf, Content)>> {
    let is_foreign = |entry: &DirEntry| {
        let holds = |name: &str| entry.path().join(name).exists();
        entry.file_name().as_encoded_bytes().starts_with(b".")
            || entry.file_type().is_dir() && (holds("Cargo.toml") || holds("CACHEDIR.TAG"))
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_foreign(entry)) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((path.strip_prefix(folder)?.to_owned(), Content::CopyOf(path)));
        }
        ensure!(files.len() <= MOST_FILES, "{} has over {MOST_FILES} files", folder.display());
    }
    Ok(files)
}

/// `file` as the solution, with its modules and the crates that it names.
pub(super) fn of_file(root: &Path, draft: &Draft, file: &Path) -> Result<NewCrate> {
    let code = std::fs::read_to_string(file)
        .with_context(|| format!("cannot read {}", short_path(file).display()))?;
    let mut new = NewCrate::empty(root, draft, Content::CopyOf(file.to_owned()))?;
    for module in ModuleTree::read(file)?.modules.into_iter().skip(1) {
        ensure!(
            !module.has_path,
            "its `mod {}` has a #[path], which would lead nowhere from the copy; \
             put that file beside the template instead",
            module.names.join("::")
        );
        if !module.is_inline {
            let place = Path::new("src").join(module.file.strip_prefix(file.with_file_name(""))?);
            new.files.insert(place, Content::CopyOf(module.file));
        }
    }

    if ["fastout", "derive_readable"].iter().any(|name| code.contains(name)) {
        let mut proconio = InlineTable::from_iter([("workspace", true)]);
        proconio.insert("features", Array::from_iter(["derive"]).into());
        new.toml.table(&["dependencies"])?.insert("proconio", proconio.into());
    }
    let workspace = CargoToml::read(root)?;
    let shared = workspace.get(&["workspace", "dependencies"]).and_then(Item::as_table_like);
    for import in path_starts(file)? {
        let mut shared = shared.iter().flat_map(|table| table.iter());
        let library = [import.clone(), import.replace('_', "-")]
            .map(|name| root.join("crates/libs").join(name))
            .into_iter()
            .find_map(|folder| CargoToml::read(&folder).ok());
        if let Some((name, _)) = shared.find(|(name, _)| name.replace('-', "_") == import) {
            new.toml.depend("dependencies", name, inherited())?;
        } else if let Some((name, library)) = library.as_ref().and_then(|l| Some((l.name()?, l))) {
            let path = reference(root, &new.toml.folder, &library.folder);
            new.toml.depend("dependencies", name, InlineTable::from_iter([("path", path)]))?;
        } else if let Some(known) = Profile::or_usual(draft.facts.site).crate_for(&import) {
            let mut how = InlineTable::from_iter([("version", known.requirement())]);
            if !known.features.is_empty() {
                how.insert("features", Array::from_iter(known.features.iter().copied()).into());
            }
            new.toml.depend("dependencies", known.name, how)?;
        }
    }
    Ok(new)
}

/// The crate in `folder`, with its modules, variants and dependencies.
pub(super) fn of_crate(root: &Path, draft: &Draft, folder: &Path) -> Result<NewCrate> {
    let mut toml = CargoToml::read(folder)?;
    let old_name = toml.name().context("its Cargo.toml has no [package] with a name")?.to_owned();
    ensure!(folder.join("src/main.rs").is_file(), "it has no src/main.rs");
    let new_folder = draft.folder(root);

    if toml.get(&["lints", "workspace"]).is_some() {
        toml.document.remove("lints");
    }
    let homes = folder.ancestors().filter_map(|above| CargoToml::read(above).ok());
    let home = homes.into_iter().find(|home| home.get(&["workspace"]).is_some());
    if let Some(home) = home.filter(|home| home.folder != root) {
        spell_out_inherited(&mut toml, &home)?;
    }
    for key in OF_THE_ROOT {
        toml.document.remove(key);
    }
    for key in IDENTITY {
        toml.remove_fact(key);
    }
    toml.table(&["package"])?.remove("workspace");
    for (name, dependency) in dependency_tables(&mut toml).into_iter().flat_map(|t| t.iter_mut()) {
        let path = dependency.as_table_like_mut().and_then(|table| table.get_mut("path"));
        if let Some((target, path)) =
            path.and_then(|path| Some((folder.join(path.as_str()?), path)))
        {
            let target = normal(&target);
            ensure!(
                target.join("Cargo.toml").is_file(),
                "its dependency `{}` is not at {}",
                name.get(),
                target.display()
            );
            overwrite(path, reference(root, &new_folder, &target));
        }
    }

    let relocation = Relocation {
        root,
        old_name: &old_name,
        old_folder: folder,
        new_name: &draft.name,
        new_folder: &new_folder,
    };
    relocation.mend(&mut toml)?;
    let is_cargos = |path: &Path| {
        ["Cargo.toml", "Cargo.lock", "target"].iter().any(|name| path.starts_with(name))
    };
    let files = files_in(folder)?.into_iter().filter(|(path, _)| !is_cargos(path));
    let files = files.map(|(path, content)| (relocation.inner_path(&path), content)).collect();
    toml.folder = new_folder;
    Ok(NewCrate { toml, files })
}

/// Replaces each `workspace = true` with what it means in the other workspace, `home`.
fn spell_out_inherited(toml: &mut CargoToml, home: &CargoToml) -> Result<()> {
    let shared = |table: &str, key: &str| -> Result<Value> {
        let found = home.get(&["workspace", table, key]).and_then(|i| i.clone().into_value().ok());
        found.with_context(|| format!("its workspace has no `{key}` in [workspace.{table}]"))
    };
    let inherits = |item: &Item| item.get("workspace").and_then(Item::as_bool) == Some(true);
    for (key, item) in toml.table(&["package"])?.iter_mut().filter(|(_, item)| inherits(item)) {
        overwrite(item, shared("package", key.get())?);
    }
    let dependencies = dependency_tables(toml).into_iter().flat_map(|table| table.iter_mut());
    for (name, item) in dependencies.filter(|(_, item)| inherits(item)) {
        let mut whole = match shared("dependencies", name.get())? {
            Value::InlineTable(table) => table,
            version => InlineTable::from_iter([("version", version)]),
        };
        if let Some(path) = whole.get("path").and_then(Value::as_str) {
            whole.insert("path", home.folder.join(path).to_string_lossy().as_ref().into());
        }
        let own = item.get("features").and_then(Item::as_array).into_iter().flatten();
        let features = whole.get("features").and_then(Value::as_array).into_iter().flatten();
        let features: Array = features.chain(own).filter_map(Value::as_str).collect();
        if !features.is_empty() {
            whole.insert("features", features.into());
        }
        whole.extend(item.get("optional").and_then(Item::as_bool).map(|on| ("optional", on)));
        whole.set_dotted(false);
        whole.fmt();
        overwrite(item, whole);
    }
    Ok(())
}
