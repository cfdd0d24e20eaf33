//! Which files are tried, and in what order.
//!
//! Pruning goes by names, so it can be wrong both ways. It can keep itertools' `merge` for the
//! user's method of that name; the compiler is asked about those. It can also cut too much, so a
//! file that fails gets a more careful try, and the last one prunes nothing.

#[cfg(test)]
mod tests;

use super::check::Checked;
use super::failure::{Failure, Result};
use super::layout::Draft;
use super::prune::{Pruning, Unused};

pub trait Workshop {
    fn draft(&self, pruning: &Pruning) -> Result<Draft>;

    /// What the compiler finds unused in other people's traits.
    fn unused(&self, draft: &Draft) -> Result<Vec<Unused>>;

    /// Compiles and runs it.
    fn check(&self, draft: &Draft) -> Result<Checked>;

    /// The size that a file may have.
    fn limit(&self) -> Option<usize>;
}

/// The smallest file that passes.
pub fn best(workshop: &impl Workshop) -> Result<(Draft, Checked)> {
    let fine = workshop.draft(&Pruning::Fine)?;
    let unused = if fine.has_lookalikes { workshop.unused(&fine)? } else { Vec::new() };
    let mut tries = Vec::new();
    if !unused.is_empty() {
        tries.extend([false, true].map(|floats| Pruning::Lean { unused: unused.clone(), floats }));
    }
    tries.extend([Pruning::Fine, Pruning::Coarse, Pruning::None]);

    let mut draft = if unused.is_empty() { fine } else { workshop.draft(&tries[0])? };
    draft.ensure_it_fits(workshop.limit())?;
    let mut failure = match workshop.check(&draft) {
        Ok(checked) => return Ok((draft, checked)),
        Err(failure) => failure,
    };
    for pruning in &tries[1..] {
        if !matches!(failure, Failure::DoesNotCompile { .. } | Failure::FailsCases { .. }) {
            break;
        }
        // A draft that keeps input code cannot be made for LeetCode.
        match workshop.draft(pruning) {
            Ok(next) if next.text != draft.text => draft = Draft { is_a_retry: true, ..next },
            _ => continue,
        }
        let fits = draft.ensure_it_fits(workshop.limit());
        // Most often the solution is simply wrong, and a file that is too large could not help.
        if fits.is_err() && matches!(failure, Failure::FailsCases { .. }) {
            break;
        }
        match (workshop.check(&draft), &failure) {
            (Ok(checked), _) => return fits.map(|()| (draft, checked)),
            (Err(Failure::DoesNotCompile { .. }), Failure::FailsCases { .. }) => {}
            // The less is pruned, the fewer errors come from pruning.
            (Err(later), _) => failure = later,
        }
    }
    Err(failure)
}
