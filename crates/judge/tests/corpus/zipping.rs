// Input: 3 1 2 3 2 8 9
use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::{Either, Itertools};
use proconio::input;

fn main() {
    input! { a: [i32], b: [i32] }
    let sums = a.iter().zip_longest(&b).map(|pair| match pair {
        Both(x, y) => x + y,
        Left(x) | Right(x) => *x,
    });
    println!("{:?} {}", sums.collect_vec(), a.iter().zip_eq(&a).count());
    let (odd, even): (Vec<i32>, Vec<i32>) = a.iter().partition_map(|&x| if x % 2 == 1 { Either::Left(x) } else { Either::Right(x) });
    let columns: (Vec<_>, Vec<_>, Vec<_>) = a.iter().map(|x| (x + 1, x * 2, -x)).multiunzip();
    println!("{odd:?} {even:?} {columns:?}");
}
