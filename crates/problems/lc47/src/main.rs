//! # LeetCode 47: permutations with repeats
//!
//! **Task.** List the different orders of some values, which may repeat.
//!
//! **Input.** An array of 1 to 8 values from -10 to 10.
//!
//! **Output.** An array of the orders, in any sequence.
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

use leetcode::Within;

/// Adds to `answers` every way to finish `path` with the values that are not `used`.
// trace: hide answers
fn fill(sorted: &[i32], used: &mut [bool], path: &mut Vec<i32>, answers: &mut Vec<Vec<i32>>) {
    // Exit: every value is placed.
    if path.len() == sorted.len() {
        answers.push(path.clone()); // trace: answer
        return;
    }
    // Branches: the values, by position.
    for i in 0..sorted.len() {
        // trace: label {sorted[i]}
        // Prune: it is used.
        if used[i] {
            continue;
        }
        // Prune: an equal value was tried here.
        if i > 0 && sorted[i - 1] == sorted[i] && !used[i - 1] {
            continue;
        }
        // Choose, go deeper, and undo.
        used[i] = true;
        path.push(sorted[i]);
        fill(sorted, used, path, answers);
        path.pop();
        used[i] = false;
    }
}

struct Solution;

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut answers = Vec::new();
        fill(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut answers);
        answers
    }
}

fn main() {
    leetcode::run(|nums: Vec<Within<-10, 10>>| match nums.len() {
        1..=8 => Solution::permute_unique(nums.iter().map(|value| value.0).collect()),
        length => leetcode::bad_input("1 to 8 values", length),
    });
}
