//! A graph, read from an adjacency list.

use super::debug;
use std::collections::HashMap;

pub const MAX_VERTICES: usize = 64;
pub const MAX_EDGES: usize = 400;

pub struct Graph {
    pub names: Vec<String>,
    pub edges: Vec<Edge>,
    /// For each vertex, in the order of its list.
    pub neighbours: Vec<Vec<Neighbour>>,
    pub is_directed: bool,
}

pub struct Edge {
    pub ends: [usize; 2],
    /// Its weight or its number, if the list has one.
    pub label: String,
}

pub struct Neighbour {
    pub vertex: usize,
    pub edge: usize,
    /// As the list has it.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undrawable {
    TooLarge,
    NoAdjacencyList,
}

/// The name of a node's vertex, after that of its parent's.
pub type Move<'a> = (Option<&'a str>, &'a str);

/// One entry of a list.
struct Entry<'a> {
    from: &'a str,
    text: &'a str,
    fields: Vec<&'a str>,
}

impl Graph {
    /// Unless `is_directed` is given, a list that has each edge both ways is undirected.
    pub fn read(text: &str, moves: &[Move], is_directed: Option<bool>) -> Result<Self, Undrawable> {
        if text.ends_with('…') {
            return Err(Undrawable::TooLarge);
        }
        let rows = debug::entries(text).ok_or(Undrawable::NoAdjacencyList)?;
        let mut entries = Vec::new();
        for (from, row) in &rows {
            let row = debug::parts(row).filter(|_| row.starts_with(['[', '{']));
            let row = row.ok_or(Undrawable::NoAdjacencyList)?.into_iter();
            entries.extend(row.map(|text| Entry { from, text, fields: debug::fields(text) }));
        }
        if entries.len() > 2 * MAX_EDGES {
            return Err(Undrawable::TooLarge);
        }

        let is_map = text.starts_with('{');
        let is_vertex = |name: &str| is_map || name.parse().is_ok_and(|at: usize| at < rows.len());
        let target = target_field(&entries, moves, is_vertex).ok_or(Undrawable::NoAdjacencyList)?;
        let ends = entries.iter().flat_map(|entry| [entry.from, entry.fields[target]]);
        let mut names: Vec<&str> = ends.chain(moves.iter().map(|&(_, to)| to)).collect();
        // A list for vertices from 1 has an unused row 0, and one of a fixed size has many.
        if rows.len() <= MAX_VERTICES {
            names.extend(rows.iter().skip(usize::from(!is_map)).map(|(name, _)| name.as_str()));
        }
        names.sort_by_key(|name| (name.len(), *name));
        names.dedup();
        if names.len() > MAX_VERTICES {
            return Err(Undrawable::TooLarge);
        }

        let names: Vec<String> = names.into_iter().map(str::to_owned).collect();
        let link = |is_directed| Self::link(names.clone(), &entries, target, is_directed);
        let graph = match (is_directed, link(false)) {
            (Some(false), (undirected, _)) | (None, (undirected, true)) => undirected,
            _ => link(true).0,
        };
        if graph.edges.len() > MAX_EDGES { Err(Undrawable::TooLarge) } else { Ok(graph) }
    }

    /// Also tells whether every edge but the loops was listed both ways.
    fn link(
        names: Vec<String>,
        entries: &[Entry],
        target: usize,
        is_directed: bool,
    ) -> (Self, bool) {
        let neighbours = names.iter().map(|_| Vec::new()).collect();
        let mut graph = Self { names, edges: Vec::new(), neighbours, is_directed };
        // In `(from, to, weight)` the first field says nothing. In a pair it is the weight.
        let has_source = entries.iter().all(|it| it.fields.len() > 2 && it.fields[0] == it.from);
        let first = usize::from(target > 0 && has_source);
        let mut unpaired: HashMap<([usize; 2], Vec<&str>), Vec<usize>> = HashMap::new();
        for Entry { from, text, fields } in entries {
            let Some((from, to)) = graph.vertex(from).zip(graph.vertex(fields[target])) else {
                continue;
            };
            let rest = [&fields[first..target], &fields[target + 1..]].concat();
            let twins = unpaired.entry(([to, from], rest.clone())).or_default();
            let edge = if is_directed || twins.is_empty() {
                let label: Vec<String> = rest.iter().map(|field| debug::short(field)).collect();
                unpaired.entry(([from, to], rest)).or_default().push(graph.edges.len());
                graph.edges.push(Edge { ends: [from, to], label: label.join(",") });
                graph.edges.len() - 1
            } else {
                twins.remove(0)
            };
            graph.neighbours[from].push(Neighbour { vertex: to, edge, text: (*text).to_owned() });
        }
        let is_paired =
            unpaired.iter().all(|(([from, to], _), left)| from == to || left.is_empty());
        (graph, is_paired)
    }

    pub fn vertex(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }
}

/// Which field of an entry is the neighbour: of those that hold only vertices, the first that
/// explains the most moves. So `(weight, to)` is read as well as `(to, weight)`.
fn target_field(
    entries: &[Entry],
    moves: &[Move],
    is_vertex: impl Fn(&str) -> bool,
) -> Option<usize> {
    let width = entries.iter().map(|entry| entry.fields.len()).min().unwrap_or(1);
    let fitting = (0..width).filter(|&at| entries.iter().all(|entry| is_vertex(entry.fields[at])));
    fitting.rev().max_by_key(|&at| {
        entries.iter().filter(|entry| moves.contains(&(Some(entry.from), entry.fields[at]))).count()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, moves: &[Move]) -> Result<String, Undrawable> {
        let Graph { names, edges, is_directed, .. } = Graph::read(text, moves, None)?;
        let line = if is_directed { '>' } else { '-' };
        let edges = edges.iter().map(|Edge { ends: [from, to], label }| {
            format!(" {}{line}{}:{label}", names[*from], names[*to])
                .trim_end_matches(':')
                .to_owned()
        });
        Ok(names.concat() + &edges.collect::<String>())
    }

    #[test]
    fn lists_are_read_as_people_write_them() {
        for (text, expected) in [
            ("[[1, 2], [2], []]", "012 0>1 0>2 1>2"),
            ("[[], [2, 2, 1, 1], [1, 1], []]", "123 1-2 1-2 1-1"),
            ("[[(1, 7), (1, 0)], [(0, 0), (0, 7)]]", "01 0-1:7 0-1:0"),
            ("[[(1, 0)], [(0, 1)]]", "01 0>1:0 1>0:1"),
            ("[[(0, 1)], []]", "01 0>1:0"),
            ("[[Edge { from: 0, to: 1, cost: -4 }], []]", "01 0>1:-4"),
            ("[{1: 5}, {0: 5}]", "01 0-1:5"),
        ] {
            assert_eq!(
                read(text, &[(Some("0"), "1")][..usize::from(expected.starts_with('0'))]).unwrap(),
                expected
            );
        }
        assert_eq!(read("{'b': {'a', ','}}", &[]).unwrap(), ",ab b>a b>,");
    }

    #[test]
    fn what_is_no_small_adjacency_list_is_refused() {
        for text in ["7", "[(0, 1), (1, 0)]", "[[5]]", "[[true]]", "[[()]]", ""] {
            assert_eq!(read(text, &[]), Err(Undrawable::NoAdjacencyList), "{text}");
        }
        let path: Vec<_> = (0..=MAX_VERTICES).map(|vertex| [vertex / 2]).collect();
        assert_eq!(read(&format!("{path:?}"), &[]), Err(Undrawable::TooLarge));
        assert_eq!(read("[[1], [0…", &[]), Err(Undrawable::TooLarge));
    }
}
