//! The `svg` format: the trees on a sheet of their own, so that any page can show them.

use super::scene::{Dress, Scene};
use super::shapes::{COLUMN, legend};
use super::{Role, board, escape, words};
use crate::instrument::{Forest, Item, Kind};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub const STYLE: &str = include_str!("tree.css");

const MARGIN: f64 = 24.0;
const LINE: f64 = 20.0;
/// The most cells of all boards in a drawing.
const BOARD_CELLS: usize = 2500;
const CAPTION_LENGTH: usize = 32;
/// For each list that a call holds.
const CAPTION_LINES: usize = 4;
const TOOLTIP_LENGTH: usize = 500;
/// A reason under every cut would make the tree far too wide, so a letter stands for it.
const LETTERS: &str = "abcdefghijkl";

pub fn svg(forest: &Forest, out: &mut dyn Write) -> io::Result<()> {
    let sheet = Sheet::new(forest);
    let scene = Scene::new(forest, &sheet);
    let notes = [words::summary(forest)].into_iter().chain(words::constants(forest));
    let notices = words::notices(forest)
        .into_iter()
        .map(|(role, line)| (if role == Role::Failure { "note failure" } else { "note" }, line));
    let above: Vec<_> = [("title", forest.title.clone())]
        .into_iter()
        .chain(notes.map(|line| ("note", line)))
        .chain(notices)
        .collect();
    let reasons = LETTERS.chars().zip(&sheet.reasons);
    let below: Vec<_> =
        reasons.map(|(letter, reason)| ("note", format!("{letter}: {reason}"))).collect();
    let (keys, keys_width) = keys(forest);

    let lines = above.iter().chain(&below).map(|(_, text)| text.width() as f64 * COLUMN);
    let inner = lines.fold(scene.width.max(keys_width), f64::max);
    let scene_top = MARGIN + (above.len() as f64 + 0.5) * LINE;
    let keys_top = scene_top + scene.height + MARGIN;
    let width = (inner + 2.0 * MARGIN).ceil();
    let height = keys_top + (below.len() + 1) as f64 * LINE + MARGIN / 2.0;

    write!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<title>The search tree of {}</title>\n\
         <style>\n{STYLE}</style>\n<rect class=\"paper\" x=\"0.5\" y=\"0.5\" width=\"{}\" \
         height=\"{}\" rx=\"12\"/>\n",
        escape(&forest.title),
        width - 1.0,
        height - 1.0,
    )?;
    write_lines(&above, MARGIN, out)?;
    let scene_left = MARGIN + ((inner - scene.width) / 2.0).round();
    writeln!(out, "<g transform=\"translate({scene_left} {scene_top})\">")?;
    scene.write(out)?;
    writeln!(out, "</g>\n<g transform=\"translate({MARGIN} {keys_top})\">\n{keys}</g>")?;
    write_lines(&below, keys_top + LINE, out)?;
    writeln!(out, "</svg>")
}

fn write_lines(lines: &[(&str, String)], top: f64, out: &mut dyn Write) -> io::Result<()> {
    lines.iter().enumerate().try_for_each(|(index, (class, text))| {
        let y = top + (index as f64 + 0.5) * LINE;
        writeln!(out, r#"<text class="{class}" x="{MARGIN}" y="{y}">{}</text>"#, escape(text))
    })
}

/// The legend in a row, and its width.
fn keys(forest: &Forest) -> (String, f64) {
    let (mut elements, mut x) = (String::new(), 0.0);
    for (sample, name) in legend(forest) {
        let text = format!(r#"<text class="note" x="20" y="7">{name}</text>"#);
        elements += &format!("<g transform=\"translate({x})\">{sample}{text}</g>\n");
        x += name.len() as f64 * COLUMN + 32.0;
    }
    (elements, x)
}

struct Sheet<'a> {
    forest: &'a Forest,
    /// For the items of all trees. All nodes have a board if there are few, else the first answers.
    boards: Vec<bool>,
    /// The reasons for cuts that have a letter.
    reasons: Vec<&'a str>,
    has_labels: bool,
}

impl<'a> Sheet<'a> {
    fn new(forest: &'a Forest) -> Self {
        let items = || forest.trees.iter().flatten();
        let cells = |item: &Item| {
            let (columns, rows) = board::size(&item.picture);
            columns * rows
        };
        let all_fit = items().map(cells).sum::<usize>() <= BOARD_CELLS;
        let mut room = BOARD_CELLS;
        let boards = items().map(|item| {
            let fits = (all_fit || item.kind == Kind::Answer) && (1..=room).contains(&cells(item));
            room -= if fits { cells(item) } else { 0 };
            fits
        });

        let mut reasons: Vec<&str> = Vec::new();
        for cut in items().filter(|item| item.kind == Kind::Cut && !item.reason.is_empty()) {
            if reasons.len() < LETTERS.len() && !reasons.contains(&cut.reason.as_str()) {
                reasons.push(&cut.reason);
            }
        }
        Self { forest, boards: boards.collect(), reasons, has_labels: words::has_labels(forest) }
    }

    /// What a call holds, as lists of phrases, each with its class in the style sheet.
    fn facts(&self, item: &Item) -> Vec<(&'static str, Vec<String>)> {
        let mut facts = Vec::new();
        if let Some(call) = &item.call {
            let is_said =
                if item.parent.is_some() { !self.has_labels } else { item.label.is_empty() };
            let printed: String = call.printed.iter().map(|(_, text)| text.as_str()).collect();
            let mut left_changed = words::changes(&call.left_changed);
            if !left_changed.is_empty() {
                left_changed.insert(0, "left changed".to_owned());
            }
            facts.extend([
                ("caption", if is_said { Vec::new() } else { words::arguments(call) }),
                ("caption", words::changes(&call.changes)),
                ("caption strong", Vec::from_iter(words::prints(&printed))),
                ("outcome", call.result.iter().map(|result| format!("→ {result}")).collect()),
                ("caption warning", left_changed),
            ]);
        }
        if words::failed_in(self.forest, item) {
            facts.push(("caption failure", vec!["stopped here".to_owned()]));
        }
        facts
    }
}

impl Dress for Sheet<'_> {
    fn captions(&self, item: &Item) -> Vec<(&'static str, String)> {
        if item.kind == Kind::Cut {
            let letter =
                LETTERS.chars().zip(&self.reasons).find(|(_, reason)| **reason == item.reason);
            return letter.map(|(letter, _)| ("caption", letter.to_string())).into_iter().collect();
        }
        // A line for each phrase keeps the tree narrow. The tooltip has those that find no room.
        let lines = |(class, mut phrases): (&'static str, Vec<String>)| {
            if phrases.len() > CAPTION_LINES {
                phrases.truncate(CAPTION_LINES - 1);
                phrases.push("…".to_owned());
            }
            phrases.into_iter().flat_map(caption_lines).map(move |line| (class, line))
        };
        self.facts(item).into_iter().flat_map(lines).collect()
    }

    fn has_board(&self, number: usize) -> bool {
        self.boards[number]
    }

    fn tooltip(&self, item: &Item) -> String {
        let facts = self.facts(item).into_iter().flat_map(|(_, phrases)| phrases);
        let lines: Vec<String> = words::note(item).into_iter().chain(facts).collect();
        words::clipped(&lines.join("\n"), TOOLTIP_LENGTH)
    }
}

/// A long change breaks at its arrow, or clipping would hide the new value.
fn caption_lines(phrase: String) -> Vec<String> {
    let arrow = phrase.find(" → ").filter(|_| phrase.chars().count() > CAPTION_LENGTH);
    let lines = arrow.map_or(vec![&phrase[..]], |at| vec![&phrase[..at], &phrase[at + 1..]]);
    lines.into_iter().map(|line| words::clipped(line, CAPTION_LENGTH)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::draw::fixtures;

    #[test]
    fn a_long_change_keeps_its_new_value() {
        let lines = caption_lines("self.queens: [1, 3, 0] → [1, 3, 0, 2]".into());
        assert_eq!(lines, ["self.queens: [1, 3, 0]", "→ [1, 3, 0, 2]"]);
    }

    #[test]
    fn what_a_call_holds_is_visible_without_hovering() {
        let drawn = fixtures::drawn(|out| svg(&fixtures::panicked(), out));
        for text in [
            "go(2)",
            "n = 1",
            "used[0]: 0 → 1",
            "prints \"&lt;b&gt;\"",
            "→ 7",
            "left changed",
            "count: 0 → 1",
            "a: used[i]",
            "repeat",
            "stopped here",
            "The program stopped: panicked at a.rs:3:5: &lt;oops&gt;",
            "Path to depth 1: go(2) › go(1)",
        ] {
            assert!(drawn.contains(&format!(">{text}</text>")), "{text}");
        }
        assert_eq!(drawn.matches("class=\"item node repeat failing failed\"").count(), 1);
    }
}
