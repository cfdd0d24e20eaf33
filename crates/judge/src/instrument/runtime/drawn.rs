//! Follows the calls that are drawn.

use super::events::{DrawnNode, Entry, Events, Exit, short, totals};
use super::lane::{Lane, cold};
use super::sites::{Branch, FunctionSite};
use super::tally::CALLS;
use super::values::field;
use std::cell::Cell;
use std::io::Write;

thread_local! {
    /// Whether the innermost call is drawn.
    static IS_DRAWN: Cell<bool> = const { Cell::new(false) };
}

#[inline(always)]
pub fn is_drawn() -> bool {
    IS_DRAWN.with(Cell::get)
}

#[inline(always)]
pub fn set_drawn(is_drawn: bool) {
    IS_DRAWN.with(|cell| cell.set(is_drawn));
}

/// Writes what `fill` adds, and says to which node the program's next output belongs.
pub fn record(lane: &Lane, fill: impl FnOnce(&mut Events)) {
    let mut search = lane.search.borrow_mut();
    let was_drawn = is_drawn();
    let may_lock = search.path.last().is_some_and(|node| node.function.may_lock_stdout);
    let wants_pictures = lane.journal.wants_pictures;
    let (lines, changes) = (String::new(), Vec::new());
    let mut events =
        Events { search: &mut search, wants_pictures, lines, moves_output: true, changes };
    set_drawn(false);
    lane.quietly(|| fill(&mut events));
    set_drawn(was_drawn);
    lane.journal.write(&events.lines);
    if !events.moves_output {
        return;
    }
    if search.path.last().map_or(may_lock, |node| node.function.may_lock_stdout) {
        let _ = std::io::stdout().flush();
    }
    match search.path.last() {
        Some(node) => lane.journal.mark_output(search.number, node.index, node.branches),
        None => lane.journal.mark_output(0, 0, 0),
    }
}

/// The number of the search whose root was just counted, if it is drawn.
pub fn begin_search(lane: &Lane) -> Option<u64> {
    // Without this, a first call that aborts would pass for no search.
    if lane.row(0)[CALLS].get() == 1 {
        lane.journal.checkpoint();
    }
    lane.journal.begin_search()
}

/// Whether the call is drawn.
pub fn enter(
    lane: &Lane,
    function: &'static FunctionSite,
    seen: Option<(u64, bool)>,
    describe: impl FnOnce(&mut Entry),
) -> bool {
    let depth = lane.depth() - 1;
    let number = if depth == 0 { begin_search(lane) } else { None };
    let is_drawn = number.is_some() || depth > 0 && lane.journal.take_room(depth);
    set_drawn(is_drawn);
    if is_drawn {
        record(lane, |events| {
            open(events, lane, function, number);
            if let Some((key, is_repeat)) = seen {
                events.add(&["key", &key.to_string(), &is_repeat.to_string()]);
            }
            describe(&mut Entry(events));
            events.add_changes("change");
        });
    }
    is_drawn
}

/// Adds a node, which with a `number` is the root of a new search.
fn open(events: &mut Events, lane: &Lane, function: &'static FunctionSite, number: Option<u64>) {
    if let Some(number) = number {
        let search = &mut *events.search;
        (search.number, search.nodes, search.written) = (number, 0, totals(lane));
        search.path.clear();
        events.add(&["root"]);
    } else if let Some(parent) = events.search.path.last_mut() {
        parent.branches += 1;
        let branch = parent.next_call.map(|branch| parent.fields(branch));
        let [label, place, square] = branch.unwrap_or_default();
        events.search.written[0] += 1;
        events.add(&["node", &label]);
        events.add(&["from", &place, &square]);
    }
    events.add_call(function);
    events.search.path.push(DrawnNode::new(function, events.search.nodes));
    events.search.nodes += 1;
}

pub fn leave(lane: &Lane, describe: impl FnOnce(&mut Exit)) {
    record(lane, |events| {
        describe(&mut Exit(events));
        events.add_changes("left");
        if let Some((line, reason)) = events.search.path.last().map(|node| node.exit) {
            events.add(&["exit", &line.to_string(), &field(reason)]);
        }
        events.close(lane, "back");
    });
}

pub fn unwind(lane: &Lane) {
    record(lane, |events| events.close(lane, "unwound"));
}

pub fn cut(lane: &Lane, branch: &Branch, reason: impl FnOnce() -> String) {
    if lane.journal.take_room(lane.depth()) {
        record(lane, |events| {
            let Some(node) = events.search.path.last_mut() else { return };
            node.branches += 1;
            // What is still in the buffer was most likely printed before the loop.
            events.moves_output = !node.has_buffer;
            let [label, place, square] = node.fields(branch);
            let (reason, rule) = node.reason.take().unwrap_or_else(|| (reason(), ""));
            events.search.written[1] += 1;
            events.add(&["cut", &label, &short(&reason), &short(rule)]);
            events.add(&["from", &place, &square]);
        });
    }
}

#[cold]
pub fn answer(lane: &Lane, line: u32) {
    record(lane, |events| {
        events.search.written[2] += 1;
        events.add(&["answer", &line.to_string()]);
    });
}

/// Says that the search ends early at this node.
#[inline(always)]
pub fn stop() {
    if is_drawn() {
        cold(|| Lane::searching().map(|lane| record(lane, |events| events.add(&["stop"]))));
    }
}

#[inline(always)]
fn with_node(change: impl FnOnce(&mut DrawnNode)) {
    if is_drawn() {
        cold(|| Lane::searching().map(|lane| lane.search.borrow_mut().path.last_mut().map(change)));
    }
}

/// Runs `text`, which is the user's code, and hands what it gives to the drawn call.
#[inline(always)]
fn keep(text: impl FnOnce() -> String, store: impl FnOnce(&mut DrawnNode, String)) {
    if is_drawn() {
        cold(|| {
            set_drawn(false);
            let text = Lane::searching().map(|lane| lane.quietly(text));
            set_drawn(true);
            with_node(|node| store(node, text.unwrap_or_default()));
        });
    }
}

/// Keeps a label or a square for the branches that follow.
#[inline(always)]
pub fn note(id: u32, text: impl FnOnce() -> String) {
    keep(text, move |node, text| drop(node.notes.insert(id, text)));
}

/// Wraps one part of a cut's condition, which makes the cut if its `value` is `cutting`.
#[inline(always)]
pub fn because(
    value: bool,
    cutting: bool,
    rule: &'static str,
    text: impl FnOnce() -> String,
) -> bool {
    if value == cutting {
        keep(text, move |node, text| node.reason = Some((text, rule)));
    }
    value
}

/// Comes just before a recursive call, or before an item is put in.
#[inline(always)]
pub fn calls(branch: &'static Branch) {
    with_node(move |node| node.next_call = Some(branch));
}

/// Comes just before a `return`.
#[inline(always)]
pub fn returns(line: u32, reason: &'static str) {
    with_node(move |node| node.exit = (line, reason));
}
