//! cargo-compete's `testcases/NAME.yml`.

use super::pairing::case_name;
use super::{Case, folder};
use crate::base::files::Scratch;
use crate::base::limits::parse_time;
use crate::base::text::short_path;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_norway::Value;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use wildmatch::WildMatch;

const LARGEST: u64 = 64 << 20;
const USUAL_PATTERNS: (&str, &str) = ("/in/*.txt", "/out/*.txt");

/// What a suite says about how its cases are judged.
pub struct SuiteSettings {
    pub time_limit: Option<Duration>,
    /// As `--checker` takes it. None for cargo-compete's usual rule, which is the judge's.
    pub checker: Option<String>,
    pub interactive: bool,
}

#[derive(Deserialize)]
struct Document {
    r#type: String,
    timelimit: Option<String>,
    #[serde(default)]
    r#match: Value,
    cases: Option<Vec<Written>>,
    extend: Option<Vec<Extension>>,
}

#[derive(Deserialize)]
struct Written {
    name: Option<String>,
    r#in: String,
    /// Without it the case is only run.
    out: Option<String>,
}

/// More cases, in files. Other kinds, which cargo-compete would download, have no path.
#[derive(Deserialize)]
struct Extension {
    path: Option<PathBuf>,
    r#in: Option<String>,
    out: Option<String>,
}

impl Document {
    fn read(path: &Path) -> Result<Self> {
        let read = || {
            ensure!(path.metadata()?.len() <= LARGEST, "it is over {} MiB", LARGEST >> 20);
            let text = fs::read_to_string(path)?;
            Ok(serde_norway::from_str(text.trim_start_matches('\u{feff}'))?)
        };
        read().with_context(|| {
            format!("cannot read {} as cargo-compete's cases", short_path(path).display())
        })
    }
}

impl SuiteSettings {
    pub fn read(path: &Path) -> Result<Self> {
        let Document { r#type, timelimit, r#match, .. } = Document::read(path)?;
        let time_limit = timelimit.as_deref().map(parse_time).transpose();
        let time_limit =
            time_limit.with_context(|| format!("in {}", short_path(path).display()))?;
        // A rule with settings is written `Float: {…}`, or by newer libraries `!Float {…}`.
        let float = r#match.get("Float").unwrap_or(&r#match);
        let errors = ["relative_error", "absolute_error"].map(|key| float.get(key)?.as_f64());
        let checker = match r#match.as_str() {
            Some("Exact") => Some("exact".to_owned()),
            Some("SplitWhitespace") => Some("tokens".to_owned()),
            _ => {
                errors.into_iter().flatten().reduce(f64::max).map(|most| format!("float:{most:e}"))
            }
        };
        Ok(Self { time_limit, checker, interactive: r#type == "Interactive" })
    }
}

/// Those written in the suite at `path`, those that it points to, and those in its own folder.
pub(super) fn cases(path: &Path) -> Result<Vec<Case>> {
    let Document { cases: written, extend, .. } = Document::read(path)?;
    let mut cases = extract(written.unwrap_or_default())?;
    let mut folders = vec![super::folder(path)];
    for Extension { path: base, r#in, out } in extend.unwrap_or_default() {
        let (Some(base), Some(patterns)) = (base, r#in.as_deref().zip(out.as_deref())) else {
            continue;
        };
        let base = path.with_file_name("").join(base);
        if patterns != USUAL_PATTERNS {
            cases.extend(matching(&base, patterns)?);
        } else if !folders.contains(&base) {
            folders.push(base);
        }
    }
    let matched: HashSet<PathBuf> = cases.iter().flat_map(|case| case.inputs.clone()).collect();
    for folder in folders {
        let is_new = |case: &Case| !case.inputs.iter().any(|input| matched.contains(input));
        cases.extend(folder::cases(&folder)?.into_iter().filter(is_new));
    }

    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for case in &mut cases {
        let count = uses.entry(case.name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            case.name = format!("{}#{count}", case.name);
        }
    }
    Ok(cases)
}

/// A program reads a case from a file, so each gets temporary ones.
fn extract(written: Vec<Written>) -> Result<Vec<Case>> {
    let scratch = Arc::new(Scratch::new()?);
    let extract = |(index, Written { name, r#in, out }): (usize, Written)| {
        let file = |extension: &str, content: &str| {
            let path = scratch.path().join(format!("{}.{extension}", index + 1));
            fs::write(&path, content).map(|()| vec![path]).context("cannot make a temporary file")
        };
        Ok(Case {
            name: case_name(&[name.unwrap_or_else(|| (index + 1).to_string())]),
            inputs: file("in", &r#in)?,
            answers: out.map_or_else(|| file("any", ""), |answer| file("out", &answer))?,
            extracted: Some(scratch.clone()),
        })
    };
    written.into_iter().enumerate().map(extract).collect()
}

/// The files below `base` that fit two patterns such as `/data/*.in`, paired by their stems.
fn matching(base: &Path, (inputs, answers): (&str, &str)) -> Result<Vec<Case>> {
    let mut cases: BTreeMap<String, Case> = BTreeMap::new();
    for (pattern, is_input) in [(inputs, true), (answers, false)] {
        let (inner, file) = pattern.rsplit_once('/').unwrap_or(("", pattern));
        ensure!(
            !inner.contains(['*', '?']) && !pattern.contains(['[', '{']),
            "the suite's pattern {pattern:?} is not understood: only a file's name may hold * or ?"
        );
        let file = WildMatch::new(file);
        for path in folder::entries(&base.join(inner.trim_start_matches('/')))? {
            if file.matches(&folder::file_name(&path)) {
                let case = cases.entry(folder::file_name(&path.with_extension(""))).or_default();
                if is_input { case.inputs.push(path) } else { case.answers.push(path) }
            }
        }
    }
    Ok(cases.into_iter().map(|(name, case)| Case { name, ..case }).collect())
}
