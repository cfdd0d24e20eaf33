//! The cases of a folder or a suite.

use super::{Case, folder, is_suite, suite};
use anyhow::Result;
use std::path::Path;

/// The cases at `place`, in natural order. A missing folder has none. Half a case is listed too,
/// so that a misnamed file is noticed.
pub fn find(place: &Path) -> Result<Vec<Case>> {
    let mut cases = match is_suite(place) {
        true => suite::cases(place)?,
        _ => folder::cases(place)?,
    };
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(cases)
}
