//! Accepts the right parts in any order. It finds them with no depth-first search: each edge outside
//! a spanning forest closes a cycle, and a cycle's vertices are in one part.

use std::process::ExitCode;

struct Graph {
    n: usize,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn new(numbers: &[usize]) -> Option<Self> {
        let &[n @ 1..=200_000, m, ref ends @ ..] = numbers else { return None };
        let ends = ends.get(..m.checked_mul(2)?)?;
        let edges = ends.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        ends.iter().all(|&vertex| vertex < n).then_some(Self { n, edges })
    }
}

/// The vertices of each component, which between them must name every vertex once.
fn components(n: usize, output: &str) -> Result<Vec<Vec<usize>>, String> {
    let mut numbers = numbers(output).ok_or("the output must hold only numbers")?.into_iter();
    let mut next = || numbers.next().ok_or("the output ends too early");
    let (mut components, mut is_listed) = (Vec::new(), vec![false; n]);
    for _ in 0..next()? {
        let component: Vec<usize> = (0..next()?).map(|_| next()).collect::<Result<_, _>>()?;
        if component.is_empty() {
            return Err("a component is empty".into());
        }
        for &vertex in &component {
            if vertex >= n || std::mem::replace(&mut is_listed[vertex], true) {
                return Err(format!("vertex {vertex} is listed twice, or does not exist"));
            }
        }
        components.push(component);
    }
    if let Some(vertex) = is_listed.iter().position(|&listed| !listed) {
        return Err(format!("vertex {vertex} is in no component"));
    }
    next().map_or(Ok(components), |_| Err("the output goes on after the last component".into()))
}

/// The highest vertex that is known to be in the same part.
fn top(merged: &mut [usize], mut vertex: usize) -> usize {
    while merged[vertex] != vertex {
        merged[vertex] = merged[merged[vertex]];
        vertex = merged[vertex];
    }
    vertex
}

/// For each vertex, the highest vertex of its part.
fn tops(&Graph { n, ref edges }: &Graph) -> Vec<usize> {
    let mut edges_at = vec![Vec::new(); n];
    for (edge, &(a, b)) in edges.iter().enumerate() {
        edges_at[a].push((b, edge));
        edges_at[b].push((a, edge));
    }
    let (mut parent, mut depth, mut in_forest) = (vec![0; n], vec![0; n], vec![false; edges.len()]);
    for root in 0..n {
        let mut waiting = Vec::from_iter((depth[root] == 0).then_some(root));
        depth[root] = depth[root].max(1);
        while let Some(vertex) = waiting.pop() {
            for &(next, edge) in &edges_at[vertex] {
                if depth[next] == 0 {
                    (parent[next], depth[next], in_forest[edge]) =
                        (vertex, depth[vertex] + 1, true);
                    waiting.push(next);
                }
            }
        }
    }

    let mut merged = Vec::from_iter(0..n);
    for (&(a, b), _) in edges.iter().zip(in_forest).filter(|(_, in_forest)| !in_forest) {
        loop {
            let (a, b) = (top(&mut merged, a), top(&mut merged, b));
            if a == b {
                break;
            }
            let lower = if depth[a] > depth[b] { a } else { b };
            merged[lower] = parent[lower];
        }
    }
    (0..n).map(|vertex| top(&mut merged, vertex)).collect()
}

fn check(graph: &Graph, output: &str) -> Result<(), String> {
    let tops = tops(graph);
    let mut first_with_top = vec![None; graph.n];
    for component in components(graph.n, output)? {
        let first = component[0];
        if let Some(other) = component.iter().find(|&&vertex| tops[vertex] != tops[first]) {
            return Err(format!("{first} and {other} are not connected without the bridges"));
        }
        if let Some(other) = first_with_top[tops[first]].replace(first) {
            return Err(format!("{other} and {first} are apart, but no bridge separates them"));
        }
    }
    Ok(())
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// As in testlib, exit code 0 accepts, 1 rejects, and 3 means that the case itself is wrong.
fn main() -> ExitCode {
    let end = |code: u8, reason: &str| {
        eprintln!("{reason}");
        ExitCode::from(code)
    };
    let files = std::env::args_os().skip(1).map(|path| std::fs::read(path).ok());
    let texts =
        Vec::from_iter(files.map_while(|file| Some(String::from_utf8_lossy(&file?).into_owned())));
    let [input, output, answer] = &texts[..] else {
        return end(3, "give three files: INPUT, OUTPUT and ANSWER");
    };
    let [input, answer] = [input, answer].map(|text| text.trim_start_matches('\u{feff}'));
    let Some(graph) = numbers(input).and_then(|numbers| Graph::new(&numbers)) else {
        return end(3, "the case's input is not in the problem's format");
    };
    // A case needs no answer, but one that it has must be right.
    if !answer.trim().is_empty() {
        if let Err(reason) = check(&graph, answer) {
            return end(3, &format!("the case's own answer is wrong: {reason}"));
        }
    }
    check(&graph, output).map_or_else(|reason| end(1, &reason), |()| ExitCode::SUCCESS)
}
