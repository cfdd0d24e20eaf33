// Input: 4 2 7 11 15
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { values: [u32] }
    println!("{:?}", values.iter().tuple_combinations().find(|&(a, b)| a + b == 18));
    println!("{}", values.iter().tuple_combinations::<(_, _, _)>().count());
    println!("{:?}", values.iter().array_combinations::<3>().last());
}
