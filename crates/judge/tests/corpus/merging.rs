// Input: 3 1 4 7 2 2 4
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { a: [u8], b: [u8] }
    println!("{}", a.iter().merge(&b).join(" "));
    println!("{}", a.iter().merge_by(&b, |x, y| x > y).join(" "));
    println!("{}", [&a, &b, &a].into_iter().kmerge().join(" "));
    println!("{}", a.iter().interleave(&b).join(" "));
    println!("{:?}", a.iter().merge_join_by(&b, |x, y| x.cmp(y)).collect_vec());
}
