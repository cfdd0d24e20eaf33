//! The graphs of a run, and where each call and cut stands on them.

use super::branches::{self, vertex_name};
use super::debug;
use super::figure::Figure;
use super::list::{Graph, MAX_EDGES, MAX_VERTICES, Move, Undrawable};
use crate::instrument::{Forest, ItemKind, OnGraph, Tree};
use crate::tools::draw::visits::Visits;
use crate::tools::draw::walk::ItemAddress;
use std::collections::{BTreeSet, HashMap};

const MAX_GRAPHS: usize = 8;

pub struct Graphs {
    pub figures: Vec<Figure>,
    /// For each search, an index into `figures`.
    pub searched: Vec<Option<usize>>,
    pub stops: HashMap<ItemAddress, Stop>,
    pub visits: Visits<usize>,
    /// Why a graph is missing, if one is.
    pub notice: Option<String>,
}

/// Where a call stands, or where a cut would have led.
#[derive(Clone, Copy)]
pub struct Stop {
    pub vertex: usize,
    pub edge: Option<usize>,
}

pub fn on_graph(tree: &Tree, index: usize) -> Option<&OnGraph> {
    tree[index].call.as_ref()?.on_graph.as_deref()
}

impl Graphs {
    /// `None` if the program asks for no graph.
    pub fn of(forest: &Forest) -> Option<Self> {
        let lists = forest.trees.iter().map(|tree| on_graph(tree, 0).map(|it| it.edges.as_str()));
        let lists: Vec<Option<&str>> = lists.collect();
        lists.iter().flatten().next()?;
        let (mut figures, mut notice, mut known) = (Vec::new(), None, Vec::new());
        let mut searched = vec![None; lists.len()];
        for &list in lists.iter().flatten() {
            if known.contains(&list) {
                continue;
            } else if known.len() == MAX_GRAPHS {
                notice = Some(format!("Only the first {MAX_GRAPHS} graphs are drawn"));
                break;
            }
            known.push(list);
            let searches: Vec<usize> =
                (0..lists.len()).filter(|&at| lists[at] == Some(list)).collect();
            match figure(forest, list, &searches) {
                Ok(figure) => {
                    searches.iter().for_each(|&search| searched[search] = Some(figures.len()));
                    figures.push(figure);
                }
                Err(why) => notice = Some(explain(why)),
            }
        }

        let (mut stops, naming_word) = (HashMap::new(), branches::naming_word(forest));
        for (search, tree) in forest.trees.iter().enumerate() {
            if let Some(figure) = searched[search] {
                let found = find_stops(tree, &figures[figure].graph, naming_word);
                stops.extend(found.into_iter().map(|(index, stop)| ((search, index), stop)));
            }
        }
        let vertex = |address| stops.get(&address).map(|stop: &Stop| stop.vertex);
        let visits = Visits::of(forest, vertex, |search| searched[search] != searched[search - 1]);
        Some(Self { figures, searched, stops, visits, notice })
    }

    /// Whether a cut refuses the edge to an item, or its call turns back at once from a vertex that
    /// was visited before.
    pub fn is_refused(&self, forest: &Forest, (search, index): ItemAddress) -> bool {
        let (tree, item) = (&forest.trees[search], &forest.trees[search][index]);
        let is_leaf = tree.get(index + 1).is_none_or(|next| next.parent != Some(index));
        let is_known = |stop: &Stop| !self.visits.is_first((search, index), stop.vertex);
        let turns_back = is_leaf && item.kind != ItemKind::Answer && !item.reason.is_empty();
        item.kind == ItemKind::Cut
            || turns_back && self.stops.get(&(search, index)).is_some_and(is_known)
    }

    pub fn figure(&self, search: usize) -> Option<&Figure> {
        self.searched[search].map(|index| &self.figures[index])
    }

    /// For each vertex of a search's graph, its part of a list's or a map's `Debug` text.
    pub fn values(&self, search: usize, text: &str) -> Option<Vec<String>> {
        let values: HashMap<String, &str> = debug::entries(text)?.into_iter().collect();
        let value = |name| values.get(name).map(|value| debug::short(value)).unwrap_or_default();
        Some(self.figure(search)?.graph.names.iter().map(value).collect())
    }
}

fn figure(forest: &Forest, list: &str, searches: &[usize]) -> Result<Figure, Undrawable> {
    let trees = || searches.iter().map(|&search| &forest.trees[search]);
    let moves = trees().flat_map(|tree| {
        tree.iter().filter_map(|item| {
            Some((item.parent.and_then(|parent| vertex_name(&tree[parent])), vertex_name(item)?))
        })
    });
    let moves: Vec<Move> = moves.collect::<BTreeSet<_>>().into_iter().collect();
    if moves.len() > MAX_VERTICES * (MAX_VERTICES + 1) {
        return Err(Undrawable::TooLarge);
    }
    let is_directed = trees().find_map(|tree| on_graph(tree, 0)?.is_directed);
    let graph = Graph::read(list, &moves, is_directed)?;
    // The roots of all searches, so that a graph and its reverse lie alike.
    let roots = forest.trees.iter().filter_map(|tree| graph.vertex(vertex_name(&tree[0])?));
    let roots: Vec<usize> = roots.take(MAX_VERTICES).collect();
    Ok(Figure::new(graph, &roots))
}

fn explain(why: Undrawable) -> String {
    match why {
        Undrawable::TooLarge => format!(
            "The graph is not drawn, since it has over {MAX_VERTICES} vertices or {MAX_EDGES} edges: try a smaller input"
        ),
        Undrawable::NoAdjacencyList => {
            "The graph is not drawn: `trace: graph` needs a list of neighbours for each vertex"
                .into()
        }
    }
}

fn find_stops(tree: &Tree, graph: &Graph, naming_word: Option<usize>) -> HashMap<usize, Stop> {
    let (mut stops, mut below) = (HashMap::new(), vec![Vec::new(); tree.len()]);
    for (index, item) in tree.iter().enumerate() {
        item.parent.inspect(|&parent| below[parent].push(index));
    }
    for (index, item) in tree.iter().enumerate() {
        let Some(vertex) = vertex_name(item).and_then(|name| graph.vertex(name)) else { continue };
        stops.entry(index).or_insert(Stop { vertex, edge: None });
        let items: Vec<_> = below[index].iter().map(|&branch| &tree[branch]).collect();
        let neighbours = branches::neighbours(graph, vertex, &items, naming_word);
        for (&branch, neighbour) in below[index].iter().zip(neighbours) {
            stops.extend(
                neighbour.map(|to| (branch, Stop { vertex: to.vertex, edge: Some(to.edge) })),
            );
        }
    }
    stops
}
