//! cargo-compete's `testcases/NAME.yml`, as the crate snowchains_core 0.13 defines it. A field that
//! cannot be obeyed is refused by its name.

mod pattern;
mod rule;

use super::pairing::case_name;
use super::{Case, Settings, folder};
use crate::base::files::Scratch;
use crate::base::limits::parse_time;
use crate::base::text::short_path;
use crate::judging::check::Checker;
use crate::process::Program;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_norway::Value;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const LARGEST: u64 = 64 << 20;
const SYSTEM_CASES: &str = "SystemTestCases";

/// What a suite says about how all its cases are judged.
pub struct SuiteSettings {
    pub time_limit: Option<Duration>,
    pub checker: Option<Checker>,
    pub checker_cmd: Option<Program>,
    pub interactive: bool,
}

#[derive(Deserialize, PartialEq)]
enum Kind {
    Batch,
    Interactive,
    Unsubmittable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    r#type: Kind,
    timelimit: Option<String>,
    r#match: Option<Value>,
    cases: Option<Vec<Written>>,
    extend: Option<Vec<Extension>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Option<String>,
    r#in: String,
    /// Without it the case is only run, unless a checker program judges it.
    out: Option<String>,
    timelimit: Option<String>,
    r#match: Option<Value>,
}

/// More cases, in files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Extension {
    r#type: ExtensionKind,
    path: Option<PathBuf>,
    r#in: Option<String>,
    out: Option<String>,
    timelimit: Option<String>,
    r#match: Option<Value>,
    problem: Option<String>,
}

#[derive(Deserialize, PartialEq)]
enum ExtensionKind {
    Text,
    SystemTestCases,
}

/// Reads the suite at `path` and hands it to `take`, whose errors name the file too.
fn read<T>(path: &Path, take: impl FnOnce(Document) -> Result<T>) -> Result<T> {
    let read = || {
        ensure!(path.metadata()?.len() <= LARGEST, "it is over {} MiB", LARGEST >> 20);
        let text = fs::read_to_string(path)?;
        take(serde_norway::from_str(text.trim_start_matches('\u{feff}'))?)
    };
    read().with_context(|| {
        format!("cannot read {} as cargo-compete's cases", short_path(path).display())
    })
}

fn settings(suite: &Path, timelimit: Option<String>, rule: Option<Value>) -> Result<Settings> {
    let time_limit = timelimit.as_deref().map(parse_time).transpose().context("`timelimit`")?;
    let rule = rule.map(|rule| rule::read(rule, suite)).transpose().context("`match`")?;
    Ok(Settings { time_limit, ..rule.unwrap_or_default() })
}

impl SuiteSettings {
    pub fn read(path: &Path) -> Result<Self> {
        read(path, |Document { r#type, timelimit, r#match, .. }| {
            let Settings { time_limit, checker, checker_program: checker_cmd, .. } =
                settings(path, timelimit, r#match)?;
            Ok(Self { time_limit, checker, checker_cmd, interactive: r#type == Kind::Interactive })
        })
    }
}

/// Those written in the suite at `path`, those that it points to, and those in its own folder.
pub(super) fn cases(path: &Path) -> Result<Vec<Case>> {
    let mut cases = read(path, |Document { cases: written, extend, .. }| {
        let mut cases = extract(path, written.unwrap_or_default())?;
        for extension in extend.unwrap_or_default() {
            cases.extend(extension.cases(path).context("in `extend`")?);
        }
        Ok(cases)
    })?;
    let files = |case: &Case| [case.inputs.clone(), case.answers.clone()].concat();
    let taken: HashSet<PathBuf> = cases.iter().flat_map(files).collect();
    let is_new = |case: &Case| !files(case).iter().any(|file| taken.contains(file));
    cases.extend(folder::cases(&super::folder(path))?.into_iter().filter(is_new));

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
fn extract(suite: &Path, written: Vec<Written>) -> Result<Vec<Case>> {
    let scratch = Arc::new(Scratch::new()?);
    let extract = |(index, Written { name, r#in, out, timelimit, r#match }): (usize, Written)| {
        let file = |extension: &str, content: &str| {
            let path = scratch.path().join(format!("{}.{extension}", index + 1));
            fs::write(&path, content).map(|()| vec![path]).context("cannot make a temporary file")
        };
        let name = case_name(&[name.unwrap_or_else(|| (index + 1).to_string())]);
        Ok(Case {
            inputs: file("in", &r#in)?,
            answers: out.map_or(Ok(Vec::new()), |answer| file("out", &answer))?,
            answer_is_optional: true,
            settings: settings(suite, timelimit, r#match)
                .with_context(|| format!("case {name}"))?,
            extracted: Some(scratch.clone()),
            name,
            ..Case::default()
        })
    };
    written.into_iter().enumerate().map(extract).collect()
}

impl Extension {
    fn cases(self, suite: &Path) -> Result<Vec<Case>> {
        if self.r#type == ExtensionKind::SystemTestCases {
            let fault = format!(
                "`{SYSTEM_CASES}` is not run: cargo-compete keeps the tests of {} in your cache \
                 folder, under cargo-compete/system-test-cases. Give their folder to --dir, or as \
                 the `path` of a `Text` entry in its place",
                self.problem.as_deref().unwrap_or("this problem")
            );
            let name = SYSTEM_CASES.to_owned();
            return Ok(vec![Case { name, fault: Some(fault), ..Case::default() }]);
        }
        let base = suite.with_file_name("").join(self.path.context("`path` is missing")?);
        let patterns =
            [self.r#in.context("`in` is missing")?, self.out.context("`out` is missing")?];
        let settings = settings(suite, self.timelimit, self.r#match)?;
        // Git keeps no empty folder, such as the one that cargo-compete makes for a new task.
        ensure!(
            base.is_dir() || base == super::folder(suite),
            "the `path` {} is not a folder",
            short_path(&base).display()
        );
        let mut cases: BTreeMap<String, Case> = BTreeMap::new();
        for (pattern, is_input) in patterns.iter().zip([true, false]) {
            for path in pattern::matching(&base, pattern)? {
                let case = cases.entry(folder::file_name(&path.with_extension(""))).or_default();
                if is_input { case.inputs.push(path) } else { case.answers.push(path) }
            }
        }
        let whole = |(name, case)| Case {
            name,
            answer_is_optional: true,
            settings: settings.clone(),
            ..case
        };
        Ok(cases.into_iter().map(whole).collect())
    }
}
