//! The drawn part of a run. Trees are flat lists, so that no depth calls for recursion.

use super::{Counts, Stats};

/// A run's searches, in the order in which they began.
#[derive(Default)]
pub struct Forest {
    /// The program's name, such as `p1605`.
    pub name: String,
    /// The problem's title, or else its name.
    pub title: String,
    pub trees: Vec<Tree>,
    /// `None` unless the run was counted to its end.
    pub stats: Option<Stats>,
    /// Why only the start of the run is drawn, if so.
    pub ran_out_of: Option<Budget>,
    /// The label of a branch that the search's `candidates` does not list in its place.
    pub unlisted: Option<String>,
    /// The files that a [`Place`] points into. Empty for a `backtrack::Search`.
    pub sources: Vec<SourceFile>,
    /// The arguments that are the same in every drawn call, with their values.
    pub constants: Vec<(String, String)>,
    /// Whether the program marks no answers, so that a leaf is no dead end and solutions are unknown.
    pub is_unmarked: bool,
    /// The cell of the pictures that the search is heading for.
    pub goal: Option<Square>,
    /// The tables that a grid and a graph's vertices show, as the source names them.
    pub grid_name: Option<String>,
    pub values_name: Option<String>,
    /// The number of the pictures' first row and column.
    pub first_coordinate: usize,
    /// Why the program did not finish, if it did not.
    pub failure: Option<Crash>,
    /// What the items wait in, if the search is a loop.
    pub worklist: Option<Container>,
    /// The start of the program's stdin, and of its stdout, as printable lines.
    pub input: String,
    pub output: String,
}

impl Forest {
    /// Keeps only the start of the first tree: so many items, as long as they are not too deep.
    pub fn shorten(&mut self, items: usize, depth: usize) {
        let Some(tree) = self.trees.first_mut() else { return };
        let kept = tree.iter().take(items).take_while(|item| item.depth <= depth).count();
        if let Some(&Item { parent, depth, .. }) = tree.get(kept) {
            tree.truncate(kept);
            tree.push(Item::new(ItemKind::LeftOut(None), parent, depth));
        }
        if kept < tree.len() || self.trees.len() > 1 {
            self.ran_out_of.get_or_insert(Budget::Room);
        }
        self.trees.truncate(1);
    }
}

pub struct Container {
    /// As in `queue`.
    pub name: String,
    /// `Stack`, `Queue` or `Heap`.
    pub kind: String,
    /// Whether the loop comes back to an item that it left on the stack. Then the items nest as
    /// calls do, and the order of the trees is that of time.
    pub is_nested: bool,
}

/// The items in a [`Container`] at one moment.
#[derive(Clone, Default)]
pub struct Waiting {
    /// The first few, from the one that is taken next.
    pub next: Vec<String>,
    pub count: usize,
}

/// A row and a column of a picture, from 0. It may lie outside the picture.
pub type Square = (usize, usize);

/// As the user wrote it, with `\n` between its lines.
#[derive(Clone)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// An index into [`Forest::sources`].
    pub file: usize,
    /// From 1.
    pub line: usize,
}

/// A panic, an endless recursion, a timeout or another crash.
#[derive(Clone, Debug)]
pub struct Crash {
    /// One line, such as `panicked at src/main.rs:7:9: index out of bounds`.
    pub cause: String,
    /// The calls that were open, outermost first, each with its depth. They may lie beyond the
    /// drawn part, and the middle of a long path is missing. Empty if no search was running.
    pub path: Vec<(usize, String)>,
    /// The line of a panic, if it lies in one of [`Forest::sources`].
    pub place: Option<Place>,
}

#[derive(Clone, Copy)]
pub enum Budget {
    /// For nodes and cuts in the drawing.
    Room,
    Time,
}

/// In depth-first order, from the root.
pub type Tree = Vec<Item>;

/// Its texts are printable, and of a bounded length.
#[derive(Default)]
pub struct Item {
    pub kind: ItemKind,
    /// An index into the tree; `None` for the root.
    pub parent: Option<usize>,
    pub depth: usize,
    /// Empty for a root, unless a comment names it.
    pub label: String,
    /// Why it is cut, or why a call returned early.
    pub reason: String,
    /// Of a cut, its reason as the source has it: `seen[w]` where the reason is `seen[3]`.
    pub rule: String,
    /// Rows with `\n` between them, one character to a cell, or else a tab after each cell.
    pub picture: String,
    /// Whether the search stopped early at this answer.
    pub is_stop: bool,
    /// Whether the program ended inside this node, so that it never returned.
    pub is_open: bool,
    /// The cell that this branch takes, or that this cut refuses.
    pub square: Option<Square>,
    /// The line in the parent that makes this call or cut.
    pub place: Option<Place>,
    /// `None` for a cut, and in a `backtrack::Search`.
    pub call: Option<Box<CallFacts>>,
}

/// One call of a function or a closure, or one item that a loop takes.
#[derive(Default)]
pub struct CallFacts {
    pub function: String,
    /// Names and values, without those that never change. A type without `Debug` shows `…`.
    pub arguments: Vec<(String, String)>,
    /// How the `&mut` state differs from what the parent was entered with.
    pub changes: Vec<StateChange>,
    /// How the state differs on return from what this call was entered with.
    pub left_changed: Vec<StateChange>,
    /// `None` for `()`, and for a call that never returned.
    pub result: Option<String>,
    /// What this call printed, without what its drawn branches did. Each text may hold line
    /// breaks, and comes with the number of branches, cuts included, that were drawn before it.
    pub printed: Vec<(usize, String)>,
    /// The picture as the call returns, if it differs from that on entry.
    pub picture_after: Option<String>,
    pub on_graph: Option<Box<OnGraph>>,
    /// Whether an earlier call had the same arguments.
    pub is_repeat: bool,
    /// Whether it returns at once, where an earlier call with the same plain arguments did the work.
    pub is_recalled: bool,
    /// In either case, that earlier call if it is drawn: the index of its tree, and its index there.
    pub original: Option<(usize, usize)>,
    /// The line of `fn`.
    pub entry: Option<Place>,
    /// The line at which it was marked as an answer.
    pub answer: Option<Place>,
    /// How many of its branches were drawn before that.
    pub branches_before_answer: usize,
    /// The line of its `return`, or of the function's end.
    pub exit: Option<Place>,
    /// Of a loop's item, how many drawn items of any tree were taken before it.
    pub turn: usize,
    /// What waits just after it is taken, and when its first turn ends.
    pub waiting: Waiting,
    pub waiting_after: Waiting,
}

impl CallFacts {
    /// As in `fib(n = 5)`.
    pub fn signature(&self) -> String {
        let arguments = self.arguments.iter().map(|(name, value)| format!("{name} = {value}"));
        format!("{}({})", self.function, Vec::from_iter(arguments).join(", "))
    }
}

/// The `Debug` texts of what a `graph` comment names.
#[derive(Default)]
pub struct OnGraph {
    pub vertex: String,
    /// Only a root has these two.
    pub edges: String,
    pub is_directed: Option<bool>,
    /// As the call begins, and as it returns if they differ then.
    pub values: String,
    pub values_after: Option<String>,
}

/// As in `used[2]`, `false`, `true`. Both values are empty in a last change named like `3 more`.
pub struct StateChange {
    pub name: String,
    pub before: String,
    pub after: String,
    /// Whether the condition of some cut or exit reads this state, so that it may need an undo.
    pub is_read_by_cut: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ItemKind {
    /// The root, a node that leads on, or a leaf of a program that marks no answers.
    #[default]
    Node,
    Answer,
    /// A leaf that is no answer.
    DeadEnd,
    Cut,
    /// Stands for the rest of its parent's branches, with their counts if those are known.
    LeftOut(Option<Counts>),
}

impl Item {
    pub fn new(kind: ItemKind, parent: Option<usize>, depth: usize) -> Self {
        Self { kind, parent, depth, ..Self::default() }
    }
}
