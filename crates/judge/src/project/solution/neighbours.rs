//! Which of the files in a folder are solutions.

use crate::base::language::{self, Language, is_source};
use crate::base::paths::stem;
use crate::project::settings::{self, Defaults};
use anyhow::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// What people call the programs that are no solutions, as in `gen.py` and `a-naive.rs`.
const HELPERS: [&str; 9] =
    ["naive", "brute", "gen", "generator", "check", "checker", "interactor", "template", "submit"];

/// The sources directly in `folder`, but for those whose names say that they only help.
pub fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_shown = |path: &PathBuf| is_source(path) && !stem(path).starts_with('.');
    let mut sources: Vec<PathBuf> = paths.filter(is_shown).filter(|it| it.is_file()).collect();
    let stems: Vec<String> = sources.iter().map(|path| stem(path)).collect();
    let is_helper = |stem: &str| match stem.rsplit_once(['-', '_']) {
        Some((helped, role)) => HELPERS.contains(&role) && stems.iter().any(|it| it == helped),
        None => HELPERS.contains(&stem),
    };
    sources.retain(|path| !is_helper(&stem(path)) || settings::own_file(path).is_file());
    sources
}

/// The solutions in `folder`, in natural order. Under a `judge.toml`, which marks a folder as one
/// of solutions, those in the folders below count too.
pub fn lone_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let marked = Defaults::of(folder)?.folder;
    let may_hold_solutions = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_foreign = ["Cargo.toml", "CACHEDIR.TAG", "pyvenv.cfg"]
            .iter()
            .any(|sign| entry.path().join(sign).exists());
        entry.depth() == 0 || (entry.file_type().is_dir() && !is_hidden && !is_foreign)
    };
    let depth = if marked.as_os_str().is_empty() { 0 } else { usize::MAX };
    let folders = WalkDir::new(folder).max_depth(depth).into_iter();
    let folders = folders.filter_entry(may_hold_solutions).flatten().map(DirEntry::into_path);
    let is_package = folder.join("Cargo.toml").is_file();
    let of_a_package = ["src", "src/bin"].iter().filter(|_| is_package).map(|it| folder.join(it));
    let mut files: Vec<PathBuf> =
        folders.chain(of_a_package).flat_map(|folder| sources_in(&folder)).collect();

    let named: HashSet<PathBuf> = files.iter().flat_map(|file| named_in_settings(file)).collect();
    let is_named = |file: &Path| {
        file.canonicalize().is_ok_and(|file| file.ancestors().any(|it| named.contains(it)))
    };
    files.retain(|file| settings::own_file(file).is_file() || (!is_named(file) && can_start(file)));
    files.sort_by(|a, b| alphanumeric_sort::compare_path(a, b));
    files.dedup();
    Ok(files)
}

/// The checkers, interactors, template and libraries that the settings of `file` name. Faulty
/// settings are reported when it is judged.
fn named_in_settings(file: &Path) -> Vec<PathBuf> {
    let Defaults { folder, manifest, template, libraries } =
        Defaults::of(&file.with_file_name("")).unwrap_or_default();
    let manifests = [manifest, settings::own(file).unwrap_or_default()];
    let programs = manifests.iter().flat_map(|it| it.checker_cmd.iter().chain(&it.interactor));
    let named = programs.map(|program| program.path().to_owned());
    let named = named.chain(template.map(|path| folder.join(path))).chain(libraries);
    named.filter_map(|path| path.canonicalize().ok()).collect()
}

/// The sources that `name` means without an extension, as `a` means `a.rs` and `a.cpp`. Rust is first.
pub fn files_called(name: &str) -> Vec<String> {
    // Completion in a shell stops at the dot that `a.rs` and `a.judge.toml` share.
    let name = name.strip_suffix('.').unwrap_or(name);
    let files = language::extensions().map(|extension| format!("{name}.{extension}"));
    files.filter(|file| Path::new(file).is_file()).collect()
}

/// False for a module, which has no `main`.
pub fn can_start(file: &Path) -> bool {
    let has_main = |code: Vec<u8>| memchr::memmem::find(&code, b"main").is_some();
    Language::of(file) == Some(Language::Python) || std::fs::read(file).map_or(true, has_main)
}
