use std::fmt::Debug;

/// A search tree. The value is the current node; `choose` and `undo` move it down and up.
///
/// The last four methods only feed `cargo judge trace`. An ordinary build never calls them, and
/// `cargo judge bundle` leaves them out.
pub trait Search {
    /// One step down the tree.
    type Choice: Copy + Debug;

    /// The exit: is there nothing left to choose?
    fn is_exit(&self) -> bool;

    /// Should this node be reported? By default the answers are the exits.
    fn is_answer(&self) -> bool {
        self.is_exit()
    }

    /// The choices to try here, in order. `'static` because the node changes while they are
    /// tried: copy what the iterator needs into it.
    fn branches(&self) -> impl Iterator<Item = Self::Choice> + 'static;

    /// The pruning test: is this branch not worth entering?
    fn prune(&self, _choice: Self::Choice) -> bool {
        false
    }

    /// Steps down into a branch.
    fn choose(&mut self, choice: Self::Choice);

    /// Takes the latest `choose` back.
    fn undo(&mut self, choice: Self::Choice);

    /// The name of a branch of this node. Asked before `choose`.
    fn label(&self, choice: Self::Choice) -> String {
        format!("{choice:?}")
    }

    /// For a search whose `branches` yields only survivors: every choice here, in the same order.
    /// Those that `branches` leaves out are drawn as cuts.
    fn candidates(&self) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// Why a branch of this node is cut.
    fn why_cut(&self, _choice: Self::Choice) -> String {
        String::new()
    }

    /// A small picture of this node, such as a board: lines of text, one character to a cell.
    fn picture(&self) -> String {
        String::new()
    }
}
