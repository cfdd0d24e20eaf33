//! Every combination from itertools, added up anew and tried against every divisor.

use itertools::Itertools;
use judge_io::within;
use proconio::input;

fn main() {
    input! {
        n: with within(1..=20),
        k: with within(0..=n),
        values: with within(0..=5_000_000_u64).times(n),
    }

    let sums = values.into_iter().combinations(k).map(|chosen| chosen.iter().sum::<u64>());
    let primes = sums.filter(|&sum| {
        sum > 1 && (2..).take_while(|d| d * d <= sum).all(|divisor| sum % divisor > 0)
    });
    println!("{}", primes.count());
}
