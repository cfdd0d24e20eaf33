//! Accepts any list of groups in which no edge leads to an earlier group, if within each group
//! every vertex reaches every other. Only the strongly connected components are such groups.

#[path = "../../../libs/casegen/yosupo/checking.rs"]
mod checking;

use checking::{Graph, components};
use std::process::ExitCode;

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

fn main() -> ExitCode {
    checking::run(|numbers| Graph::new(numbers, 500_000), check)
}
