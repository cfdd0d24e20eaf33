//! Which cases of a folder that several solutions share are one solution's.

use super::neighbours;
use crate::base::paths::stem;
use crate::judging::cases::{self, Case};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct CasePlace {
    pub path: PathBuf,
    /// In a shared folder, the names of this solution's cases.
    pub only: Option<BTreeSet<String>>,
}

#[derive(Clone, Default)]
pub struct CaseSearch {
    pub stem: String,
    pub tried: Vec<PathBuf>,
    /// Were cases left to another solution?
    pub is_shared: bool,
    /// Cases that no other solution has, and that are not run either.
    pub doubtful: Vec<PathBuf>,
}

/// The longest of `stems` that `case` is named after, as `a`, `a1` and `a-big` are after `a`.
fn owner<'a>(case: &str, stems: &'a BTreeSet<String>) -> Option<&'a String> {
    let case = case.to_lowercase();
    let ends = case.rmatch_indices(|c: char| !c.is_alphabetic()).map(|(end, _)| end);
    [case.len()].into_iter().chain(ends).find_map(|end| stems.get(&case[..end]))
}

pub fn has_input(case: &Case) -> bool {
    case.input().is_ok()
}

fn is_whole(case: &Case) -> bool {
    has_input(case) && !case.lacks_answer()
}

pub fn cases_in(folder: &Path) -> Result<Vec<Case>> {
    // A program that was compiled by hand has the name of its folder of cases.
    if folder.is_dir() { cases::find(folder) } else { Ok(Vec::new()) }
}

impl CaseSearch {
    /// This solution's part of each of the `shared` folders.
    pub fn share(
        &mut self,
        file: &Path,
        shared: &[PathBuf],
        has_its_own: bool,
    ) -> Result<Vec<CasePlace>> {
        let me = self.stem.to_lowercase();
        let mut neighbours = neighbours::sources_in(&file.with_file_name(""));
        if neighbours.len() > 1 {
            let modules = super::imports::files(file);
            // An empty file is a solution that is yet to be written.
            let is_empty =
                |path: &Path| std::fs::read(path).is_ok_and(|it| it.trim_ascii().is_empty());
            let is_solution = |path: &Path| neighbours::can_start(path) || is_empty(path);
            neighbours.retain(|path| !modules.contains(path) && is_solution(path));
        }
        let stems = neighbours.iter().map(|path| stem(path).to_lowercase());
        let stems: BTreeSet<String> = stems.chain([me.clone()]).collect();
        let is_mine = |case: &Case| owner(&case.name, &stems) == Some(&me);

        let mut folders: Vec<(&PathBuf, Vec<Case>)> = Vec::new();
        for path in shared {
            let mut found = cases_in(path)?;
            // `a.out` or `my.out` alone is a program or its output, but `a2.out` has lost its input.
            found.retain(|case| has_input(case) || case.name.ends_with(char::is_numeric));
            let count = found.len();
            found.retain(|case| owner(&case.name, &stems).is_none_or(|owner| *owner == me));
            self.is_shared |= found.len() < count;
            folders.push((path, found));
        }
        let whole = || folders.iter().flat_map(|(_, found)| found).filter(|case| is_whole(case));
        let has_any = has_its_own || whole().next().is_some();
        // `oj download` fills `test` for one problem and does not say for which.
        let may_be_anothers = stems.len() > 1 && (has_its_own || whole().any(is_mine));

        let mut places = Vec::new();
        for (index, (path, found)) in folders.iter().enumerate() {
            let counts = found.iter().any(if has_any { is_whole } else { has_input });
            let is_run = |case: &&Case| counts && (index == 0 || !may_be_anothers || is_mine(case));
            let (run, left): (Vec<&Case>, Vec<&Case>) = found.iter().partition(is_run);
            self.doubtful.extend(left.iter().filter_map(|case| Some(case.input().ok()?.into())));
            let only: BTreeSet<String> = run.iter().map(|case| case.name.clone()).collect();
            if !only.is_empty() {
                places.push(CasePlace { path: path.to_path_buf(), only: Some(only) });
            }
        }
        Ok(places)
    }
}
