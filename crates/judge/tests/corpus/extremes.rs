// Input: 6 3 9 1 9 1 4
use itertools::{Itertools, MinMaxResult};
use proconio::input;

fn main() {
    input! { values: [i32] }
    let each = || values.iter().copied();
    if let MinMaxResult::MinMax(least, most) = each().minmax() {
        println!("{least} {most} {:?}", each().minmax_by_key(|x| x % 4).into_option());
    }
    println!("{:?} {:?} {:?}", each().position_max(), each().position_min(), each().position_minmax());
    println!("{:?} {:?}", each().position_max_by_key(|x| x % 5), each().position_min_by_key(|x| x % 3));
    println!("{:?} {:?}", each().max_set(), each().min_set());
    println!("{:?} {:?}", each().positions(|x| x > 3).collect_vec(), each().find_position(|&x| x == 1));
}
