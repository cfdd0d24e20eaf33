//! # Luogu P1036: choices with a prime sum
//!
//! **Idea.** Enumerate the combinations of positions as in `p1157`, and carry the sum along:
//! `choose` adds a value and `undo` takes it off, so no answer is ever added up from scratch.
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

use backtrack::Search;
use judge_io::{Output, input, within};

struct Selection {
    values: Vec<u32>,
    k: usize,
    positions: Vec<usize>,
    sum: u32,
}

impl Search for Selection {
    type Choice = usize;

    fn is_exit(&self) -> bool {
        self.positions.len() == self.k
    }

    fn branches(&self) -> impl Iterator<Item = usize> + 'static {
        let still_needed = self.k - self.positions.len();
        self.positions.last().map_or(0, |last| last + 1)..=self.values.len() - still_needed
    }

    fn choose(&mut self, position: usize) {
        self.positions.push(position);
        self.sum += self.values[position];
    }

    fn undo(&mut self, position: usize) {
        self.positions.pop();
        self.sum -= self.values[position];
    }

    fn label(&self, position: usize) -> String {
        self.values[position].to_string()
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
    backtrack::each(&mut Selection { values, k, positions: Vec::new(), sum: 0 }, |answer| {
        sums.push(answer.sum)
    });
    sums.sort_unstable();

    let mut primes = Vec::new();
    for number in 2..=10_000 {
        if is_prime(number, &primes) {
            primes.push(number);
        }
    }
    let (mut count, mut latest) = (0, (0, false));
    for sum in sums {
        if sum != latest.0 {
            latest = (sum, is_prime(sum, &primes));
        }
        count += u32::from(latest.1);
    }
    writeln!(Output::new(), "{count}");
}
