//! Why a source gave no program.

use super::source::Source;
use crate::base::text::{flag, short_path};
use crate::project::cargo_json::diagnostic::Diagnostic;
use crate::project::profile::OfferedCrate;
use std::fmt;

#[derive(Clone, Debug)]
pub enum CompileError {
    /// rustc refused the source or one of its libraries.
    Code {
        errors: Vec<Diagnostic>,
        /// What to do about crates that are named and missing, a line each.
        advice: Vec<String>,
    },
    /// A tool's own words: Cargo's when a download fails, or those of another language's compiler.
    Cargo(String),
}

impl CompileError {
    /// rustc's `errors`, or without any, what was `said`.
    pub(super) fn of(source: &Source, errors: Vec<Diagnostic>, said: String) -> Self {
        if errors.is_empty() {
            return Self::Cargo(said);
        }
        Self::Code { advice: advice(source, &errors), errors }
    }
}

/// What to do about the crates that `errors` find missing, a line each.
pub fn advice(source: &Source, errors: &[Diagnostic]) -> Vec<String> {
    let advise = if source.package.home.is_some() { advise_package } else { advise_lone_file };
    let mut advice: Vec<String> = Vec::new();
    for line in errors.iter().filter_map(|error| advise(source, error)) {
        if !advice.contains(&line) {
            advice.push(line);
        }
    }
    advice
}

/// The crate at the start of the path that an error of name resolution quotes.
fn unresolved_crate(error: &Diagnostic) -> Option<&str> {
    let code = error.code.as_ref()?.code.as_str();
    ["E0432", "E0433", "E0463"].contains(&code).then_some(())?;
    error.message.split('`').nth(1)?.split("::").next()
}

fn advise_lone_file(source: &Source, error: &Diagnostic) -> Option<String> {
    let name = unresolved_crate(error).filter(|name| source.judge.crate_for(name).is_none())?;
    // In an expression it is most often `io::` or `cmp::` without its `use`.
    let is_import = error.code.as_ref()?.code != "E0433";
    let mut labels = error.spans.iter().filter_map(|span| span.label.as_ref());
    (is_import && labels.any(|label| label.contains(" crate"))).then(|| format!(
        "a lone file gets the crates that its judge or AtCoder has; if `{name}` is another crate, add its folder to `libraries` in judge.toml, or move the file into a Cargo package that depends on it"
    ))
}

fn advise_package(source: &Source, error: &Diagnostic) -> Option<String> {
    let known @ OfferedCrate { name, features, behind_features, .. } =
        source.judge.crate_for(unresolved_crate(error)?)?;
    let (package, manifest) = source.package.home.as_ref()?;
    // A crate that is there can still lack the feature that holds what the code imports.
    let lacks_feature = behind_features.iter().any(|name| error.message.contains(name));
    if source.package.dependency(name).is_some() && !lacks_feature {
        return None;
    }
    let here = std::env::current_dir().ok()?;
    let place = match source.package.root.as_ref().is_some_and(|root| here.starts_with(root)) {
        true => format!(" -p {package}"),
        false => flag("manifest-path", short_path(manifest)),
    };
    let features: String = features.iter().map(|feature| flag("features", feature)).collect();
    Some(format!(
        "{package} lacks {name}; add it with: cargo add{place} {name}@{}{features}",
        known.requirement()
    ))
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The compiler was given absolute paths.
        let here = std::env::current_dir().unwrap_or_default().join("");
        match self {
            Self::Cargo(said) if here.parent().is_none() => f.write_str(said.trim_end()),
            Self::Cargo(said) => {
                f.write_str(&said.trim_end().replace(&*here.to_string_lossy(), ""))
            }
            Self::Code { errors, advice } => {
                let said: String = errors.iter().filter_map(|e| e.rendered.as_deref()).collect();
                let said = ["--> ", "::: "].iter().fold(said, |said, arrow| {
                    said.replace(&format!("{arrow}{}", here.display()), arrow)
                });
                f.write_str(said.trim_end())?;
                advice.iter().try_for_each(|line| write!(f, "\n{line}"))
            }
        }
    }
}

impl std::error::Error for CompileError {}
