//! The counts of a run, by depth.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// Choices taken. The root is not one.
    pub nodes: u64,
    /// Nodes from which no choice was taken.
    pub leaves: u64,
    /// Branches that were not entered.
    pub cuts: u64,
    pub solutions: u64,
}

impl Counts {
    pub const NAMES: [&str; 4] = ["nodes", "leaves", "cuts", "solutions"];

    /// In the order of [`Self::NAMES`].
    pub fn values(self) -> [u64; 4] {
        [self.nodes, self.leaves, self.cuts, self.solutions]
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let [nodes, leaves, cuts, solutions] = numbers(text)?;
        Some(Self { nodes, leaves, cuts, solutions })
    }
}

/// All searches of a run, added up.
#[derive(Clone, Default)]
pub struct Stats {
    pub searches: u64,
    /// The depth of the deepest node.
    pub max_depth: u64,
    /// From depth 0. In a very deep search, the last row holds all further depths too.
    pub rows: Vec<Counts>,
    /// Calls with the same arguments as an earlier one. `None` for a loop or a `Search`.
    pub repeats: Option<u64>,
    /// The same, for each of the `rows`.
    pub repeats_by_depth: Vec<u64>,
    /// Calls that return at once, where an earlier one with the same plain arguments did the work.
    pub recalled: u64,
    /// Calls that were compared and had not come before.
    pub different: u64,
    /// Calls whose arguments were not compared. With any, `repeats` is a lower bound.
    pub uncompared: u64,
    /// Whether the program failed, so that these count only what ran until about then.
    pub is_partial: bool,
}

impl Stats {
    /// Whether the row for `depth` holds the depths below it too.
    pub fn is_shared_row(&self, depth: usize) -> bool {
        depth + 1 == self.rows.len() && self.max_depth >= depth as u64
    }

    /// The nodes and the roots.
    pub fn calls(&self) -> u64 {
        self.total().nodes + self.searches
    }

    pub fn total(&self) -> Counts {
        let sum = |field: fn(&Counts) -> u64| self.rows.iter().map(field).sum();
        Counts {
            nodes: sum(|row| row.nodes),
            leaves: sum(|row| row.leaves),
            cuts: sum(|row| row.cuts),
            solutions: sum(|row| row.solutions),
        }
    }
}

pub(super) fn numbers<const N: usize>(line: &str) -> Option<[u64; N]> {
    let numbers: Option<Vec<u64>> = line.split(' ').map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}
