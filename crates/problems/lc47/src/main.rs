//! # LeetCode 47: permutations with repeats
//!
//! **Idea.** Swapping two equal values gives the same permutation again. So sort the values, and
//! use equal ones strictly from left to right: prune a value while its left twin is unused.
//!
//! **Tree.** A level is a place, and a branch is a value. For `[1,1,2]`, with `x` for a twin cut:
//!
//! ```text
//!      1      x      2
//!    1   2         1   x
//!    2   1         1
//! ```
//!
//! **Cost.** No dead ends and no duplicates: at most n nodes for each of at most 8! answers.

use backtrack::{Bits, Search};
use leetcode::Within;

struct Permutation {
    sorted: Vec<i32>,
    /// Bit i is set while `sorted[i]` is unused.
    unused: u32,
    path: Vec<i32>,
}

impl Search for Permutation {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.unused == 0
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        Bits(self.unused)
    }

    fn prune(&self, i: usize) -> bool {
        i > 0 && self.sorted[i - 1] == self.sorted[i] && self.unused >> (i - 1) & 1 == 1
    }

    fn choose(&mut self, i: usize) {
        self.unused ^= 1 << i;
        self.path.push(self.sorted[i]);
    }

    fn undo(&mut self, i: usize) {
        self.unused ^= 1 << i;
        self.path.pop();
    }

    fn label(&self, i: usize) -> String {
        self.sorted[i].to_string()
    }

    fn why_cut(&self, i: usize) -> String {
        format!("an equal {} was tried here", self.sorted[i])
    }
}

struct Solution;

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut search =
            Permutation { unused: (1 << nums.len()) - 1, sorted: nums, path: Vec::new() };
        let mut permutations = Vec::new();
        backtrack::each(&mut search, |answer| permutations.push(answer.path.clone()));
        permutations
    }
}

fn main() {
    leetcode::run(|nums: Vec<Within<-10, 10>>| match nums.len() {
        1..=8 => Solution::permute_unique(nums.iter().map(|value| value.0).collect()),
        length => leetcode::bad_input("1 to 8 values", length),
    });
}
