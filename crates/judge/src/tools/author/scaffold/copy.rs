//! What a new problem copies from the user's own: one source file, a whole crate, or cases.

use super::files::Scaffold;
use super::location::{Location, MAIN};
use super::manifest_file::{ManifestFile, overwrite};
use super::relocation::{Relocation, dependency_tables, reference};
use crate::base::files::{Changes, Content};
use crate::base::language::is_rust_file;
use crate::base::paths::without_dots;
use crate::base::text::short_path;
use crate::judging::cases::{self, Additions};
use crate::project::profile::Profile;
use crate::project::solution::{Solution, path_starts};
use crate::project::source::{ModuleTree, lookups};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{Array, InlineTable, Item, Value};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 200_000;
/// What only the root of a workspace may say.
const OF_THE_ROOT: [&str; 4] = ["workspace", "profile", "patch", "replace"];
/// These say which task a crate solves, and a copy is for another.
pub(super) const IDENTITY: [&str; 3] = ["title", "url", "like"];

/// The files below `folder`, by their paths inside it. Hidden files, build products and other
/// crates are left out.
fn files_in(folder: &Path) -> Result<Vec<(PathBuf, Content)>> {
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

/// Gives the folder `to` the cases of `original`.
pub(super) fn cases(original: &Solution, to: &Path, changes: &mut Changes) -> Result<()> {
    let from = original.cases.home();
    if !original.is_problem() {
        // They may lie in several places, among those of other files.
        let mut additions = Additions::to(to)?;
        for case in original.cases.find()? {
            let mut stage = |file: &Path| changes.stage(cases::open(file)?);
            let (input, name) = (stage(case.input()?)?, case.name.replace(['/', '#'], "-"));
            let stored = if case.lacks_answer() {
                additions.add_lone(changes, &name, input)?
            } else {
                let answer = case.expected()?.map(stage).transpose()?;
                additions.add(changes, &name, input, answer)?
            };
            additions.set(changes, &stored.name, &case.settings)?;
        }
    } else if from.is_dir() {
        for (path, content) in files_in(from)? {
            // An earlier attempt whose crate was deleted leaves its cases behind.
            if !is_same(&from.join(&path), &to.join(&path)) {
                changes.create_from(&to.join(path), &content)?;
            }
        }
    }
    Ok(())
}

fn is_same(a: &Path, b: &Path) -> bool {
    fs::read(b).is_ok_and(|b| fs::read(a).is_ok_and(|a| a == b))
}

/// `file` as the solution, with its modules and the crates that it names.
pub(super) fn of_file(new: &mut Scaffold, file: &Path, judge: &Profile) -> Result<()> {
    let code = fs::read(file)?;
    new.files.insert(new.main(), Content::CopyOf(file.to_owned()));
    let (from, to) = (file.with_file_name(""), new.location.main.with_file_name(""));
    if from == to {
        return Ok(());
    }
    if !is_rust_file(file) {
        for part in lookups::of_program(file).into_iter().filter(|it| it != file && it.is_file()) {
            let path = without_dots(&part).strip_prefix(&from).map(Path::to_owned);
            if let Some(path) = path.ok().filter(|path| !to.join(path).exists()) {
                new.files.entry(path).or_insert(Content::CopyOf(part));
            }
        }
        return Ok(());
    }
    for module in ModuleTree::read(file)?.modules.into_iter().skip(1) {
        ensure!(
            !module.has_path,
            "its `mod {}` has a #[path], which would lead nowhere from the copy; \
             put that file beside the template instead",
            module.names.join("::")
        );
        // Lone files in one folder share their modules.
        let path = module.file.strip_prefix(&from)?;
        if !module.is_inline && !is_same(&module.file, &to.join(path)) {
            let shown = short_path(&to.join(path)).display().to_string();
            ensure!(
                !to.join(path).exists(),
                "{shown} differs from its module; move that away first"
            );
            new.files.insert(new.main().with_file_name(path), Content::CopyOf(module.file));
        }
    }
    for import in path_starts(file)? {
        new.provide("dependencies", &import, judge)?;
    }
    let code = String::from_utf8_lossy(&code);
    let derives = ["fastout", "derive_readable"].iter().any(|name| code.contains(name));
    if derives && new.toml.get(&["dependencies", "proconio", "workspace"]).is_some() {
        let mut proconio = InlineTable::from_iter([("workspace", true)]);
        proconio.insert("features", Array::from_iter(["derive"]).into());
        new.toml.table(&["dependencies"])?.insert("proconio", proconio.into());
    }
    Ok(())
}

/// The crate in `folder`, with its modules, variants and dependencies. A lone file takes only its
/// solution.
pub(super) fn of_crate(new: &mut Scaffold, folder: &Path, judge: &Profile) -> Result<()> {
    ensure!(folder.join(MAIN).is_file(), "it has no {MAIN}");
    if !new.location.is_crate {
        return of_file(new, &folder.join(MAIN), judge);
    }
    let mut toml = ManifestFile::of_crate(folder)?;
    let old_name = toml.name().context("its Cargo.toml has no [package] with a name")?.to_owned();
    let Location { root, name: new_name, folder: new_folder, .. } = &new.location;

    if toml.get(&["lints", "workspace"]).is_some() {
        toml.document.remove("lints");
    }
    let homes = folder.ancestors().filter_map(|above| ManifestFile::of_crate(above).ok());
    let home = homes.into_iter().find(|home| home.get(&["workspace"]).is_some());
    if let Some(home) = home.filter(|home| home.folder() != root) {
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
            let target = without_dots(&target);
            ensure!(
                target.join("Cargo.toml").is_file(),
                "its dependency `{}` is not at {}",
                name.get(),
                target.display()
            );
            overwrite(path, reference(root, new_folder, &target));
        }
    }

    let relocation =
        Relocation { root, old_name: &old_name, old_folder: folder, new_name, new_folder };
    relocation.mend(&mut toml)?;
    let is_cargos = |path: &Path| {
        ["Cargo.toml", "Cargo.lock", "target"].iter().any(|name| path.starts_with(name))
    };
    let files = files_in(folder)?.into_iter().filter(|(path, _)| !is_cargos(path));
    new.files = files.map(|(path, content)| (relocation.inner_path(&path), content)).collect();
    toml.path = new_folder.join("Cargo.toml");
    new.toml = toml;
    Ok(())
}

/// Replaces each `workspace = true` with what it means in the other workspace, `home`.
fn spell_out_inherited(toml: &mut ManifestFile, home: &ManifestFile) -> Result<()> {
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
            whole.insert("path", home.folder().join(path).to_string_lossy().as_ref().into());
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
