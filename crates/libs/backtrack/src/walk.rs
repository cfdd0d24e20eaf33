use crate::Search;
use std::ops::ControlFlow;

/// Visits the answers in depth-first order until `visit` breaks, and leaves `search` at its root.
/// Takes one stack frame for each level of the tree.
pub fn try_each<S: Search, B>(
    search: &mut S,
    mut visit: impl FnMut(&S) -> ControlFlow<B>,
) -> ControlFlow<B> {
    walk(search, &mut visit)
}

// trace: choices
// trace: grid search.picture()
fn walk<S: Search, B>(
    search: &mut S,
    visit: &mut impl FnMut(&S) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if search.is_answer() {
        // trace: answer
        if let ControlFlow::Break(value) = visit(search) {
            // trace: stop
            return ControlFlow::Break(value);
        }
    }
    if search.is_exit() {
        return ControlFlow::Continue(());
    }
    // trace: candidates search.candidates()
    for choice in search.branches() {
        // trace: label {search.label(choice)}
        // trace: cut {search.why_cut(choice)}
        if search.prune(choice) {
            continue;
        }
        search.choose(choice);
        let flow = walk(search, visit);
        search.undo(choice);
        flow?;
    }
    ControlFlow::Continue(())
}

/// Visits every answer in depth-first order.
pub fn each<S: Search>(search: &mut S, mut visit: impl FnMut(&S)) {
    let _: ControlFlow<()> = try_each(search, |answer| {
        visit(answer);
        ControlFlow::Continue(())
    });
}

/// Counts the answers.
pub fn count(search: &mut impl Search) -> u64 {
    let mut answers = 0;
    each(search, |_| answers += 1);
    answers
}

/// Stops at the first answer and returns what `read` takes from it.
pub fn first<S: Search, T>(search: &mut S, mut read: impl FnMut(&S) -> T) -> Option<T> {
    match try_each(search, |answer| ControlFlow::Break(read(answer))) {
        ControlFlow::Break(value) => Some(value),
        ControlFlow::Continue(()) => None,
    }
}

/// Like [`each`], for a tree too deep for the call stack: the path is kept on the heap.
// trace: instead each(search, visit)
pub fn each_deep<S: Search>(search: &mut S, mut visit: impl FnMut(&S)) {
    // For each node on the path, the choice that led to it and the branches not yet tried.
    let mut path = Vec::new();
    let mut entered_by = None;
    loop {
        if search.is_answer() {
            visit(search);
        }
        let branches = if search.is_exit() { None } else { Some(search.branches()) };
        path.push((entered_by, branches));
        // Climb until some node has a branch left.
        let choice = loop {
            let Some((_, branches)) = path.last_mut() else { return };
            if let Some(choice) = branches.iter_mut().flatten().find(|&c| !search.prune(c)) {
                break choice;
            }
            if let Some((Some(choice), _)) = path.pop() {
                search.undo(choice);
            }
        };
        search.choose(choice);
        entered_by = Some(choice);
    }
}
