// Input: 2 5 6
use ::itertools::Itertools;
use ::proconio::{input, marker::Usize1};

fn pairs(values: &[usize]) -> ::itertools::structs::Combinations<::std::slice::Iter<'_, usize>> {
    values.iter().combinations(2)
}

fn main() {
    input! { values: [Usize1] }
    println!("{:?}", pairs(&values).collect_vec());
}
