//! Where a solution's cases are.

use crate::base::text::{shell_word, short_path};
use crate::judging::cases::{self, Case};
use crate::project::manifest::Manifest;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct CaseFolder {
    /// A folder, or a cargo-compete suite. It may not exist.
    pub path: PathBuf,
    /// In a folder that several solutions share, this one's name, with which its cases start.
    prefix: Option<String>,
    /// The places that were tried for a file, in order.
    tried: Vec<PathBuf>,
}

/// Is `case` named after `stem`, as `a`, `a1` and `a-big` are after `a`?
fn is_named_after(case: &str, stem: &str) -> bool {
    let ends_in_digit = stem.ends_with(|c: char| c.is_ascii_digit());
    let goes_on = |c: char| c.is_alphabetic() || (ends_in_digit && c.is_ascii_digit());
    case.to_lowercase()
        .strip_prefix(&stem.to_lowercase())
        .is_some_and(|rest| !rest.starts_with(goes_on))
}

fn stems_of_rust_files(folder: &Path) -> Vec<String> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| super::is_rust_file(path)).map(|path| stem(&path)).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

impl CaseFolder {
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), prefix: None, tried: Vec::new() }
    }

    /// The first place with cases for `file`. `package` is its package's folder and its name there.
    pub(super) fn near(file: &Path, package: Option<(&Path, &str)>) -> Result<Self> {
        let file = std::path::absolute(file)?;
        let (folder, name) = (file.with_file_name(""), stem(&file));
        let own = |base: &Path, name: &str| {
            ["testcases", "test", "tests"].map(|tests| base.join(tests).join(name))
        };
        let mut tried: Vec<PathBuf> = Vec::new();
        if let Some((base, alias)) = package {
            tried.push(base.join("testcases").join(format!("{alias}.yml")));
            tried.extend(own(base, alias));
            tried.extend(own(base, &name));
        }
        tried.push(folder.join(&name));
        tried.extend(own(&folder, &name));
        let first_shared = tried.len();
        tried.extend([folder.clone(), folder.join("test"), folder.join("tests")]);
        tried.extend(
            package.into_iter().flat_map(|(base, _)| [base.join("test"), base.join("tests")]),
        );

        let others = stems_of_rust_files(&folder);
        for (index, path) in tried.iter().enumerate() {
            if cases::is_suite(path) {
                return Ok(Self { path: path.clone(), prefix: None, tried });
            }
            let found = if path.is_dir() { cases::find(path)? } else { Vec::new() };
            let claims = |stem: &String| found.iter().any(|case| is_named_after(&case.name, stem));
            let is_shared = index >= first_shared && others.iter().any(claims);
            if found.iter().any(|case| case.input().is_ok()) && (!is_shared || claims(&name)) {
                return Ok(Self { path: path.clone(), prefix: is_shared.then_some(name), tried });
            }
        }
        Ok(Self { path: folder.join(&name), prefix: Some(name), tried })
    }

    pub fn find(&self) -> Result<Vec<Case>> {
        // A program that was compiled by hand has the name of its folder of cases.
        if self.prefix.is_some() && !self.path.is_dir() {
            return Ok(Vec::new());
        }
        let mut found = cases::find(&self.path)?;
        found.retain(|case| self.prefix.as_ref().is_none_or(|own| is_named_after(&case.name, own)));
        Ok(found)
    }

    /// What the cases themselves say of limits and checker.
    pub(super) fn manifest(&self) -> Result<Manifest> {
        if cases::is_suite(&self.path) {
            let cases::SuiteSettings { time_limit, checker, interactive } =
                cases::SuiteSettings::read(&self.path)?;
            let checker = checker.map(|rule| rule.parse()).transpose()?;
            let interactive = interactive.then_some(true);
            return Ok(Manifest { time_limit, checker, interactive, ..Manifest::default() });
        }
        Ok(Manifest::default())
    }

    /// Wherever a case may turn up.
    pub fn places(&self) -> impl Iterator<Item = PathBuf> {
        self.tried.iter().chain([&self.path]).cloned()
    }

    /// Which cases were taken, as `from test/`, if the user did not name them.
    pub fn origin(&self) -> Option<String> {
        let is_here = std::env::current_dir().is_ok_and(|here| here == self.path);
        let place = if is_here { "this folder".into() } else { shell_word(short_path(&self.path)) };
        let only =
            self.prefix.as_ref().map(|own| format!(", only those named after {}", shell_word(own)));
        self.was_guessed().then(|| format!("from {place}{}", only.unwrap_or_default()))
    }

    /// Was it looked for, rather than given?
    fn was_guessed(&self) -> bool {
        !self.tried.is_empty()
    }

    /// What to tell a user who has no cases.
    pub fn advice(&self) -> String {
        if !self.was_guessed() {
            return format!(
                "put CASE.in and CASE.out directly in {}",
                short_path(&self.path).display()
            );
        }
        let mut places: Vec<String> = Vec::new();
        for place in self.tried.iter().map(|place| shell_word(short_path(place))) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let name = self.prefix.as_deref().unwrap_or("CASE");
        format!(
            "put {name}.in and {name}.out beside the file, or name a folder with --dir; looked in {}",
            places.join(", ")
        )
    }
}
