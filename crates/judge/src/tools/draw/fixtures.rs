//! Small runs for the drawings' tests.

use crate::instrument::{CallFacts, Counts, Crash, Forest, Item, ItemKind, StateChange, Stats};

pub fn item(kind: ItemKind, parent: Option<usize>, label: &str) -> Item {
    Item { label: label.into(), ..Item::new(kind, parent, usize::from(parent.is_some())) }
}

fn call(n: &str, result: &str) -> CallFacts {
    CallFacts {
        function: "go".into(),
        arguments: vec![("n".into(), n.into())],
        result: Some(result.into()),
        ..CallFacts::default()
    }
}

/// A root with a call that has something of everything, a cut and a repeat.
pub fn calls() -> Forest {
    let change = |name: &str| StateChange {
        name: name.into(),
        before: "0".into(),
        after: "1".into(),
        is_read_by_cut: false,
    };
    let node = |parent, label, call| Item {
        call: Some(Box::new(call)),
        ..item(ItemKind::Node, parent, label)
    };
    let busy = CallFacts {
        changes: vec![change("used[0]")],
        left_changed: vec![change("count")],
        printed: vec![(0, "<b>\n".into())],
        ..call("1", "7")
    };
    let tree = vec![
        node(None, "", CallFacts { printed: vec![(1, "mid\n".into())], ..call("2", "14") }),
        Item { reason: "n < 2".into(), ..node(Some(0), "a", busy) },
        Item { reason: "used[i]".into(), ..item(ItemKind::Cut, Some(0), "b") },
        node(Some(0), "1", CallFacts { is_repeat: true, original: Some((0, 1)), ..call("1", "7") }),
    ];
    let stats = Stats {
        searches: 1,
        max_depth: 1,
        rows: vec![
            Counts::default(),
            Counts { nodes: 2, leaves: 2, cuts: 1, solutions: 0 },
            Counts::default(),
        ],
        repeats: Some(1),
        repeats_by_depth: vec![0, 1],
        ..Stats::default()
    };
    Forest { trees: vec![tree], stats: Some(stats), is_unmarked: true, ..Forest::default() }
}

/// The same, with a panic in the last call.
pub fn panicked() -> Forest {
    let mut forest = calls();
    for index in [0, 3] {
        let item = &mut forest.trees[0][index];
        item.is_open = true;
        item.call.as_mut().unwrap().result = None;
    }
    let path = vec![(0, "go(2)".into()), (1, "go(1)".into())];
    forest.failure =
        Some(Crash { cause: "panicked at a.rs:3:5: <oops>".into(), path, place: None });
    forest.stats.as_mut().unwrap().is_partial = true;
    forest
}

pub fn drawn(draw: impl FnOnce(&mut dyn std::io::Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    draw(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
