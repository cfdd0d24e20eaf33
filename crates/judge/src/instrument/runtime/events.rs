//! What the events say about a drawn call.

use super::changes::{self, PartChange};
use super::sites::{Branch, FunctionSite};
use super::tally::{CALLS, CUTS, SOLUTIONS, Tally};
use super::values::{TEXT_LENGTH, clipped, field};
use std::collections::HashMap;
use std::fmt::Debug;

/// How many bytes of a state's text are compared, before and after the budget is spent.
const STATE_LENGTH: (usize, usize) = (1 << 16, 1 << 9);
/// For the texts of states, and again for pictures.
const BUDGET: usize = 64 << 20;
const MOST_CHANGES: usize = 6;

/// The drawn part of a thread's path.
#[derive(Default)]
pub struct DrawnPath {
    pub number: u64,
    pub nodes: usize,
    pub path: Vec<DrawnNode>,
    /// The lane's calls, cuts and solutions that the events account for.
    pub written: [u64; 3],
    state_bytes: usize,
    picture_bytes: usize,
}

pub struct DrawnNode {
    pub function: &'static FunctionSite,
    /// Its place among the nodes of the search.
    pub index: usize,
    pub branches: usize,
    /// Whether its output waits in a buffer, which is emptied only at calls and returns.
    pub has_buffer: bool,
    pub states: Vec<StateText>,
    /// The values of loop variables and of comments, by the number that the instrumenter gave.
    pub notes: HashMap<u32, String>,
    /// The reason for the cut that is about to be made.
    pub reason: Option<(String, &'static str)>,
    pub next_call: Option<&'static Branch>,
    pub exit: (u32, &'static str),
}

pub struct StateText {
    name: &'static str,
    /// Its address and size, which tell one piece of state from another of the same name.
    identity: (usize, usize),
    text: String,
}

impl DrawnNode {
    pub fn new(function: &'static FunctionSite, index: usize) -> DrawnNode {
        DrawnNode {
            function,
            index,
            branches: 0,
            has_buffer: false,
            states: Vec::new(),
            notes: HashMap::new(),
            reason: None,
            next_call: None,
            exit: (function.last_line, ""),
        }
    }

    /// The label, the line and the square, as fields.
    pub fn fields(&self, branch: &Branch) -> [String; 3] {
        let note = |id: &u32| self.notes.get(id).map_or("", String::as_str);
        let notes: Vec<&str> = branch.labels.iter().map(note).collect();
        let label = if notes.is_empty() { branch.text.to_owned() } else { notes.join(",") };
        let place = format!("{} {}", self.function.file, branch.line);
        [field(&label), place, branch.square.as_ref().map_or("", note).to_owned()]
    }
}

/// Events that are written together.
pub struct Events<'a> {
    pub search: &'a mut DrawnPath,
    pub wants_pictures: bool,
    pub lines: String,
    /// Whether the output that follows has a new place in the drawing.
    pub moves_output: bool,
    pub changes: Vec<PartChange>,
}

impl Events<'_> {
    pub fn add(&mut self, fields: &[&str]) {
        self.lines += &format!("{}\t{}\n", self.search.number, fields.join("\t"));
    }

    pub fn add_call(&mut self, function: &FunctionSite) {
        self.add(&["call", function.name, &format!("{} {}", function.file, function.line)]);
    }

    pub fn note_buffer(&mut self) {
        if let Some(node) = self.search.path.last_mut() {
            node.has_buffer = true;
        }
    }

    fn add_picture(&mut self, event: &str, draw: impl FnOnce() -> String) {
        if self.wants_pictures {
            let text = if self.search.picture_bytes > BUDGET { "…".into() } else { draw() };
            self.search.picture_bytes += text.len();
            self.add(&[event, &field(&text)]);
        }
    }

    pub fn add_changes(&mut self, event: &str) {
        let changes = std::mem::take(&mut self.changes);
        for (name, before, after) in changes.iter().take(MOST_CHANGES) {
            self.add(&[event, &short(name), &short(before), &short(after)]);
        }
        if changes.len() > MOST_CHANGES {
            self.add(&[event, &format!("{} more", changes.len() - MOST_CHANGES), "", ""]);
        }
    }

    /// Ends the innermost node, with the counts of what was left out below it.
    pub fn close(&mut self, lane: &Tally, event: &str) {
        let totals = totals(lane);
        let [nodes, cuts, solutions] = [0, 1, 2].map(|i| totals[i] - self.search.written[i]);
        self.search.written = totals;
        self.add(&[event, &format!("{nodes} 0 {cuts} {solutions}")]);
        self.search.path.pop();
    }

    fn state_text(&mut self, value: &dyn Debug) -> String {
        let is_spent = self.search.state_bytes > BUDGET;
        let text = clipped(
            format_args!("{value:?}"),
            if is_spent { STATE_LENGTH.1 } else { STATE_LENGTH.0 },
        );
        self.search.state_bytes += text.len();
        text
    }
}

pub fn totals(lane: &Tally) -> [u64; 3] {
    [CALLS, CUTS, SOLUTIONS].map(|column| lane.total(column))
}

pub fn short(text: &str) -> String {
    field(&clipped(format_args!("{text}"), TEXT_LENGTH))
}

fn shown(value: Option<&dyn Debug>) -> String {
    value.map_or("…".to_owned(), |value| field(&clipped(format_args!("{value:?}"), TEXT_LENGTH)))
}

/// Takes what a call shows as it is entered.
pub struct Entry<'a, 'b>(pub &'a mut Events<'b>);

impl Entry<'_, '_> {
    /// An argument that `is_fixed` is handed on as it is, so only a root tells it.
    pub fn argument(&mut self, name: &str, value: Option<&dyn Debug>, is_fixed: bool) {
        if !is_fixed || self.0.search.path.len() == 1 {
            self.0.add(&[if is_fixed { "fixed" } else { "argument" }, name, &shown(value)]);
        }
    }

    pub fn state<T: ?Sized>(&mut self, name: &'static str, at: &T, value: Option<&dyn Debug>) {
        let Some(value) = value else { return };
        let identity = (at as *const T as *const u8 as usize, std::mem::size_of_val(at));
        let text = self.0.state_text(value);
        let Some((node, above)) = self.0.search.path.split_last_mut() else { return };
        let mut earlier = above.last().into_iter().flat_map(|parent| &parent.states);
        if let Some(before) = earlier.find(|state| state.identity == identity) {
            changes::compare(name, &before.text, &text, &mut self.0.changes);
        }
        node.states.push(StateText { name, identity, text });
    }

    pub fn label(&mut self, text: String) {
        self.0.add(&["label", &short(&text)]);
    }

    pub fn picture(&mut self, event: &str, draw: impl FnOnce() -> String) {
        self.0.add_picture(event, draw);
    }

    /// For what stays the same throughout a search.
    pub fn root_picture(&mut self, event: &str, draw: impl FnOnce() -> String) {
        if self.0.search.path.len() == 1 {
            self.0.add_picture(event, draw);
        }
    }

    /// `event` is `square`, `goal` or `origin`.
    pub fn numbers(&mut self, event: &str, numbers: String) {
        self.0.add(&[event, &numbers]);
    }
}

/// Takes what a call shows as it returns.
pub struct Exit<'a, 'b>(pub &'a mut Events<'b>);

impl Exit<'_, '_> {
    pub fn result(&mut self, value: Option<&dyn Debug>) {
        self.0.add(&["result", &shown(value)]);
    }

    pub fn state<T: ?Sized>(&mut self, name: &'static str, _: &T, value: Option<&dyn Debug>) {
        let Some(value) = value else { return };
        let text = self.0.state_text(value);
        let mut entered = self.0.search.path.last().into_iter().flat_map(|node| &node.states);
        if let Some(before) = entered.find(|state| state.name == name) {
            changes::compare(name, &before.text, &text, &mut self.0.changes);
        }
    }

    pub fn picture(&mut self, event: &str, draw: impl FnOnce() -> String) {
        self.0.add_picture(event, draw);
    }
}
