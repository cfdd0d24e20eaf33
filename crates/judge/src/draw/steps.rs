//! The `steps` format: the path after every choice and every backtrack.

use super::words;
use crate::trace::{Forest, Kind};

/// Of a longer path only the end is shown, or the output would grow with the square of the depth.
const MAX_PATH_BYTES: usize = 700;

pub fn steps(forest: &Forest) -> String {
    let mut out = String::new();
    for (index, tree) in forest.trees.iter().enumerate() {
        if forest.trees.len() > 1 {
            out += &format!("# {}\n", words::root(forest, index));
        }
        let mut path: Vec<&str> = Vec::new();
        for item in tree[1..].iter().filter(|item| item.kind != Kind::Cut) {
            climb(&mut path, item.depth - 1, &mut out);
            if let Kind::LeftOut(counts) = item.kind {
                if counts.is_none_or(|counts| counts.nodes > 0) {
                    out += &format!("# … {}\n", words::left_out(counts));
                }
            } else {
                path.push(&item.label);
                out += &line(&path);
            }
        }
        climb(&mut path, 0, &mut out);
    }
    out.extend(words::notice(forest).map(|notice| format!("# {notice}\n")));
    out
}

fn climb(path: &mut Vec<&str>, depth: usize, out: &mut String) {
    while path.len() > depth {
        path.pop();
        *out += &line(path);
    }
}

fn line(path: &[&str]) -> String {
    let mut bytes = 0;
    let fitting = path.iter().rev().take_while(|label| {
        bytes += label.len() + 1;
        bytes <= MAX_PATH_BYTES
    });
    match path.len() - fitting.count() {
        0 => format!("{}\n", path.join(" ")),
        skipped => format!("({skipped} more) … {}\n", path[skipped..].join(" ")),
    }
}
