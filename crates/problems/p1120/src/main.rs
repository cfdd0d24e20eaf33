//! # Luogu P1120: joining pieces into equal sticks
//!
//! **Task.** Some sticks of one length were cut into pieces. Find the least length that they can
//! have had.
//!
//! **Input.** n, up to 65, and then the n pieces' lengths. Ignore a piece longer than 50.
//!
//! **Output.** That length.
//!
//! **Idea.** Try each length that divides the total, shortest first, and build one stick at a time.
//! Long pieces go first, since they fit in the fewest places. Most branches only rearrange what
//! another branch has tried: the same pieces in another order, an equal piece, the same sticks in
//! another order. Allow one arrangement of each.
//!
//! **Tree.** A level is a piece, and a branch is a length of which a piece is left.
//!
//! **Cost.** Exponential at worst: no known method is fast on every input. Most inputs of 65 pieces
//! take under 100 nodes, and a few take millions. `docs/dfs-sticks.md` explains each cut.

use judge_io::{Output, bad_input, within};
use proconio::input;
use std::collections::HashSet;

const LONGEST: usize = 50;
/// Keeps the memory for failures under 64 MiB.
const MOST_REMEMBERED: usize = 400_000;

/// How many pieces of each length are left. Equal pieces are thus one branch.
type Stock = [u8; LONGEST + 1];

struct Sticks {
    length: usize,
    stock: Stock,
    /// Each stock with which a new stick was begun. Had one worked, the search would be over.
    tried: HashSet<Stock>,
}

impl Sticks {
    /// Whether the sticks with the fewest pieces stay short, even if they get the longest ones.
    /// Of 3 sticks made from 7 pieces, for example, some 2 have at most 4 pieces between them.
    fn too_few_pieces(&self, sticks: usize) -> bool {
        let pieces: usize = self.stock.iter().map(|&count| usize::from(count)).sum();
        let poorest = sticks - pieces % sticks;
        let longest_first =
            (1..=LONGEST).rev().flat_map(|piece| (0..self.stock[piece]).map(move |_| piece));
        longest_first.take(pieces / sticks * poorest).sum::<usize>() < poorest * self.length
    }

    /// Whether the pieces that nearly fill a stick lack short ones to go with them. Gaps of up to 3,
    /// for example, can only be closed by pieces of up to 3.
    fn too_few_short_pieces(&self) -> bool {
        let count = |piece: usize| usize::from(*self.stock.get(piece).unwrap_or(&0));
        let (mut needed, mut there) = (0, 0);
        (1..self.length.div_ceil(2).min(LONGEST)).any(|gap| {
            needed += gap * count(self.length - gap);
            there += gap * count(gap);
            needed > there
        })
    }

    /// Whether the stock can close the `gap` in this stick, with pieces no longer than its `last`
    /// one, and then make `sticks` more.
    // trace: hide self.stock, self.tried
    fn join(&mut self, mut sticks: usize, mut gap: usize, mut last: usize) -> bool {
        let new_stick = gap == 0;
        if new_stick {
            // Exit: every stick is whole
            if sticks == 0 {
                // trace: answer
                return true;
            }
            // Prune: too few pieces for these sticks
            if self.too_few_pieces(sticks) {
                return false;
            }
            // Prune: too few short pieces for the long ones
            if self.too_few_short_pieces() {
                return false;
            }
            if self.tried.len() == MOST_REMEMBERED {
                self.tried.clear();
            }
            // Prune: the same pieces were left before
            if !self.tried.insert(self.stock) {
                return false;
            }
            (sticks, gap) = (sticks - 1, self.length);
            last = self.stock.iter().rposition(|&count| count > 0).unwrap_or(0);
        }

        let stock = self.stock;
        let one_fits = gap <= LONGEST && stock[gap] > 0;
        // Branches: the lengths that are left and fit, longest first.
        for piece in (1..=last.min(gap)).rev().filter(|&piece| stock[piece] > 0) {
            // trace: label piece {piece}
            // Prune: the longest piece starts a stick
            if new_stick && piece < last {
                continue;
            }
            // Prune: one piece fits exactly
            if one_fits && piece < gap {
                continue;
            }
            // Choose, go deeper, and undo.
            self.stock[piece] -= 1;
            let joined = self.join(sticks, gap - piece, piece);
            self.stock[piece] += 1;
            if joined {
                return true;
            }
        }
        false
    }
}

fn main() {
    input! { n: with within(1..=65), mut pieces: with within(1..=u32::MAX as usize).times(n) }

    // The judge's older tests hold longer pieces, which do not count.
    pieces.retain(|&piece| piece <= LONGEST);
    let Some(&longest) = pieces.iter().max() else {
        bad_input("a piece no longer than 50", "only longer ones")
    };
    let mut stock = [0; LONGEST + 1];
    for &piece in &pieces {
        stock[piece] += 1;
    }

    let total: usize = pieces.iter().sum();
    let shortest = (longest..total)
        .filter(|&length| total % length == 0)
        .find(|&length| Sticks { length, stock, tried: HashSet::new() }.join(total / length, 0, 0));
    writeln!(Output::new(), "{}", shortest.unwrap_or(total));
}
