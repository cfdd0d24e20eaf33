//! What the page's tree does not say, as JSON. `timeline.js` describes its fields.

use crate::base::text;
use crate::instrument::{Call, Forest, Item, Kind, Place, Tree};
use crate::tools::draw::board::Look;
use crate::tools::draw::squares::Squares;
use crate::tools::draw::walk::{self, Moment};
use crate::tools::draw::words;
use serde_json::{Value, json};
use std::io::{self, Write};

/// The bytes that pictures may take, and likewise the values of calls and the printed text: this
/// many, or in a large drawing this many for each item.
const ROOM: (usize, usize) = (1_000_000, 300);

pub fn write(forest: &Forest, out: &mut dyn Write) -> io::Result<()> {
    // The items of all trees are numbered in one row. These are the numbers of the roots.
    let mut roots = vec![0];
    forest.trees.iter().for_each(|tree| roots.push(roots[roots.len() - 1] + tree.len()));
    let room = Room(ROOM.0.max(ROOM.1 * roots[forest.trees.len()]));
    let (mut pictures, mut values, mut output) = (room, room, room);
    let squares = Squares::of(forest);

    write!(out, r#"{{"run":{},"items":"#, encoded(run(forest)))?;
    let items = forest.trees.iter().flat_map(|tree| tree.iter().map(move |item| (tree, item)));
    write_list(out, items.map(|(tree, item)| {
        let call = item.call.as_deref();
        json!({
            "depth": item.depth,
            "isNamed": item.parent.is_none() && !item.label.is_empty(),
            "isStop": item.is_stop,
            "isOpen": item.is_open,
            "square": squares.find(tree, item),
            "place": place(item.place),
            "picture": pictures.admit(&item.picture),
            "pictureAfter": call.and_then(|call| pictures.admit(call.picture_after.as_ref()?)),
            "hidden": if let Kind::LeftOut(Some(counts)) = item.kind { Some(counts.values()) } else { None },
            "call": call.map(|call| describe(call, &roots, &mut values)),
        })
    }))?;
    write!(out, r#","moments":"#)?;
    let moments = forest
        .trees
        .iter()
        .zip(&roots)
        .flat_map(|(tree, &root)| walk::moments(tree).map(move |moment| (tree, root, moment)));
    write_list(out, moments.map(|(tree, root, moment)| step(tree, root, moment, &mut output)))?;
    write!(out, "}}")
}

fn run(forest: &Forest) -> Value {
    let sources = forest.sources.iter().map(|file| {
        json!({ "name": text::printable(&file.name), "text": text::printable_lines(&file.text) })
    });
    json!({
        "look": Look::of(forest).name(),
        "goal": forest.goal,
        "firstCoordinate": forest.first_coordinate,
        "sources": sources.collect::<Vec<_>>(),
        "constants": words::constants(forest),
        "hasLabels": words::has_labels(forest),
        "isUnmarked": forest.is_unmarked,
        "solutions": forest.stats.as_ref().map(|stats| stats.total().solutions),
        "summary": words::summary(forest),
        "notice": words::notice(forest),
        "failure": forest.failure.as_ref().map(|failure| {
            json!({ "cause": failure.cause, "path": words::stopped(failure)[1], "place": place(failure.place) })
        }),
    })
}

fn describe(call: &Call, roots: &[usize], room: &mut Room) -> Value {
    let mut admit = |text: &String| room.admit(text).unwrap_or("…").to_owned();
    let arguments = admit(&words::arguments(call).join(", "));
    let [changes, left_changed] = [&call.changes, &call.left_changed].map(|changes| {
        let mut phrases: Vec<String> = words::changes(changes).iter().map(&mut admit).collect();
        phrases.dedup();
        (!phrases.is_empty()).then_some(phrases)
    });
    trimmed(json!({
        "signature": format!("{}({arguments})", call.function),
        "changes": changes,
        "leftChanged": left_changed,
        "result": call.result.as_ref().map(admit),
        "isRepeat": call.is_repeat,
        "original": call.original.map(|(tree, index)| roots[tree] + index),
        "entry": place(call.entry),
        "exit": place(call.exit),
    }))
}

fn step(tree: &Tree, root: usize, moment: Moment, room: &mut Room) -> Value {
    let is_answer =
        |item: &Item, after| item.kind == Kind::Answer && walk::answers_after(item) == after;
    match moment {
        Moment::Reach(index) => {
            json!({ "type": "reach", "item": root + index, "isAnswer": is_answer(&tree[index], None) })
        }
        Moment::Leave(index) => json!({ "type": "leave", "item": root + index }),
        Moment::Act(index, branches) => {
            let (item, printed) = (&tree[index], walk::printed(&tree[index], branches));
            let is_answer = is_answer(item, Some(branches));
            let call = item.call.as_deref();
            json!({
                "type": "act",
                "item": root + index,
                "isAnswer": is_answer,
                "printed": room.admit(&printed).unwrap_or("…"),
                "place": place(call.and_then(|call| call.answer.filter(|_| is_answer))),
            })
        }
    }
}

fn place(place: Option<Place>) -> Option<[usize; 2]> {
    place.map(|place| [place.file, place.line])
}

/// Bytes that are left.
#[derive(Clone, Copy)]
struct Room(usize);

impl Room {
    fn admit<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        self.0 = self.0.saturating_sub(encoded(text.into()).len());
        (self.0 > 0 || text.is_empty()).then_some(text)
    }
}

/// Without the fields that are null or false, which a script reads alike when they are missing.
fn trimmed(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        fields.retain(|_, field| !matches!(field, Value::Null | Value::Bool(false)));
    }
    value
}

/// JSON that is safe inside a `script` element.
fn encoded(value: Value) -> String {
    trimmed(value).to_string().replace('<', "\\u003c")
}

fn write_list(out: &mut dyn Write, values: impl Iterator<Item = Value>) -> io::Result<()> {
    write!(out, "[")?;
    for (index, value) in values.enumerate() {
        write!(out, "{}\n{}", if index > 0 { "," } else { "" }, encoded(value))?;
    }
    write!(out, "]")
}
