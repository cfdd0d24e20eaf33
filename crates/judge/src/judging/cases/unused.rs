//! Points out what looks like test data and is no case, so that nothing is skipped in silence.

use super::folder::{entries, file_name};
use super::pairing::{self, Unpaired};
use crate::base::case_names::part_of_a_case;
use crate::base::language::is_source;
use crate::base::text::{shell_word, short_path};
use std::path::{Path, PathBuf};

const MOST_NAMED: usize = 10;
/// A folder of cases may be a home folder too, so the search below it is short.
const MOST_LEVELS: usize = 4;
const MOST_FOLDERS: usize = 200;

/// A warning that names such files and folders at `place`.
pub fn unused(place: &Path) -> Option<String> {
    let paths = unused_paths(&super::folder(place));
    let (first, others) = paths.split_first()?;
    let mut named: Vec<String> =
        others.iter().take(MOST_NAMED - 1).map(|path| shell_word(file_name(path))).collect();
    if others.len() > named.len() {
        named.push(format!("{} more", others.len() - named.len()));
    }
    let rest = if named.is_empty() { String::new() } else { format!(", nor {}", named.join(", ")) };
    Some(format!(
        "{} is not run{rest}: a case is CASE.in with CASE.out, directly in the folder \
         (`judge import` copies cases that are named otherwise)",
        shell_word(short_path(first))
    ))
}

fn unused_paths(folder: &Path) -> Vec<PathBuf> {
    let mut others = entries(folder).unwrap_or_default();
    others.retain(|path| part_of_a_case(path).is_none());
    let (mut folders, files): (Vec<_>, Vec<_>) = others.into_iter().partition(|path| path.is_dir());
    if folder.join("in").is_dir() {
        folders.retain(|path| !path.ends_with("in") && !path.ends_with("out"));
    }
    let (mut budget, sources) =
        (MOST_FOLDERS, Vec::from_iter(files.iter().filter(|it| is_source(it))));
    folders.retain(|path| holds_data(path, &sources, MOST_LEVELS, &mut budget));
    let mut unused = [data_among(&files), folders].concat();
    unused.sort_by(|a, b| alphanumeric_sort::compare_path(a, b));
    unused
}

/// The `files` of one folder whose names, or whose folder's name, say input or answer.
fn data_among(files: &[PathBuf]) -> Vec<PathBuf> {
    let in_its_folder = |path: &PathBuf| {
        format!("{}/{}", file_name(path.parent().unwrap_or(path)), file_name(path))
    };
    let names: Vec<String> = files.iter().map(in_its_folder).collect();
    let (pairs, unpaired) = pairing::pair(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let paired = pairs.iter().flat_map(|pair| [pair.input, pair.answer]);
    // A lone `out.txt` is more likely what a program printed.
    let halves = unpaired
        .into_iter()
        .filter(|(_, why)| matches!(why, Unpaired::NoAnswer | Unpaired::Ambiguous));
    paired.chain(halves.map(|(index, _)| index)).map(|index| files[index].clone()).collect()
}

/// Beside `sources`, a folder is another solution's if it is named after one or holds one.
fn holds_data(folder: &Path, sources: &[&PathBuf], levels: usize, budget: &mut usize) -> bool {
    let is_claimed = sources.iter().any(|source| source.file_stem() == folder.file_name());
    // Cargo marks its build folder as a cache.
    if levels == 0 || *budget == 0 || is_claimed || folder.join("CACHEDIR.TAG").exists() {
        return false;
    }
    *budget -= 1;
    let (folders, files): (Vec<_>, Vec<_>) =
        entries(folder).unwrap_or_default().into_iter().partition(|path| path.is_dir());
    (sources.is_empty() || !files.iter().any(is_source))
        && (!data_among(&files).is_empty()
            || folders.iter().any(|below| holds_data(below, sources, levels - 1, budget)))
}
