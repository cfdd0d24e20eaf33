//! One tree, as its events arrive.

use super::fields::{self, LABEL_LENGTH, REASON_LENGTH, cells, shown};
use super::{Call, Counts, Item, Kind, OnGraph, Place, Tree};

#[derive(Default)]
pub struct Growing {
    pub tree: Tree,
    /// The current node; `None` before the root and after it.
    pub current: Option<usize>,
    /// Whether no choice was drawn from the current node.
    at_leaf: bool,
    /// For each open node, how many branches it has so far.
    branches: Vec<usize>,
}

impl Growing {
    /// `None` for an event that makes no sense here.
    pub fn follow(&mut self, event: &[&str], is_unmarked: bool) -> Option<()> {
        match *event {
            ["root", picture] if self.tree.is_empty() => {
                self.tree.push(Item { picture: cells(picture), ..Item::new(Kind::Node, None, 0) });
                (self.current, self.branches) = (Some(0), vec![0]);
            }
            ["node", label, picture] => {
                let node = self.add(Kind::Node)?;
                (node.label, node.picture) = (shown(label, LABEL_LENGTH), cells(picture));
                (self.current, self.at_leaf) = (Some(self.tree.len() - 1), true);
                self.branches.push(0);
            }
            ["cut", label, reason] => {
                let cut = self.add(Kind::Cut)?;
                (cut.label, cut.reason) =
                    (shown(label, LABEL_LENGTH), shown(reason, REASON_LENGTH));
            }
            ["from", place, square] => {
                let branch = self.tree.last_mut()?;
                (branch.place, branch.square) = (fields::place(place), fields::square(square));
            }
            ["answer"] => self.node()?.kind = Kind::Answer,
            ["stop"] => self.node()?.is_stop = true,
            ["back", left_out] => self.back(Counts::parse(left_out)?, is_unmarked)?,
            ["unwound", left_out] => {
                self.node()?.is_open = true;
                self.back(Counts::parse(left_out)?, true)?;
            }
            _ => self.describe_call(event)?,
        }
        Some(())
    }

    /// The events that only a plain function has.
    fn describe_call(&mut self, event: &[&str]) -> Option<()> {
        match *event {
            ["call", function, place] => {
                let (function, entry) = (shown(function, LABEL_LENGTH), fields::place(place));
                self.node()?.call = Some(Box::new(Call { function, entry, ..Call::default() }));
            }
            ["argument" | "fixed", name, value] => {
                self.call()?.arguments.push((shown(name, LABEL_LENGTH), fields::value(value)));
            }
            ["change", name, old, new] => self.call()?.changes.push(fields::change(name, old, new)),
            ["left", name, old, new] => {
                self.call()?.left_changed.push(fields::change(name, old, new));
            }
            ["label", label] => self.node()?.label = shown(label, LABEL_LENGTH),
            ["square", square] => self.node()?.square = fields::square(square),
            ["picture", picture] => self.node()?.picture = cells(picture),
            ["after", picture] => {
                let (after, node) = (cells(picture), self.node()?);
                node.call.as_mut()?.picture_after = (after != node.picture).then_some(after);
            }
            ["vertex", name] => self.on_graph()?.vertex = shown(name, usize::MAX),
            ["edges", list] => self.on_graph()?.edges = shown(list, usize::MAX),
            ["directed", flag] => self.on_graph()?.is_directed = flag.parse().ok(),
            ["values", values] => self.on_graph()?.values = shown(values, usize::MAX),
            ["values after", values] => {
                let (after, call) = (shown(values, usize::MAX), self.on_graph()?);
                call.values_after = (after != call.values).then_some(after);
            }
            ["result", value] => self.call()?.result = Some(fields::value(value)),
            ["answer", line] => {
                let (place, branches) = (self.place(line), *self.branches.last()?);
                self.node()?.kind = Kind::Answer;
                let call = self.call()?;
                (call.answer, call.branches_before_answer) = (place, branches);
            }
            ["exit", line, reason] => {
                self.call()?.exit = self.place(line);
                self.node()?.reason = shown(reason, REASON_LENGTH);
            }
            _ => return None,
        }
        Some(())
    }

    fn node(&mut self) -> Option<&mut Item> {
        self.tree.get_mut(self.current?)
    }

    pub fn call(&mut self) -> Option<&mut Call> {
        self.node()?.call.as_deref_mut()
    }

    fn on_graph(&mut self) -> Option<&mut OnGraph> {
        Some(self.call()?.on_graph.get_or_insert_default())
    }

    /// A line in the current call's file.
    fn place(&mut self, line: &str) -> Option<Place> {
        Some(Place { line: line.parse().ok()?, ..self.call()?.entry? })
    }

    /// Adds a branch to the current node.
    fn add(&mut self, kind: Kind) -> Option<&mut Item> {
        self.tree.push(Item::new(kind, self.current, self.tree[self.current?].depth + 1));
        *self.branches.last_mut()? += 1;
        self.tree.last_mut()
    }

    fn back(&mut self, left_out: Counts, is_unmarked: bool) -> Option<()> {
        if left_out != Counts::default() {
            self.add(Kind::LeftOut(Some(left_out)))?;
        }
        let node = &mut self.tree[self.current?];
        if self.at_leaf && left_out.nodes == 0 && node.kind == Kind::Node && !is_unmarked {
            node.kind = Kind::DeadEnd;
        }
        // Most lists hold one entry in room for four, and there may be a million calls.
        if let Some(call) = &mut node.call {
            call.arguments.shrink_to_fit();
            call.changes.shrink_to_fit();
            call.left_changed.shrink_to_fit();
        }
        (self.current, self.at_leaf) = (node.parent, false);
        self.branches.pop();
        Some(())
    }

    /// Nodes are still open if the program ended inside them. What they hid is not known.
    pub fn finish(mut self, is_partial: bool, max_depth: usize) -> Tree {
        while let Some(open) = self.current {
            if is_partial || self.tree[open].depth == max_depth {
                self.add(Kind::LeftOut(None));
            }
            self.tree[open].is_open = true;
            self.current = self.tree[open].parent;
        }
        self.tree
    }
}
