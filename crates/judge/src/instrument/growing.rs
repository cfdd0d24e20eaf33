//! One tree, as its events arrive.

use super::fields::{self, LABEL_LENGTH, REASON_LENGTH, cells, shown};
use super::printed::Printed;
use super::{CallFacts, Counts, Item, ItemKind, OnGraph, Place, Tree, Waiting};

/// Names a loop's item whose parts have no names.
const ITEM: &str = "item";

/// An item that has many turns may make any number.
const MOST_CHANGES: usize = 7;

#[derive(Default)]
pub struct Growing {
    /// In the order of time, which for a loop is not that of depth.
    tree: Tree,
    /// The current node; `None` before the root, after it, and between a loop's turns.
    pub current: Option<usize>,
    /// The index of each node.
    nodes: Vec<usize>,
    /// For each item, how many branches it has so far, and whether one leads to a node.
    branches: Vec<(usize, bool)>,
    /// Whether the current node has only the argument [`ITEM`], which any other replaces.
    is_unnamed: bool,
}

impl Growing {
    /// `None` for an event that makes no sense here.
    pub fn follow(&mut self, event: &[&str]) -> Option<()> {
        match *event {
            ["root"] if self.tree.is_empty() => {
                self.tree.push(Item::new(ItemKind::Node, None, 0));
                (self.current, self.nodes, self.branches) = (Some(0), vec![0], vec![(0, false)]);
            }
            ["node", label] => {
                self.add(ItemKind::Node)?.label = fields::label(label);
                self.current = Some(self.tree.len() - 1);
                self.nodes.extend(self.current);
            }
            ["cut", label, reason, rule] => {
                let cut = self.add(ItemKind::Cut)?;
                cut.label = fields::label(label);
                (cut.reason, cut.rule) = (shown(reason, REASON_LENGTH), shown(rule, REASON_LENGTH));
            }
            ["from", place, square] => {
                let branch = self.tree.last_mut()?;
                (branch.place, branch.square) = (fields::place(place), fields::square(square));
            }
            ["stop"] => self.node()?.is_stop = true,
            ["back", left_out] => self.back(Counts::parse(left_out)?)?,
            ["unwound", left_out] => {
                self.node()?.is_open = true;
                self.back(Counts::parse(left_out)?)?;
            }
            ["at" | "again", node] => self.go_to(node)?,
            ["put"] => self.branches[self.current?].1 = true,
            ["rest"] => self.current = None,
            ["left-out", node, counts] => {
                let current = self.current;
                self.go_to(node)?;
                self.add(ItemKind::LeftOut(Some(Counts::parse(counts)?)))?;
                self.current = current;
            }
            _ => self.describe_call(event)?,
        }
        Some(())
    }

    fn go_to(&mut self, node: &str) -> Option<()> {
        self.current = Some(*self.nodes.get(node.parse::<usize>().ok()?)?);
        Some(())
    }

    fn describe_call(&mut self, event: &[&str]) -> Option<()> {
        match *event {
            ["call", function, place] => {
                let (function, entry) = (shown(function, LABEL_LENGTH), fields::place(place));
                self.node()?.call =
                    Some(Box::new(CallFacts { function, entry, ..CallFacts::default() }));
            }
            ["item", value] => {
                self.call()?.arguments.push((ITEM.to_owned(), fields::value(value)));
                self.is_unnamed = true;
            }
            ["waiting", count, ref next @ ..] => {
                let call = self.call()?;
                call.waiting = waiting(count, next)?;
                call.waiting_after = call.waiting.clone();
            }
            ["waiting-after", count, ref next @ ..] => {
                self.call()?.waiting_after = waiting(count, next)?;
            }
            ["argument" | "fixed", name, value] => {
                if std::mem::take(&mut self.is_unnamed) {
                    self.call()?.arguments.clear();
                }
                self.call()?.arguments.push((shown(name, LABEL_LENGTH), fields::value(value)));
            }
            ["change", name, old, new] => {
                let changes = &mut self.call()?.changes;
                changes
                    .extend((changes.len() < MOST_CHANGES).then(|| fields::change(name, old, new)));
            }
            ["left", name, old, new] => {
                self.call()?.left_changed.push(fields::change(name, old, new));
            }
            ["label", label] => self.node()?.label = fields::label(label),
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
                let (place, branches) = (self.place(line), self.branches[self.current?].0);
                self.node()?.kind = ItemKind::Answer;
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

    pub fn call(&mut self) -> Option<&mut CallFacts> {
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
    fn add(&mut self, kind: ItemKind) -> Option<&mut Item> {
        self.tree.push(Item::new(kind, self.current, self.tree[self.current?].depth + 1));
        let (count, leads_on) = &mut self.branches[self.current?];
        *count += 1;
        *leads_on |=
            kind == ItemKind::Node || matches!(kind, ItemKind::LeftOut(Some(it)) if it.nodes > 0);
        self.branches.push((0, false));
        self.tree.last_mut()
    }

    fn back(&mut self, left_out: Counts) -> Option<()> {
        if left_out != Counts::default() {
            self.add(ItemKind::LeftOut(Some(left_out)))?;
        }
        let node = &mut self.tree[self.current?];
        // Most lists hold one entry in room for four, and there may be a million calls.
        if let Some(call) = &mut node.call {
            call.arguments.shrink_to_fit();
            call.changes.shrink_to_fit();
            call.left_changed.shrink_to_fit();
        }
        self.current = node.parent;
        Some(())
    }

    /// Nodes are still open if the program ended inside them. What they hid is not known.
    pub fn close(&mut self, is_partial: bool, max_depth: usize) {
        while let Some(open) = self.current {
            if is_partial || self.tree[open].depth == max_depth {
                self.add(ItemKind::LeftOut(None));
            }
            self.tree[open].is_open = true;
            self.current = self.tree[open].parent;
        }
    }

    /// `search` is the tree's number in the events.
    pub fn finish(mut self, search: u64, printed: &mut Printed, marks_answers: bool) -> Tree {
        for (number, &index) in self.nodes.iter().enumerate() {
            let (node, (_, leads_on)) = (&mut self.tree[index], self.branches[index]);
            if marks_answers
                && index > 0
                && node.kind == ItemKind::Node
                && !leads_on
                && !node.is_open
            {
                node.kind = ItemKind::DeadEnd;
            }
            node.call.iter_mut().for_each(|call| call.printed = printed.take(search, number));
        }
        self.tree
    }
}

fn waiting(count: &str, next: &[&str]) -> Option<Waiting> {
    let next = next.iter().map(|name| fields::clipped(&fields::value(name), LABEL_LENGTH));
    Some(Waiting { next: next.collect(), count: count.parse().ok()? })
}

/// Siblings keep their order.
pub fn in_depth_first_order(tree: Tree) -> Tree {
    let mut children = vec![Vec::new(); tree.len()];
    for (index, item) in tree.iter().enumerate() {
        item.parent.into_iter().for_each(|parent| children[parent].push(index));
    }
    let mut items: Vec<Option<Item>> = tree.into_iter().map(Some).collect();
    let (mut ordered, mut due) = (Vec::new(), vec![(0, None)]);
    while let Some((index, parent)) = due.pop() {
        due.extend(children[index].iter().rev().map(|&child| (child, Some(ordered.len()))));
        ordered.extend(items[index].take().map(|item| Item { parent, ..item }));
    }
    ordered
}
