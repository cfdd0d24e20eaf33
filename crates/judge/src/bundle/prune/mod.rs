//! Cuts libraries down to what the solution reaches, by name and without compiling.

mod generated;
mod index;
mod mentions;
mod reach;
mod resolve;

use super::edits::Edits;
use super::gather::Source;
use super::imports;
use index::Index;

/// From the smallest file to the safest.
#[derive(PartialEq)]
pub enum Pruning {
    /// Fine, less these methods of third-party traits, which the compiler found to be unused.
    Without(Vec<String>),
    Fine,
    /// Any word may be a method's name.
    Coarse,
    /// Third-party crates stay whole.
    None,
}

impl Pruning {
    fn is_fine(&self) -> bool {
        matches!(self, Self::Fine | Self::Without(_))
    }
}

/// What is left of each source, or `None` if nothing of it is needed. Without `whole_solution`,
/// the solution itself is cut down to `impl Solution` and what that needs.
pub fn prune(
    sources: &[Source],
    pruning: &Pruning,
    whole_solution: bool,
) -> syn::Result<Vec<Option<String>>> {
    let index = Index::new(sources)?;
    let live = reach::live_units(&index, sources, pruning, whole_solution);

    let mut edits: Vec<Edits> = sources.iter().map(|source| Edits::new(&source.text)).collect();
    for (id, unit) in index.units.iter().enumerate() {
        if let Some(range) = unit.range.clone().filter(|_| !live[id] && live[unit.parent]) {
            edits[unit.source].remove_with_comments(range);
        }
    }
    for (source, declaration, ids) in &index.declarations {
        let kept: Vec<bool> = ids.iter().map(|&id| live[id]).collect();
        imports::retain(declaration, &kept, &mut edits[*source]);
    }
    Ok(edits
        .into_iter()
        .zip(&index.roots)
        .map(|(edits, &root)| live[root].then(|| edits.apply()))
        .collect())
}
