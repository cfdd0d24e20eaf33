//! Holds a file to the judge's version of Rust, where that is older than the compiler at hand.

mod impls;
mod syntax;

use super::compiler::{Compiler, SHOWN_ERRORS, Said};
use super::crates::Origin;
use super::drafter::Drafter;
use super::error::{BundleError, Result};
use super::layout::Draft;
use super::request::CargoBuild;
use crate::project::cargo_json::diagnostic::Diagnostic;
use std::ops::Range;
use std::path::Path;
use syntax::Survey;

const LINT: &str = "clippy::incompatible_msrv";
/// The first Clippy that has the lint.
const FIRST_CLIPPY: u32 = 78;
/// How many characters of a line are shown.
const LONGEST_QUOTE: usize = 120;

#[derive(PartialEq)]
pub enum OnJudgesRust {
    /// The compiler of the check is no newer than the judge's.
    NoNewer,
    /// rustup has the judge's version, which is this one, and it compiles the file.
    Compiles(String),
    /// Clippy, `impls` and `syntax` find nothing too new, which is no proof.
    Linted,
    NotChecked,
}

/// For a draft that has compiled.
pub fn check(drafter: &Drafter, draft: &Draft) -> Result<OnJudgesRust> {
    let (request, judge) = (drafter.build.request, drafter.judge());
    if request.compiler.minor <= judge.rust {
        return Ok(OnJudgesRust::NoNewer);
    }
    (request.on_progress)(&format!("checking the bundle for Rust 1.{}", judge.rust));
    let (diagnostics, passed) = match with_judges_compiler(drafter, draft)? {
        Some((said, version)) => (said.errors().collect(), OnJudgesRust::Compiles(version)),
        None => match with_clippy(drafter, draft)? {
            Some(lints) => (lints, OnJudgesRust::Linted),
            None => (Vec::new(), OnJudgesRust::NotChecked),
        },
    };
    let mut found: Vec<_> = diagnostics.iter().map(|it| reason(drafter, draft, it)).collect();
    // "Aborting due to 2 errors" has no place.
    if found.iter().any(|(range, _)| !range.is_empty()) {
        found.retain(|(range, _)| !range.is_empty());
    }
    if !matches!(passed, OnJudgesRust::Compiles(_)) {
        let Survey { too_new, trait_methods, .. } = Survey::of(&draft.text, judge)?;
        // Where this Rust has a new method, the judge's finds the user's own of that name.
        for (name, at) in trait_methods {
            let owner = draft.owner_at(at).map(|owner| drafter.crates[owner].origin);
            if owner != Some(Origin::ThirdParty) {
                found.retain(|(range, _)| !is_a_call_of(&name, &draft.text[range.clone()]));
            }
        }
        found.extend(too_new);
        found.extend(newer_impls(drafter, draft)?);
    }
    if found.is_empty() {
        return Ok(passed);
    }
    found.sort_by_key(|(range, _)| range.start);
    found.dedup();
    let errors: String =
        found.iter().take(SHOWN_ERRORS).map(|it| quote(drafter, draft, it)).collect();
    Err(BundleError::Refused(format!(
        "{} has Rust 1.{}, which is too old for this code: do without the following\n{}",
        judge.name,
        judge.rust,
        errors.trim_end()
    )))
}

/// Clippy marks `name(…)` after a dot, and otherwise a path.
fn is_a_call_of(method: &str, code: &str) -> bool {
    code.split('(').next().unwrap_or_default().split("::").any(|word| word == method)
}

/// The piece of the draft that a message is about, and why it will not do.
fn reason(drafter: &Drafter, draft: &Draft, said: &Diagnostic) -> (Range<usize>, String) {
    let mut spans = said.spans.iter().filter(|span| span.is_primary);
    let range = spans.find_map(|span| drafter.range_of(span, draft)).unwrap_or_default();
    let reason = match said.message.split_once("but this item ") {
        Some((_, age)) => {
            format!("`{}` {}", first_line(&draft.text[range.clone()]), age.replace('`', ""))
        }
        None => said.message.clone(),
    };
    (range, reason)
}

/// The reason, with the line as the user knows it.
fn quote(drafter: &Drafter, draft: &Draft, (range, reason): &(Range<usize>, String)) -> String {
    let Some(owner) = draft.owner_at(range.start).filter(|_| !range.is_empty()) else {
        return format!("{reason}\n");
    };
    let start = draft.text[..range.start].rfind('\n').map_or(0, |end| end + 1);
    let (line, piece) = (first_line(&draft.text[start..]), first_line(&draft.text[range.clone()]));
    let place = drafter.crates[owner].place_of(line, piece);
    format!("{place}: {reason}\n    {line:.LONGEST_QUOTE$}\n")
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim()
}

/// What it says and its version, if rustup has it and it can build the crates that the file imports.
fn with_judges_compiler(drafter: &Drafter, draft: &Draft) -> Result<Option<(Said, String)>> {
    let request = drafter.build.request;
    let Some(compiler) = Compiler::of_the_judge(request.source) else { return Ok(None) };
    let build = CargoBuild::new(request, &compiler);
    let Ok(mut rustc) = drafter.compile_with(compiler.command(request.source), &build, draft)
    else {
        return Ok(None);
    };
    let said = Said::by(rustc.arg("--emit=metadata"))?;
    let has_answered = said.succeeded || said.errors().next().is_some();
    Ok(has_answered.then(|| (said, compiler.version.clone())))
}

/// Nothing if the compiler writes no MIR, or spells it in another way.
fn newer_impls(drafter: &Drafter, draft: &Draft) -> Result<Vec<(Range<usize>, String)>> {
    let mut rustc = drafter.rustc(draft)?;
    Said::by(rustc.args(impls::MIR_FLAGS).env("RUSTC_BOOTSTRAP", "1"))?;
    let [mir, program] = ["main.mir", "main.rs"]
        .map(|name| std::fs::read_to_string(drafter.folder.path().join(name)).unwrap_or_default());
    let found = impls::newer_than(drafter.judge().rust, &mir, &program).into_iter();
    Ok(found
        .filter_map(|(range, reason)| Some((drafter.in_draft(range, draft)?, reason)))
        .collect())
}

/// What is too new, if the compiler's Clippy is installed.
fn with_clippy(drafter: &Drafter, draft: &Draft) -> Result<Option<Vec<Diagnostic>>> {
    let CargoBuild { request, compiler, .. } = drafter.build;
    if compiler.minor < FIRST_CLIPPY {
        return Ok(None);
    }
    let folder = drafter.folder.path();
    std::fs::write(folder.join("clippy.toml"), format!("msrv = '1.{}'", drafter.judge().rust))?;
    let rustc = compiler.chosen.as_deref().unwrap_or(Path::new("rustc"));
    let clippy = request.source.command(rustc.with_file_name("clippy-driver"));
    let mut clippy = drafter.compile_with(clippy, drafter.build, draft)?;
    clippy.env("CLIPPY_CONF_DIR", folder).env_remove("CLIPPY_ARGS");
    // Only this lint counts, and it counts in the libraries too, which allow all warnings.
    clippy.args(["--emit=metadata", "--cap-lints=allow", "--force-warn", LINT]);
    let said = Said::by(&mut clippy).ok().filter(|said| said.succeeded);
    Ok(said.map(|said| said.diagnostics().filter(|it| it.is_lint(LINT)).collect()))
}
