//! Counts the placements: a depth-first search whose step is a whole batch of nodes.

use crate::batch::{self, BATCH, Node, Stack};
use crate::plan::{self, Row};
use crate::symmetry;

/// [`batch::expand`], or a faster function that does its job.
pub type Expand = fn(&mut Stack, &mut Stack, Row);

/// The number of ways to place n queens, for n from 1 to 16.
pub fn placements(n: usize) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(expand) = crate::avx2::detect() {
        return placements_by(expand, n);
    }
    placements_by(batch::expand, n)
}

fn placements_by(expand: Expand, n: usize) -> u64 {
    let mut stacks = vec![Stack::EMPTY; n];
    let mut total = 0;
    for opening in symmetry::openings(n) {
        let rows = plan::rows(n, &opening.queens);
        total += opening.weight * completions(expand, &rows, &mut stacks);
    }
    total
}

/// The ways to fill `rows`. Each row has a stack, which is empty before and after.
fn completions(expand: Expand, rows: &[Row], stacks: &mut [Stack]) -> u64 {
    // On a tiny board the opening can be the whole placement.
    let Some(first) = rows.first() else { return 1 };
    stacks[0].len = stacks[0].keep(0, Node { untried: first.open, ..Node::default() });
    // Empty the levels from the top down, so that none is refilled.
    (0..rows.len()).map(|level| drain(expand, &rows[level..], &mut stacks[level..], 1)).sum()
}

/// Expands the first stack while it has at least `least` nodes, and returns the placements found.
/// The deeper stacks wait for a full batch, so they stay small enough for the processor's cache.
fn drain(expand: Expand, rows: &[Row], stacks: &mut [Stack], least: usize) -> u64 {
    let (stack, deeper) = stacks.split_first_mut().expect("each row has a stack");
    if rows.len() == 1 {
        // One column is left, so a node with a safe square is exactly one placement.
        return std::mem::take(&mut stack.len) as u64;
    }
    let mut found = 0;
    while stack.len >= least {
        expand(stack, &mut deeper[0], rows[1]);
        found += drain(expand, &rows[1..], deeper, BATCH);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ops::RangeInclusive;

    /// For n = 1 to 16.
    const KNOWN: [u64; 16] =
        [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

    fn check_every_path(sizes: RangeInclusive<usize>) {
        for n in sizes {
            assert_eq!(placements_by(batch::expand, n), KNOWN[n - 1], "portable, n = {n}");
            #[cfg(target_arch = "x86_64")]
            match crate::avx2::detect() {
                Some(expand) => assert_eq!(placements_by(expand, n), KNOWN[n - 1], "AVX2, n = {n}"),
                None => eprintln!("this processor has no AVX2: skipped for n = {n}"),
            }
            assert_eq!(placements(n), KNOWN[n - 1], "the chosen path, n = {n}");
        }
    }

    #[test]
    fn every_path_gives_the_known_counts() {
        check_every_path(1..=14);
    }

    #[test]
    #[ignore = "slow without --release"]
    fn every_path_gives_the_known_counts_on_the_largest_boards() {
        check_every_path(15..=16);
    }
}
