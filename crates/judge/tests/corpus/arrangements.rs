// Input: 3
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    println!("{}", (1..=n).permutations(n).map(|p| p.iter().join("")).format(" "));
    println!("{:?}", (1..=n).combinations(2).collect_vec());
    println!("{:?}", (1..=n).combinations_with_replacement(2).collect_vec());
    println!("{}", (1..=n).powerset().count());
}
