//! The file after `-o`, which replaces only what the tool wrote.

mod seal;

pub use seal::Seal;

use crate::base::files;
use crate::project::solution::{Solution, module_files};
use anyhow::{Context, Result, bail, ensure};
use seal::SealState;
use serde_json::Value;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

/// Nothing is written into these folders of the workspace.
const KEPT_FOLDERS: [&str; 3] = ["crates/judge", "crates/libs", "testdata"];
/// Such a file says something even when it is empty.
const CASE_EXTENSIONS: [&str; 4] = ["in", "out", "ans", "any"];
/// The first release sealed nothing, and replaced a bundle of this name wherever it lay.
const USUAL_BUNDLE: &str = "submit.rs";
/// How much of a file without a seal is looked at. No judge takes a larger source.
const UNSEALED_BYTES: u64 = 1 << 20;

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Refuses a bad `path` before the work is done.
pub fn check(path: &Path, solution: &Solution) -> Result<()> {
    let shown = path.display();
    ensure!(!path.is_dir(), "{shown} is a folder; -o takes a file");
    // Links are followed, since writing follows them.
    let real = path.canonicalize().or_else(|_| {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
        io::Result::Ok(folder.join(path.file_name().unwrap_or_default()))
    });
    let real = real.with_context(|| format!("cannot write {shown}; make its folder first"))?;

    let mut modules = module_files(&solution.source.main).into_iter();
    ensure!(
        !modules.any(|file| file.canonicalize().is_ok_and(|file| file == real)),
        "{shown} is part of the solution, so it is not overwritten; pick another name"
    );
    // That one may turn out to hold just what is about to be written.
    if !path.ends_with(USUAL_BUNDLE) {
        ensure_ours(path, None)?;
    }
    let root = solution.workspace_root().map(Path::canonicalize).transpose()?;
    ensure!(
        root.is_none_or(|root| !KEPT_FOLDERS.iter().any(|kept| real.starts_with(root.join(kept)))),
        "{shown} would lie among sources or cases; pick another folder"
    );
    Ok(())
}

/// Gives `path` the content that `write` writes. `source` is the same without its seal, for a bundle.
pub fn write(
    path: &Path,
    source: Option<&str>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    ensure_ours(path, source)?;
    files::replace(path, |out| Ok(write(out)?))
}

fn ensure_ours(path: &Path, source: Option<&str>) -> Result<()> {
    if !files::would_be_lost(path) {
        return Ok(());
    }
    let open = || File::open(path).with_context(|| format!("cannot read {}", path.display()));
    let fault = match Seal::find(BufReader::new(open()?))? {
        SealState::Intact => return Ok(()),
        SealState::Broken => "was edited after the tool wrote it",
        SealState::Missing => {
            let mut start = Vec::new();
            open()?.take(UNSEALED_BYTES).read_to_end(&mut start)?;
            if is_unsealed_output(path, &String::from_utf8_lossy(&start), source) {
                return Ok(());
            }
            "is not known to be the tool's own output"
        }
    };
    bail!("{} {fault}, so it is not overwritten; pick another name, or delete it", path.display())
}

/// JSON has no comments, and the first release wrote no seal. An empty file is as `mktemp` makes it.
fn is_unsealed_output(path: &Path, text: &str, source: Option<&str>) -> bool {
    let is_totals = serde_json::from_str(text).is_ok_and(|totals: Value| {
        ["program", "nodes", "leaves", "cuts"].iter().all(|key| totals.get(key).is_some())
    });
    let is_drawing = text.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\"")
        || text.starts_with("<!doctype html>") && text.contains(": the search tree</title>");
    let is_bundle = path.ends_with(USUAL_BUNDLE)
        && (source == Some(text)
            || text.contains("\n#[allow(warnings, unused, unsafe_code)]\nmod "));
    let is_blank = text.is_empty() && !CASE_EXTENSIONS.contains(&extension(path).as_str());
    is_totals || is_drawing || is_bundle || is_blank
}
