//! What the page's tree does not say, as JSON. `types.js` describes its fields.

use super::room::{Room, encoded, trimmed, write_list};
use crate::base::text;
use crate::instrument::{CallFacts, Forest, Item, ItemKind, Place, Tree, Waiting};
use crate::tools::draw::board::{self, Boards};
use crate::tools::draw::graph::Graphs;
use crate::tools::draw::walk::{self, ItemAddress, Moment};
use crate::tools::draw::{undo, words};
use serde_json::{Value, json};
use std::io::{self, Write};

/// The bytes that pictures may take, and likewise the values of calls and the printed text: this
/// many, or in a large drawing this many for each item.
const ROOM: (usize, usize) = (1_000_000, 300);

pub fn write(
    forest: &Forest,
    boards: &Boards,
    graphs: Option<&Graphs>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // The items of all trees are numbered in one row. These are the numbers of the roots.
    let mut roots = vec![0];
    forest.trees.iter().for_each(|tree| roots.push(roots[roots.len() - 1] + tree.len()));
    let room = Room(ROOM.0.max(ROOM.1 * roots[forest.trees.len()]));
    let (mut pictures, mut values, mut output) = (room, room, room);

    write!(out, r#"{{"run":{},"items":"#, encoded(run(forest, boards, graphs)))?;
    let trees = forest.trees.iter().enumerate();
    let items = trees.flat_map(|(search, tree)| (0..tree.len()).map(move |index| (search, index)));
    write_list(out, items.map(|address| {
        let (tree, item) = (&forest.trees[address.0], &forest.trees[address.0][address.1]);
        let square = boards.squares.find(tree, item);
        let call = item.call.as_deref();
        json!({
            "depth": item.depth,
            "isNamed": item.parent.is_none() && !item.label.is_empty(),
            "isStop": item.is_stop,
            "isOpen": item.is_open,
            "square": square,
            "isFirstOnSquare": boards.visits.as_ref().zip(square).is_some_and(|(visits, at)| visits.is_first(address, at)),
            "onGraph": graphs.and_then(|graphs| on_graph(forest, graphs, address, &mut pictures)),
            "place": place(item.place),
            "picture": pictures.admit(&item.picture),
            "pictureAfter": call.and_then(|call| pictures.admit(call.picture_after.as_ref()?)),
            "hidden": if let ItemKind::LeftOut(Some(counts)) = item.kind { Some(counts.values()) } else { None },
            "call": call.map(|call| describe(forest, call, &roots, &mut values)),
        })
    }))?;
    write!(out, r#","moments":"#)?;
    let moments = walk::whole_run(forest);
    write_list(
        out,
        moments.map(|(search, moment)| {
            step(&forest.trees[search], roots[search], moment, &mut output)
        }),
    )?;
    write!(out, "}}")
}

fn run(forest: &Forest, boards: &Boards, graphs: Option<&Graphs>) -> Value {
    let searches = (0..forest.trees.len()).map(|search| {
        trimmed(json!({
            "colour": board::colour(search),
            "boardRound": boards.visits.as_ref().map(|visits| visits.rounds[search]),
            "graph": graphs.and_then(|graphs| graphs.searched[search]),
            "graphRound": graphs.map(|graphs| graphs.visits.rounds[search]),
        }))
    });
    let worklist = forest.worklist.as_ref().map(|it| json!({ "name": it.name, "kind": it.kind }));
    let sources = forest.sources.iter().map(|file| {
        json!({ "name": text::printable(&file.name), "text": text::printable_lines(&file.text) })
    });
    json!({
        "look": format!("{:?}", boards.look).to_lowercase(),
        "longestCell": boards.longest,
        "gridName": forest.grid_name,
        "valuesName": forest.values_name,
        "searches": searches.collect::<Vec<_>>(),
        "searchCount": forest.stats.as_ref().map(|stats| stats.searches),
        "worklist": worklist,
        "takesTurns": walk::takes_turns(forest),
        "input": forest.input,
        "output": forest.output,
        "undoWarning": undo::warning(forest),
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

fn on_graph(
    forest: &Forest,
    graphs: &Graphs,
    address: ItemAddress,
    room: &mut Room,
) -> Option<Value> {
    let call = forest.trees[address.0][address.1].call.as_ref();
    let (stop, texts) = (graphs.stops.get(&address)?, call.and_then(|call| call.on_graph.as_ref()));
    let mut values =
        |text: &String| Some(room.admit(&graphs.values(address.0, text)?.join("\t"))?.to_owned());
    Some(trimmed(json!({
        "vertex": stop.vertex,
        "edge": stop.edge,
        "isFirst": graphs.visits.is_first(address, stop.vertex),
        "isRefused": graphs.is_refused(forest, address),
        "values": texts.and_then(|texts| values(&texts.values)),
        "valuesAfter": texts.and_then(|texts| values(texts.values_after.as_ref()?)),
    })))
}

fn describe(forest: &Forest, call: &CallFacts, roots: &[usize], room: &mut Room) -> Value {
    let [waiting, waiting_after] =
        [&call.waiting, &call.waiting_after].map(|Waiting { next, count }| {
            let next = next.iter().map_while(|item| room.admit(item));
            forest
                .worklist
                .as_ref()
                .map(|_| json!({ "next": next.collect::<Vec<_>>(), "count": count }))
        });
    let mut admit = |text: &String| room.admit(text).unwrap_or("…").to_owned();
    let arguments = admit(&words::arguments(call).join(", "));
    let [changes, left_changed] = [&call.changes, &call.left_changed].map(|changes| {
        let mut phrases: Vec<String> = words::changes(changes).iter().map(&mut admit).collect();
        phrases.dedup();
        (!phrases.is_empty()).then_some(phrases)
    });
    let doubts: Vec<usize> = (0..call.left_changed.len())
        .filter(|&at| undo::may_lack_undo(forest, call, &call.left_changed[at]))
        .collect();
    trimmed(json!({
        "signature": if forest.worklist.is_some() { arguments } else { format!("{}({arguments})", call.function) },
        "waiting": waiting,
        "waitingAfter": waiting_after,
        "changes": changes,
        "leftChanged": left_changed,
        "result": call.result.as_ref().map(admit),
        "isRepeat": call.is_repeat,
        "isRecalled": call.is_recalled,
        "mayLackUndo": (!doubts.is_empty()).then_some(doubts),
        "original": call.original.map(|(tree, index)| roots[tree] + index),
        "entry": place(call.entry),
        "exit": place(call.exit),
    }))
}

fn step(tree: &Tree, root: usize, moment: Moment, room: &mut Room) -> Value {
    let is_answer =
        |item: &Item, after| item.kind == ItemKind::Answer && walk::answers_after(item) == after;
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
