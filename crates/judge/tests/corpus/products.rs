// Input: 2
use itertools::{Itertools, chain, iproduct, izip};
use proconio::input;

fn main() {
    input! { n: u8 }
    println!("{:?}", (0..n).cartesian_product("ab".chars()).collect_vec());
    println!("{:?}", (0..3).map(|_| 0..n).multi_cartesian_product().collect_vec());
    println!("{:?}", iproduct!(0..n, 0..n, 0..n).last());
    println!("{:?} {:?}", izip!(0..n, 3.., 7..).collect_vec(), chain!(0..n, [9], 4..6).collect_vec());
}
