//! Accepts any closed walk that takes no edge twice, and -1 only if the graph has none.

use std::process::ExitCode;

struct Graph {
    n: usize,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn new(numbers: &[usize]) -> Option<Self> {
        let &[n @ 1..=500_000, m, ref ends @ ..] = numbers else { return None };
        let ends = ends.get(..m.checked_mul(2)?)?;
        let edges = ends.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        ends.iter().all(|&vertex| vertex < n).then_some(Self { n, edges })
    }
}

/// Takes away vertices that no edge leads to. Only a cycle can keep any from going.
fn has_a_cycle(Graph { n, edges }: &Graph) -> bool {
    let (mut ends, mut incoming) = (vec![Vec::new(); *n], vec![0; *n]);
    for &(a, b) in edges {
        ends[a].push(b);
        incoming[b] += 1;
    }
    let mut free = Vec::from_iter((0..*n).filter(|&vertex| incoming[vertex] == 0));
    while let Some(vertex) = free.pop() {
        for &next in &ends[vertex] {
            incoming[next] -= 1;
            if incoming[next] == 0 {
                free.push(next);
            }
        }
    }
    incoming.iter().any(|&count| count > 0)
}

fn check(graph: &Graph, output: &str) -> Result<(), String> {
    if output.trim() == "-1" {
        return if has_a_cycle(graph) { Err("the graph has a cycle".into()) } else { Ok(()) };
    }
    let numbers = numbers(output).unwrap_or_default();
    let &[length @ (1..), ref cycle @ ..] = &numbers[..] else {
        return Err("the output must be -1, or a length from 1 up and the numbers of edges".into());
    };
    if cycle.len() != length {
        return Err(format!("{length} edges are announced, and {} follow", cycle.len()));
    }
    let mut is_listed = vec![false; graph.edges.len()];
    for &edge in cycle {
        if edge >= is_listed.len() || std::mem::replace(&mut is_listed[edge], true) {
            return Err(format!("edge {edge} is listed twice, or does not exist"));
        }
    }
    for (&edge, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        let (end, start) = (graph.edges[edge].1, graph.edges[next].0);
        if end != start {
            return Err(format!("edge {edge} ends at {end}, but edge {next} starts at {start}"));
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
