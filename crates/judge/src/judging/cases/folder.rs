//! The cases of a folder: those directly in it, and those in its `in/` with `out/`.

use super::pairing::{self, Pair};
use super::settings::{self, Settings};
use super::{Case, open};
use crate::base::case_names::{part_of_a_case, readable};
use crate::base::text::short_path;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Is this one of cargo-compete's files of cases, rather than a folder?
pub fn is_suite(place: &Path) -> bool {
    place.extension().is_some_and(|extension| extension == "yml" || extension == "yaml")
        && place.is_file()
}

/// Where new cases go, so that [`find`](super::find) finds them at `place`.
pub fn folder(place: &Path) -> PathBuf {
    if is_suite(place) { place.with_extension("") } else { place.to_owned() }
}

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

pub(super) fn file_name(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default())
}

pub(super) fn cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases: BTreeMap<String, Case> = BTreeMap::new();
    let mut luogus = None;
    for path in entries(folder)? {
        let naming = || format!("in {}", short_path(&path).display());
        if let Some((name, is_input)) = part_of_a_case(&path) {
            let case = cases.entry(name).or_default();
            if is_input { case.inputs.push(path) } else { case.answers.push(path) }
        } else if path.extension() == Some(settings::EXTENSION.as_ref()) {
            let case = cases.entry(file_name(&path.with_extension(""))).or_default();
            match open(&path).and_then(Settings::read).with_context(naming) {
                Ok(settings) => case.settings = settings,
                Err(error) => case.fault = Some(format!("{error:#}")),
            }
        } else if settings::is_luogus_name(&path) && path.is_file() {
            luogus = Settings::read_luogu(open(&path)?).with_context(naming)?.or(luogus);
        }
    }
    if let Some(mut by_input) = luogus {
        for Case { inputs, settings, .. } in cases.values_mut() {
            if let Some(own) = inputs.first().and_then(|input| by_input.remove(&file_name(input))) {
                settings.time_limit = settings.time_limit.or(own.time_limit);
                settings.memory_limit = settings.memory_limit.or(own.memory_limit);
            }
        }
    }
    for (mut name, input, answer) in in_two_folders(folder)? {
        // A lone `NAME.any`, `.out` or `.rules` completes `in/NAME`. Any other namesake is another case.
        let completes = |case: &Case| {
            case.inputs.is_empty()
                && input.is_some()
                && (answer.is_none() || case.answers.is_empty())
        };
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
