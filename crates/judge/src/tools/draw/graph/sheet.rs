//! The graph's pictures in a drawing that cannot be played.

use super::figure::Marks;
use super::searched::{Graphs, on_graph};
use crate::instrument::Forest;
use crate::tools::draw::walk::{self, ItemAddress};
use crate::tools::draw::words;

const MAX_ROUNDS: usize = 4;
/// With more calls or vertices than these, the calls get no pictures of their own.
const FEW: (usize, usize) = (16, 12);
const SMALL: f64 = 0.75;

pub struct Panel {
    pub caption: String,
    pub elements: String,
    pub width: f64,
    pub height: f64,
}

/// The graph as each round of searches leaves it, and a small graph as each call begins.
pub fn panels(forest: &Forest, graphs: &Graphs) -> [Vec<Panel>; 2] {
    let order: Vec<ItemAddress> = walk::reached(forest).collect();
    let rounds = order.chunk_by(|a, b| graphs.visits.rounds[a.0] == graphs.visits.rounds[b.0]);
    let is_call = |&(search, index): &ItemAddress| walk::is_node(&forest.trees[search][index]);
    let are_few = order.iter().filter(|at| is_call(at)).count() <= FEW.0
        && graphs.figures.iter().all(|figure| figure.graph.names.len() <= FEW.1);
    let panel = |search: usize, caption: String, marks: Marks, scale: f64| {
        let figure = graphs.figure(search)?;
        let elements = format!(r#"<g transform="scale({scale})">{}</g>"#, figure.elements(&marks));
        Some(Panel {
            caption,
            elements,
            width: figure.size.x * scale,
            height: figure.size.y * scale,
        })
    };

    let (mut ends, mut calls) = (Vec::new(), Vec::new());
    for round in rounds {
        let (search, _) = round[round.len() - 1];
        if ends.len() < MAX_ROUNDS {
            let open = round.iter().rfind(|&&(search, index)| forest.trees[search][index].is_open);
            let caption = match (open, forest.trees.len()) {
                (Some(_), _) => "Where the drawing ends".to_owned(),
                (None, 1) => "After the search".to_owned(),
                (None, count) => format!("After search {} of {count}", search + 1),
            };
            let mut marks = marks(forest, graphs, round, open.copied());
            marks.values = last_values(forest, graphs, round).unwrap_or_default();
            ends.extend(panel(search, caption, marks, 1.0));
        }
        for (time, &(search, index)) in
            round.iter().enumerate().filter(|it| are_few && is_call(it.1))
        {
            let (tree, number) = (&forest.trees[search], calls.len() + 1);
            let mut marks = marks(forest, graphs, &round[..=time], Some((search, index)));
            let values = on_graph(tree, index).and_then(|it| graphs.values(search, &it.values));
            marks.values = values.unwrap_or_default();
            let name = tree[index].call.as_deref().map(words::short_signature).unwrap_or_default();
            calls.extend(panel(search, format!("{number}. {name}"), marks, SMALL));
        }
    }
    [ends, calls]
}

fn last_values(forest: &Forest, graphs: &Graphs, round: &[ItemAddress]) -> Option<Vec<String>> {
    let &(search, index) =
        round.iter().rfind(|at| on_graph(&forest.trees[at.0], at.1).is_some())?;
    let tree = &forest.trees[search];
    let latest = if walk::takes_turns(forest) || tree[0].is_open { index } else { 0 };
    let call = on_graph(tree, latest)?;
    graphs.values(search, call.values_after.as_ref().unwrap_or(&call.values))
}

/// After `history`, with the search at `current`. `graph.js` follows the same rules.
fn marks(
    forest: &Forest,
    graphs: &Graphs,
    history: &[ItemAddress],
    current: Option<ItemAddress>,
) -> Marks {
    let mut marks = Marks::default();
    for &(search, index) in history {
        let Some(stop) = graphs.stops.get(&(search, index)) else { continue };
        if graphs.visits.is_first((search, index), stop.vertex) {
            marks.vertices.insert(stop.vertex, "finished");
            marks.edges.extend(stop.edge.map(|edge| (edge, "tree")));
        } else if let Some(edge) = stop.edge.filter(|_| graphs.is_refused(forest, (search, index)))
        {
            marks.edges.entry(edge).or_insert("refused");
        }
    }
    let parent =
        |&(search, index): &ItemAddress| Some((search, forest.trees[search][index].parent?));
    let path = std::iter::successors(current, parent);
    for stop in path.filter_map(|node| graphs.stops.get(&node)) {
        marks.vertices.insert(stop.vertex, "path");
        marks.edges.extend(stop.edge.map(|edge| (edge, "path")));
    }
    let stop = current.and_then(|node| graphs.stops.get(&node));
    marks.vertices.extend(stop.map(|stop| (stop.vertex, "current")));
    marks
}
