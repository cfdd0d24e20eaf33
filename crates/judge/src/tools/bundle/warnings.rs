//! What to know before a bundle is submitted.

use super::check::BundleCheck;
use super::crates::{Crate, Origin};
use super::error::Suspect;
use super::judges_rust::OnJudgesRust;
use super::layout::Draft;
use super::notice;
use crate::project::cargo_json::Metadata;
use crate::project::profile::Profile;
use std::fmt;

/// From here on, writing to stderr can cost a part of the time limit.
const HEAVY_STDERR: u64 = 16 << 10;

pub enum Warning {
    NeedsNewerRust {
        name: String,
        needed: String,
        judge: &'static Profile,
    },
    /// Neither the judge's version of Rust nor Clippy is installed.
    RustNotChecked(&'static Profile),
    /// Each as `file:line`.
    DebugCalls(Vec<String>),
    HeavyStderr {
        case: String,
        bytes: u64,
    },
    /// The user's own code may mean something else in the judge's edition.
    Edition(Suspect),
    NoLicenceText {
        name: String,
    },
    ForbiddenInContests {
        judge: &'static str,
        names: Vec<String>,
    },
    /// `--no-verify` would give the file that failed.
    PrunedLess,
    OverTheLimit {
        limit: usize,
    },
}

pub fn about(
    draft: &Draft,
    checked: &BundleCheck,
    on_judges_rust: Option<&OnJudgesRust>,
    crates: &[Crate],
    metadata: &Metadata,
    judge: &'static Profile,
) -> Vec<Warning> {
    let (mut warnings, mut debug_calls) = (Vec::new(), Vec::new());
    let is_proved =
        matches!(on_judges_rust, Some(OnJudgesRust::NoNewer | OnJudgesRust::Compiles(_)));
    if on_judges_rust == Some(&OnJudgesRust::NotChecked) {
        warnings.push(Warning::RustNotChecked(judge));
    }
    for part in &draft.parts {
        let (own, name) = (&crates[part.owner], part.name.clone());
        let package = &metadata[&own.package];
        let minor = |version: &str| version.split('.').nth(1)?.parse::<u32>().ok();
        if let Some(needed) =
            package.rust_version.as_ref().filter(|it| !is_proved && minor(it) > Some(judge.rust))
        {
            warnings.push(Warning::NeedsNewerRust {
                name: name.clone(),
                needed: needed.clone(),
                judge,
            });
        }
        if own.origin == Origin::ThirdParty {
            warnings.extend(
                notice::texts(package).is_empty().then_some(Warning::NoLicenceText { name }),
            );
            continue;
        }
        if draft.text[part.range.clone()].contains("dbg") {
            debug_calls.extend(own.debug_calls.clone());
        }
        warnings.extend(
            own.other_edition(judge).filter(|_| !own.unfixed.is_empty()).map(Warning::Edition),
        );
    }
    warnings.extend((!debug_calls.is_empty()).then_some(Warning::DebugCalls(debug_calls)));
    if let BundleCheck::Ran { most_stderr: (bytes @ HEAVY_STDERR.., case), .. } = checked {
        warnings.push(Warning::HeavyStderr { case: case.clone(), bytes: *bytes });
    }
    let others = draft.parts.iter().filter(|part| crates[part.owner].origin == Origin::ThirdParty);
    let names: Vec<String> = others.map(|part| part.name.clone()).collect();
    if judge.forbids_third_party_code && !names.is_empty() {
        warnings.push(Warning::ForbiddenInContests { judge: judge.name, names });
    }
    warnings.extend(draft.is_a_retry.then_some(Warning::PrunedLess));
    let limit = judge.source_limit.filter(|&limit| draft.text.len() > limit);
    warnings.extend(limit.map(|limit| Warning::OverTheLimit { limit }));
    warnings
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NeedsNewerRust { name, needed, judge } => {
                write!(f, "{name} asks for Rust {needed}, and {} has 1.{}", judge.name, judge.rust)
            }
            Self::RustNotChecked(Profile { name, rust, .. }) => write!(
                f,
                "it was NOT checked that {name}'s Rust 1.{rust} compiles the file: run `rustup toolchain install 1.{rust}` or `rustup component add clippy`"
            ),
            Self::DebugCalls(places) => write!(
                f,
                "dbg! at {} also prints on the judge, where it costs time: remove it",
                places.join(", ")
            ),
            Self::HeavyStderr { case, bytes } => write!(
                f,
                "case {case} wrote {bytes} bytes to stderr, which costs time on the judge: remove the debug output"
            ),
            Self::Edition(suspect) => suspect.fmt(f),
            Self::NoLicenceText { name } => {
                write!(f, "{name} ships no licence text, so the file holds none for it")
            }
            Self::ForbiddenInContests { judge, names } => write!(
                f,
                "contests on {judge} forbid other people's code, and this file holds {}",
                names.join(", ")
            ),
            Self::PrunedLess => f.write_str(
                "a smaller file failed its check, so more of the libraries was kept; do not use --no-verify for this solution",
            ),
            Self::OverTheLimit { limit } => {
                write!(f, "the file is too large: the judge takes {limit} bytes")
            }
        }
    }
}
