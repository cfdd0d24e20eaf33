//! No cuts: for every set of pieces, find out whether it makes whole sticks and the start of one.

use judge_io::within;
use proconio::input;

fn can_join(pieces: &[usize], length: usize) -> bool {
    // For each set that can, the length of its unfinished stick.
    let mut unfinished: Vec<Option<usize>> = vec![None; 1 << pieces.len()];
    unfinished[0] = Some(0);
    for set in 0..unfinished.len() {
        let Some(start) = unfinished[set] else { continue };
        for (index, piece) in pieces.iter().enumerate() {
            if set >> index & 1 == 0 && start + piece <= length {
                unfinished[set | 1 << index] = Some((start + piece) % length);
            }
        }
    }
    unfinished[unfinished.len() - 1] == Some(0)
}

fn main() {
    // Each further piece doubles the table.
    input! { n: with within(1..=22), mut pieces: with within(1..=u32::MAX as usize).times(n) }

    pieces.retain(|&piece| piece <= 50);
    let total: usize = pieces.iter().sum();
    let shortest = (1..total).find(|&length| total % length == 0 && can_join(&pieces, length));
    println!("{}", shortest.unwrap_or(total));
}
