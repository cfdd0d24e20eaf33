//! What to know before a bundle is submitted.

use super::check::BundleCheck;
use super::crates::{Crate, Origin};
use super::judges_rust::OnJudgesRust;
use super::layout::Draft;
use super::notice;
use crate::project::cargo_json::Metadata;
use crate::project::profile::Profile;

/// From here on, writing to stderr can cost a part of the time limit.
const HEAVY_STDERR: u64 = 16 << 10;

pub fn about(
    draft: &Draft,
    checked: &BundleCheck,
    on_judges_rust: Option<&OnJudgesRust>,
    crates: &[Crate],
    metadata: &Metadata,
    judge: &Profile,
) -> Vec<String> {
    let (mut warnings, mut debug_calls, mut third_parties) = (Vec::new(), Vec::new(), Vec::new());
    let (site, rust) = (judge.name, judge.rust);
    let is_proved =
        matches!(on_judges_rust, Some(OnJudgesRust::NoNewer | OnJudgesRust::Compiles(_)));
    if on_judges_rust == Some(&OnJudgesRust::NotChecked) {
        warnings.push(format!(
            "it was NOT checked that {site}'s Rust 1.{rust} compiles the file: run `rustup toolchain install 1.{rust}` or `rustup component add clippy`"
        ));
    }
    for part in &draft.parts {
        let (own, name) = (&crates[part.owner], part.name.as_str());
        let package = &metadata[&own.package];
        let minor = |version: &str| version.split('.').nth(1)?.parse::<u32>().ok();
        let needed =
            package.rust_version.as_ref().filter(|it| !is_proved && minor(it) > Some(rust));
        warnings
            .extend(needed.map(|it| format!("{name} asks for Rust {it}, and {site} has 1.{rust}")));
        if own.origin == Origin::ThirdParty {
            third_parties.push(name);
            if notice::texts(package).is_empty() {
                warnings
                    .push(format!("{name} ships no licence text, so the file holds none for it"));
            }
            continue;
        }
        if draft.text[part.range.clone()].contains("dbg") {
            debug_calls.extend(own.debug_calls.clone());
        }
        warnings.extend(own.other_edition(judge).filter(|_| !own.unfixed.is_empty()));
    }
    if !debug_calls.is_empty() {
        let places = debug_calls.join(", ");
        warnings.push(format!(
            "dbg! at {places} also prints on the judge, where it costs time: remove it"
        ));
    }
    if let BundleCheck::Ran { most_stderr: (bytes @ HEAVY_STDERR.., case), .. } = checked {
        warnings.push(format!(
            "case {case} wrote {bytes} bytes to stderr, which costs time on the judge: remove the debug output"
        ));
    }
    if judge.forbids_third_party_code && !third_parties.is_empty() {
        let names = third_parties.join(", ");
        warnings.push(format!(
            "contests on {site} forbid other people's code, and this file holds {names}"
        ));
    }
    if draft.is_a_retry {
        warnings.push(
            "a smaller file failed its check, so more of the libraries was kept; do not use --no-verify for this solution".to_owned(),
        );
    }
    if let Some(limit) = judge.source_limit.filter(|&limit| draft.text.len() > limit) {
        warnings.push(format!("the file is too large: the judge takes {limit} bytes"));
    }
    warnings
}
