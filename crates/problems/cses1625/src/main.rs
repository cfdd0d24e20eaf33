//! # CSES 1625: paths through every cell
//!
//! **Idea.** Prune by looking ahead. A path that has to visit every cell is lost as soon as it
//! splits the free cells in two, or leaves one with no way both in and out. Either shows many
//! steps before the path actually gets stuck.
//!
//! **Tree.** A level is a step, and a branch is a direction. Stepping down to `x` here is cut,
//! because the path could then fill only one side:
//!
//! ```text
//!   * * * . .
//!   . . * . .
//!   . . x . .
//! ```
//!
//! **Cost.** Under 3⁴⁸ nodes unpruned, and 2.1 million with 48 `?`. The grid is one `u64`, so a few
//! shifts test all the cells at once.

use backtrack::Search;
use judge_io::{Output, input, letters};

/// Cell (row, column) is bit `8 * row + column`. The eighth column is a wall between rows.
const GRID: u64 = 0x007f_7f7f_7f7f_7f7f;
const START: u64 = 1;
const GOAL: u64 = 1 << 48;
const STEPS: usize = 48;

/// A direction's letter, and the rotation that moves a bit that way.
type Step = (char, u32);
const DIRECTIONS: [Step; 4] = [('D', 8), ('U', 64 - 8), ('L', 64 - 1), ('R', 1)];

/// The cells whose neighbour above, to the right, below and to the left is in `cells`.
fn beside(cells: u64) -> [u64; 4] {
    [cells << 8, cells >> 1, cells >> 8, cells << 1]
}

/// All that is not free hangs together, so `cell` splits the free cells exactly when its free
/// neighbours are not joined to each other around its corners.
fn splits(free: u64, cell: u64) -> bool {
    let (sides, corners) = (beside(free), [free << 7, free >> 9, free >> 7, free << 9]);
    let starts_a_piece = |i: usize| sides[i] & !(corners[i] & sides[(i + 1) % 4]) & cell != 0;
    (0..4).filter(|&i| starts_a_piece(i)).count() > 1
}

/// With the path's end at `cell`, is some free cell other than the goal a blind alley?
fn strands(free: u64, cell: u64) -> bool {
    let [a, b, c, d] = beside(free | cell);
    let has_two_ways = a & b | c & d | (a | b) & (c | d);
    free & !GOAL & !has_two_ways != 0
}

struct Path {
    pattern: Vec<u8>,
    taken: usize,
    end: u64,
    free: u64,
}

impl Path {
    fn objection(&self, (letter, rotation): Step) -> Option<&'static str> {
        let cell = self.end.rotate_left(rotation);
        let free = self.free & !cell;
        if self.free & cell == 0 {
            Some("a wall or a visited cell")
        } else if ![b'?', letter as u8].contains(&self.pattern[self.taken]) {
            Some("not in the pattern")
        } else if cell == GOAL && free != 0 {
            Some("at the goal too early")
        } else if strands(free, cell) {
            Some("leaves a blind alley")
        } else {
            splits(free, cell).then_some("splits the free cells")
        }
    }
}

impl Search for Path {
    type Choice = Step;

    fn is_exit(&self) -> bool {
        self.taken == STEPS
    }

    fn branches(&self) -> impl Iterator<Item = Step> + 'static {
        DIRECTIONS.into_iter()
    }

    fn prune(&self, step: Step) -> bool {
        self.objection(step).is_some()
    }

    fn choose(&mut self, (_, rotation): Step) {
        self.end = self.end.rotate_left(rotation);
        self.free ^= self.end;
        self.taken += 1;
    }

    fn undo(&mut self, (_, rotation): Step) {
        self.taken -= 1;
        self.free ^= self.end;
        self.end = self.end.rotate_right(rotation);
    }

    fn label(&self, (letter, _): Step) -> String {
        letter.to_string()
    }

    fn why_cut(&self, step: Step) -> String {
        self.objection(step).unwrap_or_default().to_owned()
    }

    fn picture(&self) -> String {
        let square = |bit: usize| {
            if bit % 8 == 7 {
                '\n'
            } else if self.free >> bit & 1 == 1 {
                '.'
            } else {
                '*'
            }
        };
        (0..55).map(square).collect()
    }
}

fn main() {
    input! { pattern: with letters(STEPS..=STEPS, "?DULR") }

    let mut path = Path { pattern, taken: 0, end: START, free: GRID ^ START };
    writeln!(Output::new(), "{}", backtrack::count(&mut path));
}
