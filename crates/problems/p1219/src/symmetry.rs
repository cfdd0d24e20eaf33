//! Cuts the count into small searches, and keeps about one out of every eight.
//!
//! Take two rows and two columns that lie around the centre like a `#`. Every placement has one
//! queen on each of these lines: call those queens its *opening*. Turning or mirroring the board
//! maps the `#` onto itself, so it maps an opening to another one with just as many placements.
//! It is enough to search one of them, and to multiply.
//!
//! The board's four edges would work too, but queens near the centre attack more squares.

/// A row and a column, from 0.
pub type Square = (usize, usize);

pub struct Opening {
    /// A queen that stands where two of the lines cross is listed twice.
    pub queens: [Square; 4],
    /// How many openings this one stands for, itself included.
    pub weight: u64,
}

/// Do the squares share a row, a column or a diagonal?
fn in_line(a: Square, b: Square) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

/// One opening out of each family that the symmetries map onto each other.
pub fn openings(n: usize) -> Vec<Opening> {
    let near = (n / 2).saturating_sub(1);
    let far = n - 1 - near;
    let fits = |new, placed: &[Square]| placed.iter().all(|&old| old == new || !in_line(old, new));

    let mut openings = Vec::new();
    for a in (0..n).map(|column| (near, column)) {
        for b in (0..n).map(|column| (far, column)).filter(|&b| fits(b, &[a])) {
            for c in (0..n).map(|row| (row, near)).filter(|&c| fits(c, &[a, b])) {
                for d in (0..n).map(|row| (row, far)).filter(|&d| fits(d, &[a, b, c])) {
                    let queens = [a, b, c, d];
                    openings.extend(weight(n, queens).map(|weight| Opening { queens, weight }));
                }
            }
        }
    }
    openings
}

/// The size of the opening's family, or `None` if a larger member stands for it. Any fixed choice
/// gives the same count; with the order of rows in `plan`, the smallest costs 9% more nodes.
fn weight(n: usize, queens: [Square; 4]) -> Option<u64> {
    let original = image(n, queens, 0);
    let mut unchanged = 1;
    for symmetry in 1..8 {
        let other = image(n, queens, symmetry);
        if other > original {
            return None;
        }
        unchanged += u64::from(other == original);
    }
    // Among the eight images, each member of the family turns up equally often.
    Some(8 / unchanged)
}

/// The queens under one of the eight symmetries, sorted so that equal sets compare equal. The
/// three bits of `symmetry` flip the rows, flip the columns, and swap rows with columns.
fn image(n: usize, queens: [Square; 4], symmetry: u8) -> [Square; 4] {
    let mut image = queens.map(|(row, column)| {
        let row = if symmetry & 1 == 0 { row } else { n - 1 - row };
        let column = if symmetry & 2 == 0 { column } else { n - 1 - column };
        if symmetry & 4 == 0 { (row, column) } else { (column, row) }
    });
    image.sort_unstable();
    image
}
