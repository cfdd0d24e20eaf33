// Input: 5 3 -1 4 -1 5
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { values: [i32] }
    let each = || values.iter().copied();
    println!("{}", each().sorted().join(" "));
    println!("{}", each().sorted_by(|a, b| b.cmp(a)).join(" "));
    println!("{}", each().sorted_by_key(|x| x.abs()).join(" "));
    println!("{}", each().sorted_by_cached_key(|x| x.to_string()).join(" "));
    println!("{}", each().sorted_unstable().join(" "));
    println!("{}", each().sorted_unstable_by(|a, b| b.cmp(a)).join(" "));
    println!("{}", each().sorted_unstable_by_key(|&x| -x).join(" "));
    println!("{:?} {:?}", each().k_smallest(2).collect_vec(), each().k_largest(2).collect_vec());
}
