//! Where a solution's cases are.
//!
//! A file gets the cases of every place that is named after it. In a folder that solutions share, it
//! gets all that are not named after another solution.

use super::sharing::{CasePlace, CaseSearch, cases_in, has_input};
use crate::base::paths::stem;
use crate::base::text::{shell_word, short_path};
use crate::judging::cases::{self, Case};
use crate::project::manifest::Manifest;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FOLDER_NAMES: [&str; 3] = ["testcases", "test", "tests"];

#[derive(Clone)]
pub struct CaseFolder {
    /// The first place with cases: a folder, or a cargo-compete suite. It may not exist.
    pub path: PathBuf,
    home: PathBuf,
    places: Vec<CasePlace>,
    /// For a file, whose places were looked for.
    search: Option<CaseSearch>,
}

/// Where the cases of a lone file go, unless it has a folder of its own already.
pub fn case_home(file: &Path) -> PathBuf {
    file.with_file_name(FOLDER_NAMES[0]).join(stem(file))
}

impl CaseFolder {
    pub fn at(path: &Path) -> Self {
        let places = vec![CasePlace { path: path.to_owned(), only: None }];
        Self { path: path.to_owned(), home: path.to_owned(), places, search: None }
    }

    /// The cases of `file`. `package` is its package's folder and its name there.
    pub(super) fn near(file: &Path, package: Option<(&Path, &str)>) -> Result<Self> {
        let file = std::path::absolute(file)?;
        let (own, shared) = candidates(&file, package);
        let mut places: Vec<CasePlace> = Vec::new();
        let mut has_its_own = false;
        for path in &own {
            let is_in_a_suite = places.iter().any(|place| cases::folder(&place.path) == *path);
            let found = if is_in_a_suite { Vec::new() } else { cases_in(path)? };
            if cases::is_suite(path) || found.iter().any(has_input) {
                has_its_own |= cases::is_suite(path) || !found.iter().all(was_found_by_stress);
                places.push(CasePlace { path: path.clone(), only: None });
            }
        }
        let home = places.first().map(|place| place.path.clone());
        let home = home.unwrap_or_else(|| match package {
            Some((base, alias)) => base.join(FOLDER_NAMES[0]).join(alias),
            None => case_home(&file),
        });
        let tried = [own, shared.clone()].concat();
        let mut search = CaseSearch { stem: stem(&file), tried, ..CaseSearch::default() };
        places.extend(search.share(&file, &shared, has_its_own)?);
        let path = places.first().map_or(&home, |place| &place.path).clone();
        Ok(Self { path, home, places, search: Some(search) })
    }

    /// Where new cases go.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Was it looked for in vain?
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn find(&self) -> Result<Vec<Case>> {
        let (mut all, mut names) = (Vec::new(), BTreeSet::new());
        for CasePlace { path, only } in &self.places {
            let mut found = cases::find(path)?;
            found.retain(|case| only.as_ref().is_none_or(|only| only.contains(&case.name)));
            for mut case in found {
                while !names.insert(case.name.clone()) {
                    let folder = path.file_name().unwrap_or_default().display();
                    case.name = format!("{folder}/{}", case.name);
                }
                all.push(case);
            }
        }
        Ok(all)
    }

    /// What the cases themselves say of limits and checker.
    pub fn manifest(&self) -> Result<Manifest> {
        if !cases::is_suite(&self.path) {
            return Ok(Manifest::default());
        }
        let cases::SuiteSettings { time_limit, checker, checker_cmd, interactive } =
            cases::SuiteSettings::read(&self.path)?;
        let interactive = interactive.then_some(true);
        Ok(Manifest { time_limit, checker, checker_cmd, interactive, ..Manifest::default() })
    }

    /// Wherever a case may turn up.
    pub fn places(&self) -> impl Iterator<Item = PathBuf> {
        self.search.iter().flat_map(|search| &search.tried).chain([&self.path]).cloned()
    }

    /// Which cases were taken, as `from test/`, if the user did not name them.
    pub fn origin(&self) -> Option<String> {
        let CaseSearch { is_shared, doubtful, .. } = self.search.as_ref()?;
        let mut origin = format!("from {}", listed(self.places.iter().map(|place| &place.path)));
        if *is_shared {
            origin += ", but for those of other solutions";
        }
        if let [first, others @ ..] = &doubtful[..] {
            let more = (!others.is_empty()).then(|| format!(" and {} more", others.len()));
            origin += &format!("; not run: {}{}", listed([first]), more.unwrap_or_default());
        }
        Some(origin)
    }

    /// What to tell a user who has no cases.
    pub fn advice(&self) -> String {
        match &self.search {
            Some(CaseSearch { stem, tried, .. }) => format!(
                "put {stem}1.in and {stem}1.out beside the file, or name a folder with --dir; looked in {}",
                listed(tried)
            ),
            None => {
                format!("put CASE.in and CASE.out directly in {}", short_path(&self.path).display())
            }
        }
    }
}

/// Saving such a case must not change which others are run.
fn was_found_by_stress(case: &Case) -> bool {
    ["stress", "slowest"].contains(&case.name.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// The places that are named after `file`, and then those that it may share, its folder first.
fn candidates(file: &Path, package: Option<(&Path, &str)>) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (folder, name) = (file.with_file_name(""), stem(file));
    let named = |base: &Path, name: &str| FOLDER_NAMES.map(|tests| base.join(tests).join(name));
    let (mut own, mut shared) = (Vec::new(), vec![folder.clone()]);
    shared.extend(["test", "tests"].map(|tests| folder.join(tests)));
    if let Some((base, alias)) = package {
        let suite = |extension| base.join(FOLDER_NAMES[0]).join(format!("{alias}.{extension}"));
        own.extend(["yml", "yaml"].map(suite));
        own.extend(named(base, alias).into_iter().chain(named(base, &name)));
        shared.extend(["test", "tests"].map(|tests| base.join(tests)));
    }
    own.extend([folder.join(&name)].into_iter().chain(named(&folder, &name)));
    let mut seen = BTreeSet::new();
    own.retain(|path| seen.insert(path.clone()));
    shared.retain(|path| seen.insert(path.clone()));
    (own, shared)
}

fn listed<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let shown = |path: &PathBuf| match *path == here {
        true => "this folder".to_owned(),
        false => shell_word(short_path(path)),
    };
    paths.into_iter().map(shown).collect::<Vec<_>>().join(", ")
}
