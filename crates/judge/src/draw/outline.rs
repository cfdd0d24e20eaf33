//! The `tree` format: an indented outline.

use super::words;
use crate::text;
use crate::trace::{Forest, Item, Kind, Tree};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const ANSWER: Style = AnsiColor::Green.on_default().bold();
const CUT: Style = AnsiColor::Red.on_default();
const LEFT_OUT: Style = AnsiColor::Yellow.on_default();
const FAINT: Style = Style::new().dimmed();

/// Deeper lines give their depth as a number, and are indented no further.
const MAX_INDENT: usize = 64;

pub fn outline(forest: &Forest) -> String {
    let mut out = String::new();
    for (index, tree) in forest.trees.iter().enumerate() {
        out += &line(&tree[0], &words::root(forest, index), 0);
        branches(tree, &mut out);
        out.push('\n');
    }
    out += &format!("{}\n", words::summary(forest));
    out.extend(words::notice(forest).map(|notice| format!("{LEFT_OUT}{notice}{LEFT_OUT:#}\n")));
    out
}

fn branches(tree: &Tree, out: &mut String) {
    // For each node, its last branch and the width of its branches' labels.
    let (mut last, mut widths) = (vec![0; tree.len()], vec![0; tree.len()]);
    for (index, item) in tree.iter().enumerate() {
        if let Some(parent) = item.parent {
            last[parent] = index;
            widths[parent] = item.label.width().max(widths[parent]);
        }
    }

    let mut guides: Vec<&str> = Vec::new();
    for (index, item) in tree.iter().enumerate() {
        let Some(parent) = item.parent else { continue };
        let (joint, guide) =
            if last[parent] == index { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        guides.truncate(item.depth - 1);
        let indent = if item.depth > MAX_INDENT {
            format!("{:>1$}", format!("depth {} ", item.depth), MAX_INDENT * guide.width())
        } else {
            guides.concat()
        };
        *out += &format!("{FAINT}{indent}{joint}{FAINT:#}");
        *out += &line(item, &item.label, widths[parent]);
        guides.push(guide);
    }
}

/// The label and its mark, which starts `width` columns on so that siblings line up.
fn line(item: &Item, label: &str, width: usize) -> String {
    let padded = text::pad(label, width);
    match item.kind {
        Kind::Node => format!("{label}\n"),
        Kind::Answer if item.is_stop => {
            format!("{ANSWER}{padded} ✓{ANSWER:#} {FAINT}the search stops here{FAINT:#}\n")
        }
        Kind::Answer => format!("{ANSWER}{padded} ✓{ANSWER:#}\n"),
        Kind::DeadEnd => format!("{padded} {FAINT}· dead end{FAINT:#}\n"),
        Kind::Cut => {
            let reason = if item.reason.is_empty() { "cut" } else { &item.reason };
            format!("{CUT}{padded} ✗{CUT:#} {FAINT}{reason}{FAINT:#}\n")
        }
        Kind::LeftOut(counts) => format!("{LEFT_OUT}… {}{LEFT_OUT:#}\n", words::left_out(counts)),
    }
}
