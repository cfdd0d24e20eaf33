//! All n! orders from itertools, with the repeats thrown away afterwards.

use itertools::Itertools;

fn main() {
    leetcode::run(|nums: Vec<i32>| {
        nums.iter().copied().permutations(nums.len()).sorted().dedup().collect_vec()
    });
}
