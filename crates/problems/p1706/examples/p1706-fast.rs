//! Search only the first places, and print all the orders of the last six as one block.
//!
//! Every block of 720 lines has the same shape, and only its digits differ. So the block is kept,
//! and where a digit has changed since the last one, a single byte of each line is rewritten. At
//! n = 9 that leaves 585 nodes to visit, and nearly all the time goes to writing the output.

use judge_io::{Output, within};
use proconio::input;

const WIDTH: u16 = 5;
/// A block of 6! lines is 33 KB, which stays in the processor's cache.
const TAIL: usize = 6;

/// Visits, in lexicographic order, each way to fill the places from `place` to just before `end`.
/// The items that are still unused stand after those places, in rising order.
fn arrange(order: &mut [usize], place: usize, end: usize, visit: &mut impl FnMut(&[usize])) {
    if place == end {
        visit(order); // trace: answer
        return;
    }
    for from in place..order.len() {
        // trace: label {order[from]}
        order[place..=from].rotate_right(1);
        arrange(order, place + 1, end, visit);
        order[place..=from].rotate_left(1);
    }
}

fn main() {
    input! { n: with within(0..=9_usize) }
    let head = n.saturating_sub(TAIL);

    // `spots[i]` says where, in each line of a block, the first line's i-th number stands.
    let mut spots = vec![Vec::new(); n];
    // Any `u16` is an index of this array, so a write needs no bounds check.
    let mut block = [b' '; 1 << 16];
    let mut length: u16 = 0;
    arrange(&mut Vec::from_iter(0..n), head, n, &mut |order| {
        for &i in order {
            length += WIDTH;
            spots[i].push(length - 1);
        }
        block[usize::from(length)] = b'\n';
        length += 1;
    });

    let mut out = Output::new();
    arrange(&mut Vec::from_iter(1..=n), 0, head, &mut |first_line| {
        for (spots, &number) in spots.iter().zip(first_line) {
            let digit = b'0' + number as u8;
            if block[usize::from(spots[0])] != digit {
                spots.iter().for_each(|&spot| block[usize::from(spot)] = digit);
            }
        }
        out.bytes(&block[..usize::from(length)]);
    });
}
