//! No walk at all. A slot's number in binary is its path from the root, 0 for left and 1 for
//! right, and preorder is those paths in dictionary order.

use judge_io::{Output, within};
use proconio::input;

fn main() {
    input! { m: with within(0..=10_000_000), empty: i64, slots: [i64; m] }

    let mut filled: Vec<usize> = (1..=m).filter(|slot| slots[slot - 1] != empty).collect();
    filled.sort_by_cached_key(|slot| format!("{slot:b}"));
    Output::new().words(filled.iter().map(|slot| slots[slot - 1]));
}
