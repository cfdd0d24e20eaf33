//! A binary tree stored in heap order, and how it is read.

use judge_io::{bad_input, expect_end, within};
use proconio::input;

/// The root is slot 1, and the children of slot i are slots 2i and 2i + 1.
pub struct Tree {
    slots: Vec<i64>,
    empty: i64,
}

impl Tree {
    pub fn read() -> Self {
        input! { m: with within(0..=10_000_000_usize), empty: i64, slots: [i64; m] }
        expect_end(&format!("{m} slots"));

        let tree = Self { slots, empty };
        if let Some(slot) = (2..=m).find(|&slot| tree.has(slot) && !tree.has(slot / 2)) {
            let expected =
                format!("{empty} in slot {slot}, because its parent, slot {}, is empty", slot / 2);
            bad_input(expected, tree.value(slot));
        }
        tree
    }

    pub fn has(&self, slot: usize) -> bool {
        (1..=self.slots.len()).contains(&slot) && self.value(slot) != self.empty
    }

    pub fn value(&self, slot: usize) -> i64 {
        self.slots[slot - 1]
    }
}
