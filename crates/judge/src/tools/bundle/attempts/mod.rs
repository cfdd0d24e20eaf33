//! Which files are tried, and in what order.
//!
//! Pruning goes by names, so it can be wrong both ways. It can keep itertools' `merge` for the
//! user's method of that name; the compiler is asked about those. It can also cut too much, so a
//! file that fails gets a more careful try, and the last one prunes nothing.

#[cfg(test)]
mod tests;

use super::error::{BundleError, Result};
use super::layout::Draft;
use super::prune::{Pruning, Unused};

/// `unused` asks the compiler what a draft does not use of other people's traits, and `check`
/// compiles and runs one. `limit` is the size that a file may have.
pub fn smallest_that_passes<T>(
    make: impl Fn(&Pruning) -> Result<Draft>,
    unused: impl Fn(&Draft) -> Result<Vec<Unused>>,
    check: impl Fn(&Draft) -> Result<T>,
    limit: Option<usize>,
) -> Result<(Draft, T)> {
    let fine = make(&Pruning::Fine)?;
    let unused = if fine.has_lookalikes { unused(&fine)? } else { Vec::new() };
    let mut tries = Vec::new();
    if !unused.is_empty() {
        tries.extend([false, true].map(|floats| Pruning::Lean { unused: unused.clone(), floats }));
    }
    tries.extend([Pruning::Fine, Pruning::Coarse, Pruning::None]);

    let mut draft = if unused.is_empty() { fine } else { make(&tries[0])? };
    draft.ensure_it_fits(limit)?;
    let mut failure = match check(&draft) {
        Ok(checked) => return Ok((draft, checked)),
        Err(failure) => failure,
    };
    for pruning in &tries[1..] {
        if !matches!(failure, BundleError::DoesNotCompile { .. } | BundleError::FailsCases { .. }) {
            break;
        }
        // A draft that keeps input code cannot be made for LeetCode.
        match make(pruning) {
            Ok(next) if next.text != draft.text => draft = Draft { is_a_retry: true, ..next },
            _ => continue,
        }
        let fits = draft.ensure_it_fits(limit);
        // Most often the solution is simply wrong, and a file that is too large could not help.
        if fits.is_err() && matches!(failure, BundleError::FailsCases { .. }) {
            break;
        }
        match (check(&draft), &failure) {
            (Ok(checked), _) => return fits.map(|()| (draft, checked)),
            (Err(BundleError::DoesNotCompile { .. }), BundleError::FailsCases { .. }) => {}
            // The less is pruned, the fewer errors come from pruning.
            (Err(later), _) => failure = later,
        }
    }
    Err(failure)
}
