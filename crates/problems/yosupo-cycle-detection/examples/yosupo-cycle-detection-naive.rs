//! The definition: an edge is on a cycle if some path leads from its end back to its start.

use judge_io::within;
use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { n: with within(2..=500_000), m: with within(1..=500_000) }
    input! { ends: with within(0..=n - 1).times(2 * m) }
    let (start, end) = (|edge: usize| ends[2 * edge], |edge: usize| ends[2 * edge + 1]);

    for first in 0..m {
        let (mut reached, mut paths) = (vec![false; n], VecDeque::from([vec![first]]));
        while let Some(path) = paths.pop_front() {
            let here = end(path[path.len() - 1]);
            if here == start(first) {
                println!("{}", path.len());
                return path.iter().for_each(|edge| println!("{edge}"));
            }
            if !std::mem::replace(&mut reached[here], true) {
                let onward = (0..m).filter(|&edge| start(edge) == here);
                paths.extend(onward.map(|edge| [&path[..], &[edge]].concat()));
            }
        }
    }
    println!("-1");
}
