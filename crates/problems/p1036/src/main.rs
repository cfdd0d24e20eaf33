//! # Luogu P1036: choices with a prime sum
//!
//! **Task.** Count the ways to choose k of n values so that their sum is prime. Equal values in
//! different places count apart.
//!
//! **Input.** n, up to 20, and k. Then the n values, each up to 5,000,000.
//!
//! **Output.** The count.
//!
//! **Idea.** Enumerate the combinations of positions as in `p1157`, and carry the sum along
//! as an argument. No answer is added up from scratch, and there is nothing to undo.
//!
//! **Tree.** A level is one more value, and a branch is its position. For 3 out of `3 7 12 19`:
//!
//! ```text
//!           3            7
//!       7      12       12
//!    12  19    19       19      sums 22, 29, 34 and 38
//! ```
//!
//! **Cost.** At most C(20, 10) = 184,756 sums, each up to 10⁸. Testing them is the dear part, so
//! each different sum is tested once, and only against the 1,229 primes up to 10⁴.

use judge_io::{Output, within};
use proconio::input;
use std::collections::HashMap;

/// Adds to `sums` the total of each way to take `needed` more of `values` on top of `sum`.
// trace: hide sums
fn select(values: &[u32], needed: usize, sum: u32, sums: &mut Vec<u32>) {
    // Exit: enough values are taken.
    if needed == 0 {
        sums.push(sum); // trace: answer
        return;
    }
    // Branches: each value that leaves enough others after it. The range does the pruning.
    for i in 0..=values.len() - needed {
        // trace: label {values[i]}
        select(&values[i + 1..], needed - 1, sum + values[i], sums);
    }
}

/// `primes` must hold all the primes up to the square root of `number`.
fn is_prime(number: u32, primes: &[u32]) -> bool {
    number > 1 && primes.iter().take_while(|&&p| p * p <= number).all(|&p| number % p > 0)
}

fn main() {
    input! {
        n: with within(1..=20),
        k: with within(0..=n),
        values: with within(0..=5_000_000).times(n),
    }

    let mut sums = Vec::new();
    select(&values, k, 0, &mut sums);

    let mut primes = Vec::new();
    for number in 2..=10_000 {
        if is_prime(number, &primes) {
            primes.push(number);
        }
    }
    let mut copies = HashMap::new();
    for sum in sums {
        *copies.entry(sum).or_insert(0) += 1;
    }
    let mut count = 0;
    for (sum, ways) in copies {
        if is_prime(sum, &primes) {
            count += ways;
        }
    }
    writeln!(Output::new(), "{count}");
}
