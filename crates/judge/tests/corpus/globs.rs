// Input: 4 3 1 2 2
use itertools::*;
use proconio::{marker::*, *};
use std::collections::*;

fn main() {
    input! { values: [Usize1] }
    let set: BTreeSet<usize> = values.iter().copied().collect();
    println!("{}", join(rev(&set), ","));
    println!("{:?} {:?}", max(&values), values.iter().all_unique());
    println!("{:?}", multizip((0..2, 5..9, "ab".chars())).collect_vec());
    println!("{:?} {}", concat([vec![1], vec![2]]), equal(repeat_n(1, 2), [1, 1]));
}
