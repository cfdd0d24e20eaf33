//! The `steps` format: the path after every choice and every backtrack.

use super::walk::{self, Moment};
use super::{shapes, words};
use crate::instrument::{Forest, ItemKind, Tree};
use std::io::{self, Write};

/// Of a longer path only the end is shown, or the output would grow with the square of the depth.
const MAX_PATH_BYTES: usize = 700;

pub fn steps(forest: &Forest, out: &mut dyn Write) -> io::Result<()> {
    let (mut latest, mut path) = (None, Vec::new());
    for (search, moment) in walk::whole_run(forest) {
        if latest.replace(search) != Some(search) && forest.trees.len() > 1 {
            writeln!(out, "# search {}", search + 1)?;
        }
        step(forest, &forest.trees[search], moment, &mut path, out)?;
    }
    words::notices(forest).iter().try_for_each(|(_, line)| writeln!(out, "# {line}"))
}

fn step<'a>(
    forest: &Forest,
    tree: &'a Tree,
    moment: Moment,
    path: &mut Vec<&'a str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // A root is part of the path only if it has a label.
    let (hidden, takes_turns) = (usize::from(tree[0].label.is_empty()), walk::takes_turns(forest));
    // A program that marks its answers is a search, whose story the paths tell alone.
    let remark = if forest.is_unmarked { remark(tree, moment) } else { None };
    let remark = remark.map(|remark| format!("# {remark}\n")).unwrap_or_default();
    match moment {
        Moment::Reach(index) if index >= hidden && walk::is_node(&tree[index]) => {
            // A loop may take an item from anywhere in the tree.
            if takes_turns {
                let above = std::iter::successors(tree[index].parent, |&at| tree[at].parent);
                let above = above.take(MAX_PATH_BYTES).filter(|&at| at >= hidden);
                path.resize(tree[index].depth - hidden, "");
                above.for_each(|at| path[tree[at].depth - hidden] = &tree[at].label);
            }
            path.truncate(tree[index].depth - hidden);
            path.push(&tree[index].label);
            write!(out, "{}\n{remark}", line(path))
        }
        Moment::Leave(index) if index >= hidden && !takes_turns => {
            path.truncate(tree[index].depth - hidden);
            writeln!(out, "{remark}{}", line(path))
        }
        Moment::Reach(index) => match tree[index].kind {
            ItemKind::LeftOut(counts) if counts.is_none_or(|counts| counts.nodes > 0) => {
                writeln!(out, "# … {}", words::left_out(counts))
            }
            _ => write!(out, "{remark}"),
        },
        _ => write!(out, "{remark}"),
    }
}

fn remark(tree: &Tree, moment: Moment) -> Option<String> {
    let listed = |phrases: Vec<String>| (!phrases.is_empty()).then(|| phrases.join(", "));
    let parts = match moment {
        Moment::Reach(index) if tree[index].kind == ItemKind::Cut => {
            return Some(format!("cut {}: {}", tree[index].label, tree[index].reason));
        }
        Moment::Act(index, branches) => {
            return words::prints(&walk::printed(&tree[index], branches));
        }
        Moment::Reach(index) => {
            let call = tree[index].call.as_ref()?;
            let repeat = shapes::likeness(&tree[index]).map(str::to_owned);
            [Some(call.signature()), repeat, listed(words::changes(&call.changes))]
        }
        Moment::Leave(index) => {
            let call = tree[index].call.as_ref()?;
            let result = call.result.as_ref().map(|result| format!("returns {result}"));
            [result, words::exit(&tree[index]), listed(words::left_changed(call))]
        }
    };
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

fn line(path: &[&str]) -> String {
    let mut bytes = 0;
    let fitting = path.iter().rev().take_while(|label| {
        bytes += label.len() + 1;
        bytes <= MAX_PATH_BYTES
    });
    match path.len() - fitting.count() {
        0 => path.join(" "),
        skipped => format!("({skipped} more) … {}", path[skipped..].join(" ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::draw::fixtures;

    #[test]
    fn remarks_tell_what_each_call_does_up_to_a_panic() {
        let expected = "\
# go(n = 2)
a
# go(n = 1) · used[0]: 0 → 1
# prints \"<b>\"
# returns 7 · exit: n < 2 · left changed count: 0 → 1

# prints \"mid\"
# cut b: used[i]
1
# go(n = 1) · repeat
# The program stopped: panicked at a.rs:3:5: <oops>
# Path to depth 1: go(2) › go(1)
";
        assert_eq!(fixtures::drawn(|out| steps(&fixtures::panicked(), out)), expected);
    }

    #[test]
    fn a_named_root_is_a_step_and_a_marked_search_has_no_remarks() {
        let mut forest = Forest { is_unmarked: false, ..fixtures::calls() };
        forest.trees[0][0].label = "r".into();
        assert_eq!(fixtures::drawn(|out| steps(&forest, out)), "r\nr a\nr\nr 1\nr\n\n");
    }
}
