//! Accepts any list of groups in which no edge leads to an earlier group, if within each group
//! every vertex reaches every other. Only the strongly connected components are such groups.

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

fn check(Graph { n, edges }: &Graph, output: &str) -> Result<(), String> {
    let components = components(*n, output)?;
    let mut place = vec![0; *n];
    for (index, component) in components.iter().enumerate() {
        component.iter().for_each(|&vertex| place[vertex] = index);
    }
    if let Some((a, b)) = edges.iter().find(|&&(a, b)| place[a] > place[b]) {
        return Err(format!("the edge from {a} to {b} leads to an earlier component"));
    }

    // Each group's first vertex must reach the others, along the edges and against them.
    for backwards in [false, true] {
        let turned = |a: usize, b: usize| if backwards { (b, a) } else { (a, b) };
        let mut ends = vec![Vec::new(); *n];
        for (a, b) in edges.iter().map(|&(a, b)| turned(a, b)) {
            ends[a].extend((place[a] == place[b]).then_some(b));
        }
        let mut reached = vec![false; *n];
        let mut waiting = Vec::from_iter(components.iter().map(|component| component[0]));
        while let Some(vertex) = waiting.pop() {
            reached[vertex] = true;
            waiting.append(&mut ends[vertex]);
        }
        if let Some(vertex) = reached.iter().position(|&reached| !reached) {
            let (a, b) = turned(components[place[vertex]][0], vertex);
            return Err(format!("{a} and {b} are in one component, but {a} cannot reach {b}"));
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
