//! The cases of a folder: those directly in it, and those in its `in/` with `out/`.

use super::pairing::{self, Pair};
use super::{Case, is_compressed};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Sorted, and without the hidden files that editors and macOS leave. A missing folder is empty.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> =
        paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// Escaped if it is not UTF-8, so that two such names stay two.
fn readable(name: &OsStr) -> String {
    name.to_str().map_or_else(|| name.as_encoded_bytes().escape_ascii().to_string(), str::to_owned)
}

pub(super) fn file_name(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default())
}

/// The name of the case that a file belongs to, and whether it is the input.
pub(super) fn part_of_a_case(path: &Path) -> Option<(String, bool)> {
    let plain = if is_compressed(path) { path.with_extension("") } else { path.to_owned() };
    let is_input = match plain.extension()?.to_ascii_lowercase().to_str()? {
        "in" => true,
        "out" | "ans" | "any" => false,
        _ => return None,
    };
    Some((readable(plain.file_stem()?), is_input))
}

pub(super) fn cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases: BTreeMap<String, Case> = BTreeMap::new();
    for path in entries(folder)? {
        if let Some((name, is_input)) = part_of_a_case(&path) {
            let case = cases.entry(name).or_default();
            if is_input { case.inputs.push(path) } else { case.answers.push(path) }
        }
    }
    for (mut name, input, answer) in in_two_folders(folder)? {
        // A lone `NAME.any` or `NAME.out` completes `in/NAME`. Any other namesake is another case.
        let completes = |case: &Case| case.inputs.is_empty() && input.is_some() && answer.is_none();
        if cases.get(&name).is_some_and(|case| !completes(case)) {
            let file = input.as_ref().or(answer.as_ref()).map(|path| file_name(path));
            let side = if input.is_some() { "in" } else { "out" };
            name = format!("{side}/{}", file.unwrap_or_default());
        }
        let case = cases.entry(name).or_default();
        case.inputs.extend(input);
        case.answers.extend(answer);
    }
    Ok(cases.into_iter().map(|(name, case)| Case { name, ..case }).collect())
}

/// A name, an input and an answer.
type Halves = (String, Option<PathBuf>, Option<PathBuf>);

fn in_two_folders(folder: &Path) -> Result<Vec<Halves>> {
    if !folder.join("in").is_dir() {
        return Ok(Vec::new());
    }
    let mut files = Vec::new();
    for side in ["in", "out"].into_iter().filter(|side| folder.join(side).is_dir()) {
        let paths = entries(&folder.join(side))?.into_iter();
        files.extend(paths.map(|path| (format!("{side}/{}", file_name(&path)), path)));
    }
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let (pairs, unpaired) = pairing::pair(&names);
    let path = |index: usize| Some(files[index].1.clone());
    let whole =
        pairs.into_iter().map(|Pair { name, input, answer }| (name, path(input), path(answer)));
    let halves = unpaired.into_iter().map(|(index, _)| {
        let name = readable(files[index].1.file_stem().unwrap_or_default());
        match names[index].starts_with("in/") {
            true => (name, path(index), None),
            false => (name, None, path(index)),
        }
    });
    Ok(whole.chain(halves).collect())
}
