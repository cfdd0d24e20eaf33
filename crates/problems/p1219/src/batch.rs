//! Expands many nodes of one level at a time, with no jump that depends on a board.
//!
//! A recursion asks at every node whether a square is left. The answer is close to a coin toss,
//! and each wrong guess costs the processor more than the node's own work. Here a node is always
//! written, and the answer only decides whether the next write goes after it or over it.

use crate::plan::Row;

/// The most nodes that one call expands.
pub const BATCH: usize = 256;
/// A stack gains at most one batch, and only while it holds less than one.
const CAPACITY: usize = 2 * BATCH;

/// A partly filled board, seen from the row to fill next. Bit k stands for column k of that row.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub columns: u32,
    /// The squares attacked along `\` diagonals.
    pub falling: u32,
    /// The squares attacked along `/` diagonals.
    pub rising: u32,
    /// The safe squares that have not been tried yet.
    pub untried: u32,
}

impl Node {
    /// Puts a queen on the square `bit`, and moves on to the row `next`.
    fn child(self, bit: u32, next: Row) -> Self {
        let columns = self.columns | bit;
        // Not a shift: a diagonal that is off the board in one row may be back on it in a later
        // one. It waits in the upper 16 bits, which is what limits n to 16.
        let falling = (self.falling | bit).rotate_left(next.step);
        let rising = (self.rising | bit).rotate_right(next.step);
        Self { columns, falling, rising, untried: next.open & !(columns | falling | rising) }
    }
}

/// The nodes of one level that still have a square to try. Each field has its own array, so that
/// one vector instruction can load it for eight nodes.
#[derive(Clone)]
pub struct Stack {
    pub columns: [u32; CAPACITY],
    pub falling: [u32; CAPACITY],
    pub rising: [u32; CAPACITY],
    pub untried: [u32; CAPACITY],
    pub len: usize,
}

impl Stack {
    pub const EMPTY: Self = {
        let zeros = [0; CAPACITY];
        Self { columns: zeros, falling: zeros, rising: zeros, untried: zeros, len: 0 }
    };

    fn read(&self, at: usize) -> Node {
        Node {
            columns: self.columns[at],
            falling: self.falling[at],
            rising: self.rising[at],
            untried: self.untried[at],
        }
    }

    /// Writes `node`, and returns where the next one goes: over it, if it has nothing to try.
    pub fn keep(&mut self, at: usize, node: Node) -> usize {
        self.columns[at] = node.columns;
        self.falling[at] = node.falling;
        self.rising[at] = node.rising;
        self.untried[at] = node.untried;
        at + usize::from(node.untried != 0)
    }
}

/// Tries one square in each node of the top batch of `parents`. A parent stays while it has
/// squares left, and a child is pushed if it has a safe square in the row `next`.
pub fn expand(parents: &mut Stack, children: &mut Stack, next: Row) {
    let start = parents.len.saturating_sub(BATCH);
    let (mut parents_end, mut children_end) = (start, children.len);
    for at in start..parents.len {
        let mut node = parents.read(at);
        let lowest = node.untried & node.untried.wrapping_neg();
        node.untried ^= lowest;
        parents_end = parents.keep(parents_end, node);
        children_end = children.keep(children_end, node.child(lowest, next));
    }
    (parents.len, children.len) = (parents_end, children_end);
}
