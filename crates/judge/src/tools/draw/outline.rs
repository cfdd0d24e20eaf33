//! The `tree` format: an indented outline.

use super::fold::Line;
use super::paint::{Paint, Role};
use super::walk::{self, Moment};
use super::{shapes, undo, words};
use crate::base::text;
use crate::instrument::{CallFacts, Forest, Item, ItemKind, Tree};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Deeper lines give their depth as a number, and are indented no further.
const MAX_INDENT: usize = 64;
const GUIDE: &str = "│  ";
const NO_GUIDE: &str = "   ";

/// Lines are folded to fit in `columns`, if that is given.
pub fn outline(
    forest: &Forest,
    paint: Paint,
    columns: Option<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (columns, has_labels) = (columns.unwrap_or(usize::MAX), words::has_labels(forest));
    let outline = Outline { forest, paint, columns, has_labels };
    for index in 0..forest.trees.len() {
        outline.search(index, out)?;
        writeln!(out)?;
    }
    if let Some(constants) = words::constants(forest) {
        writeln!(out, "{}", paint(Role::Faint, &constants))?;
    }
    for line in undo::warning(forest).iter().flatten() {
        writeln!(out, "{}", paint(Role::Warning, line))?;
    }
    writeln!(out, "{}", words::summary(forest))?;
    words::notices(forest)
        .iter()
        .try_for_each(|(role, line)| writeln!(out, "{}", paint(*role, line)))
}

struct Outline<'a> {
    forest: &'a Forest,
    paint: Paint,
    columns: usize,
    has_labels: bool,
}

impl Outline<'_> {
    fn search(&self, search: usize, out: &mut dyn Write) -> io::Result<()> {
        let tree = &self.forest.trees[search];
        // For each node, the lines still to come just below it, and the width of their labels.
        let (mut to_come, mut widths) = (vec![0; tree.len()], vec![0; tree.len()]);
        for (moment, parent) in entries(tree) {
            let Some(parent) = parent else { continue };
            to_come[parent] += 1;
            if let Moment::Reach(index) = moment {
                widths[parent] = tree[index].label.width().max(widths[parent]);
            }
        }

        let mut guides: Vec<&str> = Vec::new();
        for (moment, parent) in entries(tree) {
            let (mut line, mut below) = (Line::default(), NO_GUIDE);
            match moment {
                Moment::Act(index, branches) => {
                    let prints = words::prints(&walk::printed(&tree[index], branches));
                    line.add(None, prints.unwrap_or_default());
                }
                Moment::Reach(index) | Moment::Leave(index) => {
                    below = if to_come[index] > 0 { GUIDE } else { NO_GUIDE };
                    let item = &tree[index];
                    let label = match (parent, &item.call) {
                        (None, None) => &words::root(self.forest, search),
                        (Some(_), Some(_)) if !self.has_labels => "",
                        _ => &item.label,
                    };
                    self.describe(item, label, parent.map_or(0, |at| widths[at]), &mut line);
                }
            }
            let mut first = String::new();
            if let Some(parent) = parent {
                to_come[parent] -= 1;
                let (joint, guide) =
                    if to_come[parent] == 0 { ("└─ ", NO_GUIDE) } else { ("├─ ", GUIDE) };
                guides.truncate(tree[parent].depth);
                first = indent(&guides) + joint;
                guides.push(guide);
            }
            let hanging = indent(&guides) + below;
            writeln!(out, "{}", line.rows(&first, &hanging, self.columns, self.paint))?;
        }
        Ok(())
    }

    /// The label and its mark, which starts `width` columns on so that siblings line up, and then
    /// what else is known of the item.
    fn describe(&self, item: &Item, label: &str, width: usize, line: &mut Line) {
        let padded = if label.is_empty() { String::new() } else { text::pad(label, width) };
        match item.kind {
            ItemKind::Cut => {
                line.add(Some(Role::Cut), format!("{} ✗", text::pad(label, width)));
                line.add(
                    Some(Role::Faint),
                    if item.reason.is_empty() { "cut" } else { &item.reason },
                );
            }
            ItemKind::LeftOut(counts) => {
                line.add(Some(Role::Warning), format!("… {}", words::left_out(counts)));
            }
            ItemKind::Answer => line.add(Some(Role::Answer), format!("{padded} ✓").trim_start()),
            _ if item.call.is_some() && label.is_empty() => {}
            _ if item.call.is_some() => line.add(None, padded + "  "),
            ItemKind::DeadEnd => line.add(None, padded),
            ItemKind::Node => line.add(None, label),
        }
        let stop = item.is_stop.then(|| "the search stops here".to_owned());
        if let Some(call) = &item.call {
            describe_call(self.forest, item, call, line);
            line.remark(Some(Role::Faint), stop);
        } else if let Some(stop) = stop {
            line.add(Some(Role::Faint), stop);
        }
        line.remark(Some(Role::Faint), (item.kind == ItemKind::DeadEnd).then(|| "dead end".into()));
        let has_failed = words::failed_in(self.forest, item);
        line.remark(Some(Role::Failure), has_failed.then(|| "stopped here".into()));
    }
}

/// The moments that take a line, each with the node that it hangs from. What a call prints before
/// its first branch stands on the call's own line.
fn entries(tree: &Tree) -> impl Iterator<Item = (Moment, Option<usize>)> {
    walk::moments(tree).filter_map(|moment| match moment {
        Moment::Reach(index) => Some((moment, tree[index].parent)),
        Moment::Act(index, branches @ 1..) => {
            (!walk::printed(&tree[index], branches).is_empty()).then_some((moment, Some(index)))
        }
        _ => None,
    })
}

fn indent(guides: &[&str]) -> String {
    match guides.len() + 1 {
        depth if depth > MAX_INDENT => {
            format!("{:>1$}", format!("depth {depth} "), MAX_INDENT * GUIDE.width())
        }
        _ => guides.concat(),
    }
}

fn describe_call(forest: &Forest, item: &Item, call: &CallFacts, line: &mut Line) {
    line.add(None, call.signature());
    line.remark(Some(Role::Faint), words::turn(forest, call));
    if let Some(result) = &call.result {
        line.add(Some(Role::Strong), format!("→ {result}"));
    }
    line.remark(Some(Role::Repeat), shapes::likeness(item).map(str::to_owned));
    line.remark(Some(Role::Faint), words::changes(&call.changes));
    line.remark(None, words::prints(&walk::printed(item, 0)));
    line.remark(Some(Role::Faint), words::exit(item));
    let role = if undo::is_in_doubt(forest, call) { Role::Warning } else { Role::Faint };
    line.remark(Some(role), words::left_changed(call));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::draw::fixtures;
    use crate::tools::draw::paint::plain;

    #[test]
    fn a_call_shows_all_that_it_holds() {
        let expected = "\
go(n = 2) → 14
├─ a   go(n = 1) → 7 · used[0]: 0 → 1 · prints \"<b>\" · exit: n < 2 · left changed count: 0 → 1
├─ prints \"mid\"
├─ b ✗ used[i]
└─ 1   go(n = 1) → 7 · repeat

2 nodes, 2 leaves, 1 cut, 1 repeat
";
        assert_eq!(fixtures::drawn(|out| outline(&fixtures::calls(), plain, None, out)), expected);
    }

    #[test]
    fn a_narrow_terminal_folds_between_phrases_and_keeps_the_guides() {
        let mut forest = fixtures::calls();
        // Now every label says no more than the arguments.
        forest.trees[0][1].label = "1".into();
        let expected = "\
go(n = 2) → 14
├─ go(n = 1) → 7 · used[0]: 0 → 1
│     · prints \"<b>\" · exit: n < 2
│     · left changed count: 0 → 1
├─ prints \"mid\"
├─ b ✗ used[i]
└─ go(n = 1) → 7 · repeat
";
        let drawn = fixtures::drawn(|out| outline(&forest, plain, Some(40), out));
        assert!(drawn.starts_with(expected), "{drawn}");
    }

    #[test]
    fn a_panic_is_marked_where_it_happened() {
        let paint: Paint =
            |role, text| if role == Role::Failure { format!("[{text}]") } else { text.into() };
        let expected = "\
└─ 1   go(n = 1) · repeat · [stopped here]

2 nodes, 2 leaves, 1 cut, 1 repeat until it stopped
[The program stopped: panicked at a.rs:3:5: <oops>]
[Path to depth 1: go(2) › go(1)]
";
        let drawn = fixtures::drawn(|out| outline(&fixtures::panicked(), paint, None, out));
        assert!(drawn.starts_with("go(n = 2)\n") && drawn.ends_with(expected), "{drawn}");
    }
}
