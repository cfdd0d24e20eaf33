//! What the checkers of the `yosupo-` problems share. They include this file by its path.

// Each uses only a part.
#![allow(dead_code)]

use std::process::ExitCode;

/// A checker's `main`. `read` makes a case of the input's numbers, and `check` judges an output for
/// it. As in testlib, exit code 0 accepts, 1 rejects, and 3 means that the case itself is wrong.
pub fn run<Case>(
    read: impl Fn(&[usize]) -> Option<Case>,
    check: impl Fn(&Case, &str) -> Result<(), String>,
) -> ExitCode {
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
    let Some(case) = numbers(input).and_then(|numbers| read(&numbers)) else {
        return end(3, "the case's input is not in the problem's format");
    };
    // A case needs no answer, but one that it has must be right.
    if !answer.trim().is_empty() {
        if let Err(reason) = check(&case, answer) {
            return end(3, &format!("the case's own answer is wrong: {reason}"));
        }
    }
    check(&case, output).map_or_else(|reason| end(1, &reason), |()| ExitCode::SUCCESS)
}

pub fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

pub struct Graph {
    pub n: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Graph {
    /// From n, which is `most` at most, the number of edges, and their ends.
    pub fn new(numbers: &[usize], most: usize) -> Option<Self> {
        let &[n, m, ref ends @ ..] = numbers else { return None };
        let ends = ends.get(..m.checked_mul(2)?)?;
        let edges = ends.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        let fits = (1..=most).contains(&n) && ends.iter().all(|&vertex| vertex < n);
        fits.then_some(Self { n, edges })
    }
}

/// The vertices of each component, which between them must name every vertex once.
pub fn components(n: usize, output: &str) -> Result<Vec<Vec<usize>>, String> {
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
