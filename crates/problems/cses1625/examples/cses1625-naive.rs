//! No looking ahead: walk until the path gets stuck. Only a pattern with few `?` ends in time.

use judge_io::letters;
use proconio::input;

const DIRECTIONS: [(u8, i32, i32); 4] = [(b'D', 1, 0), (b'U', -1, 0), (b'L', 0, -1), (b'R', 0, 1)];

fn paths(pattern: &[u8], cells: &mut Vec<(i32, i32)>) -> u32 {
    let (row, column) = cells[cells.len() - 1];
    if pattern.is_empty() {
        // trace: answer if (row, column) == (6, 0)
        return u32::from((row, column) == (6, 0));
    }
    let mut count = 0;
    for (letter, down, right) in DIRECTIONS {
        // trace: label {char::from(letter)}
        let next = (row + down, column + right);
        // Not in the pattern.
        if pattern[0] != b'?' && pattern[0] != letter {
            continue;
        }
        // A wall or a visited cell.
        if !(0..7).contains(&next.0) || !(0..7).contains(&next.1) || cells.contains(&next) {
            continue;
        }
        cells.push(next);
        count += paths(&pattern[1..], cells);
        cells.pop();
    }
    count
}

fn main() {
    input! { pattern: with letters(48..=48, "?DULR") }

    println!("{}", paths(&pattern, &mut vec![(0, 0)]));
}
