//! What changes in a crate, and in manifests that point into it, when it gets another name or place.

use super::manifest_file::{ManifestFile, overwrite};
use crate::base::paths::without_dots;
use crate::process::Program;
use anyhow::Result;
use std::path::{Path, PathBuf};
use toml_edit::{Item, TableLike, value};

const DEPENDENCY_KINDS: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];
/// The facts that are commands, run from the crate's folder.
pub(super) const COMMANDS: [&str; 2] = ["checker-cmd", "interactor"];

/// How the manifest in `folder` names `target`: relatively, if both lie in the workspace at `root`.
pub(super) fn reference(root: &Path, folder: &Path, target: &Path) -> String {
    let mut ancestors = folder.ancestors().take_while(|above| above.starts_with(root)).enumerate();
    let relative = ancestors.find_map(|(levels, above)| {
        Some(Path::new(&"../".repeat(levels)).join(target.strip_prefix(above).ok()?))
    });
    let path = relative.as_deref().unwrap_or(target).to_string_lossy();
    path.replace(std::path::MAIN_SEPARATOR, "/")
}

/// Gives each word of `command` that names something from the folder `from` to `rewrite`, as a
/// whole path. Returns `None` if the command stays as it is.
pub(super) fn rewrite_command(
    command: &str,
    from: &Path,
    rewrite: impl Fn(&Path) -> String,
) -> Option<String> {
    let words = shlex::split(command)?;
    let rewritten = words.iter().enumerate().map(|(at, word)| {
        let is_on_the_search_path =
            at == 0 && Program::at(word).inside(from).path() == Path::new(word);
        let path = without_dots(&from.join(word));
        if is_on_the_search_path || Path::new(word).is_absolute() || !path.is_file() {
            return word.clone();
        }
        let new = rewrite(&path);
        if new == word.trim_start_matches("./") { word.clone() } else { new }
    });
    let rewritten: Vec<String> = rewritten.collect();
    shlex::try_join(rewritten.iter().map(String::as_str)).ok().filter(|_| rewritten != words)
}

/// Every table of dependencies, those for one platform too.
pub(super) fn dependency_tables(toml: &mut ManifestFile) -> Vec<&mut dyn TableLike> {
    let tables = toml.document.iter_mut().flat_map(|(key, item)| match key.get() {
        "target" => children(item).flat_map(children).collect(),
        kind => Vec::from_iter(DEPENDENCY_KINDS.contains(&kind).then_some(item)),
    });
    tables.filter_map(Item::as_table_like_mut).collect()
}

fn children(item: &mut Item) -> impl Iterator<Item = &mut Item> {
    item.as_table_like_mut().into_iter().flat_map(|table| table.iter_mut()).map(|(_, item)| item)
}

pub(super) struct Relocation<'a> {
    pub root: &'a Path,
    pub old_name: &'a str,
    pub old_folder: &'a Path,
    pub new_name: &'a str,
    pub new_folder: &'a Path,
}

impl Relocation<'_> {
    /// The new name of the program `OLD` or `OLD-VARIANT`.
    fn program(&self, name: &str) -> Option<String> {
        let rest = name.strip_prefix(self.old_name)?;
        (rest.is_empty() || rest.starts_with('-')).then(|| format!("{}{rest}", self.new_name))
    }

    /// The new path, inside the crate, of what was at `path` inside it.
    pub fn inner_path(&self, path: &Path) -> PathBuf {
        let mut parts = path.strip_prefix("examples").into_iter().flat_map(Path::iter);
        let variant = parts.next().and_then(|first| first.to_str());
        let variant = variant.filter(|name| name.starts_with(&format!("{}-", self.old_name)));
        match variant.and_then(|name| self.program(name)) {
            Some(name) => ["examples".as_ref(), name.as_ref()].into_iter().chain(parts).collect(),
            None => path.to_owned(),
        }
    }

    fn destination(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(self.old_folder) {
            Ok(inner) => self.new_folder.join(self.inner_path(inner)),
            Err(_) => path.to_owned(),
        }
    }

    /// Mends the commands of a manifest that was in the folder `from` and will be in `to`.
    pub fn mend_commands(&self, toml: &mut ManifestFile, from: &Path, to: &Path) -> Result<()> {
        for key in COMMANDS {
            let rewrite = |path: &Path| reference(self.root, to, &self.destination(path));
            if let Some(new) =
                toml.text_fact(key).and_then(|old| rewrite_command(old, from, rewrite))
            {
                toml.set_fact(key, new)?;
            }
        }
        Ok(())
    }

    /// Mends the workspace's manifest, whose template may lie in the crate.
    pub fn mend_template(&self, workspace: &mut ManifestFile) -> Result<()> {
        const SETTINGS: [&str; 3] = ["workspace", "metadata", "judge"];
        let path = workspace.get(&SETTINGS).and_then(|table| table.get("template")?.as_str());
        let path = path.map(|path| without_dots(&self.root.join(path)));
        if let Some(path) = path.filter(|path| path.starts_with(self.old_folder)) {
            let item = workspace.table(&SETTINGS)?.entry("template").or_insert(Item::None);
            overwrite(item, reference(self.root, self.root, &self.destination(&path)));
        }
        Ok(())
    }

    /// Mends the crate's own manifest.
    pub fn mend(&self, toml: &mut ManifestFile) -> Result<()> {
        self.mend_commands(toml, self.old_folder, self.new_folder)?;
        let rename = |item: Option<&mut Item>, new: &dyn Fn(&str) -> Option<String>| {
            if let Some((new, item)) = item.and_then(|item| Some((new(item.as_str()?)?, item))) {
                overwrite(item, new);
            }
        };
        let program = |name: &str| self.program(name);
        let path = |path: &str| {
            let new = self.destination(&without_dots(&self.old_folder.join(path)));
            Some(reference(self.root, self.new_folder, &new)).filter(|new| new != path)
        };
        let package = toml.table(&["package"])?;
        rename(package.get_mut("name"), &program);
        rename(package.get_mut("default-run"), &program);
        for kind in ["bin", "example"] {
            let targets = toml.document.get_mut(kind).and_then(Item::as_array_of_tables_mut);
            for target in targets.into_iter().flat_map(|targets| targets.iter_mut()) {
                rename(target.get_mut("name"), &program);
                rename(target.get_mut("path"), &path);
            }
        }
        // The code imports the crate's own library by its old name.
        if self.old_folder.join("src/lib.rs").is_file() || toml.get(&["lib"]).is_some() {
            let library = toml.table(&["lib"])?;
            library.entry("name").or_insert(value(self.old_name.replace('-', "_")));
            rename(library.get_mut("path"), &path);
        }
        Ok(())
    }
}
