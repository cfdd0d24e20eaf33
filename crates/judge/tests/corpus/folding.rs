// Input: 4 1 2 3 4
use itertools::FoldWhile::{Continue, Done};
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { values: [u64] }
    let each = || values.iter().copied();
    println!("{}", each().fold_while(0, |sum, x| if sum > 2 { Done(sum) } else { Continue(sum + x) }).into_inner());
    println!("{:?} {:?} {:?}", each().sum1::<u64>(), each().product1::<u64>(), each().tree_reduce(|a, b| a * 10 + b));
    println!("{:?} {:?}", each().filter(|&x| x == 2).exactly_one().ok(), each().at_most_one().is_ok());
    println!("{:?}", each().map(|x| vec![x; 2]).concat());
    println!("{:?}", each().map_into::<u128>().update(|x| *x += 1).tail(2).collect_vec());
    println!("{:?}", each().map(|x| x.checked_sub(1)).while_some().collect_vec());
}
