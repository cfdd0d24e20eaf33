//! Generate and test: build all nⁿ sequences, and keep those with no repeat. At n = 9 that is
//! 435,848,049 nodes, which is over the time limit.

use judge_io::{Output, within};
use proconio::input;

// trace: hide path, out
fn fill(n: usize, path: &mut Vec<usize>, out: &mut Output) {
    // Exit: only here, with every place filled, is the sequence tested.
    if path.len() == n {
        if (1..n).all(|i| !path[..i].contains(&path[i])) {
            // trace: answer
            for number in path.iter() {
                write!(out, "{number:5}");
            }
            writeln!(out);
        }
        return;
    }
    for number in 1..=n {
        path.push(number);
        fill(n, path, out);
        path.pop();
    }
}

fn main() {
    input! { n: with within(0..=9) }
    fill(n, &mut Vec::new(), &mut Output::new());
}
