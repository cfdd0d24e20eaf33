//! The `svg` format: the trees on a sheet of their own, so that any page can show them.

use super::board::Boards;
use super::facts::Facts;
use super::graph::{self, Graphs, Panel};
use super::legend::{self, LegendEntry};
use super::paint::{Role, escape};
use super::scene::Scene;
use super::shapes::COLUMN;
use super::{undo, words};
use crate::instrument::Forest;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub const STYLE: &str = include_str!("tree.css");

const MARGIN: f64 = 24.0;
const LINE: f64 = 20.0;
/// Pictures of a graph stand in rows of this width, or of the tree's if that is greater.
const ROW_WIDTH: f64 = 840.0;

pub fn svg(forest: &Forest, out: &mut dyn Write) -> io::Result<()> {
    let (facts, boards, graphs) = (Facts::new(forest), Boards::of(forest), Graphs::of(forest));
    let scene = Scene::new(forest, &facts, &boards);
    let [ends, calls] = graphs.as_ref().map(|it| graph::panels(forest, it)).unwrap_or_default();
    let row_width = ROW_WIDTH.max(scene.width.min(2.0 * ROW_WIDTH));

    let mut sheet = Sheet { elements: String::new(), width: scene.width, height: MARGIN };
    sheet.line("title", &forest.title);
    for note in [Some(words::summary(forest)), words::constants(forest)].iter().flatten() {
        sheet.line("note", note);
    }
    for (role, notice) in words::notices(forest) {
        sheet.line(if role == Role::Failure { "note failure" } else { "note" }, &notice);
    }
    graphs.iter().flat_map(|it| &it.notice).for_each(|notice| sheet.line("note warning", notice));
    sheet.height += LINE / 2.0;
    if !ends.is_empty() {
        let is_used = |mark: &str| {
            ends.iter()
                .chain(&calls)
                .any(|panel| panel.elements.contains(&format!("mark=\"{mark}\"")))
        };
        sheet.panels(&ends, row_width);
        sheet.keys(legend::of_graphs(is_used));
        if let Some(name) = &forest.values_name {
            sheet.line("note warning", &format!("Beside each vertex: {name}"));
        }
        sheet.height += LINE;
        sheet.panels(&calls, row_width);
    }

    let scene_top = sheet.height;
    sheet.height += scene.height + MARGIN;
    let visited = legend::of_boards(&boards).filter(|_| facts.has_boards());
    sheet.keys(legend::of_trees(forest).into_iter().chain(visited));
    if let Some(name) = forest.grid_name.as_ref().filter(|_| facts.has_boards()) {
        sheet.line("note", &format!("The grids show {name}"));
    }
    facts.reasons().for_each(|reason| sheet.line("note", &reason));
    undo::warning(forest).iter().flatten().for_each(|line| sheet.line("note warning", line));

    let (width, height) =
        ((sheet.width + 2.0 * MARGIN).ceil(), (sheet.height + MARGIN / 2.0).ceil());
    write!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<title>The search tree of {}</title>\n\
         <style>\n{STYLE}{}</style>\n<rect class=\"paper\" x=\"0.5\" y=\"0.5\" width=\"{}\" \
         height=\"{}\" rx=\"12\"/>\n{}",
        escape(&forest.title),
        if ends.is_empty() { "" } else { graph::STYLE },
        width - 1.0,
        height - 1.0,
        sheet.elements,
    )?;
    let scene_left = MARGIN + ((sheet.width - scene.width) / 2.0).round();
    writeln!(out, "<g transform=\"translate({scene_left} {scene_top})\">")?;
    scene.write(out)?;
    writeln!(out, "</g>\n</svg>")
}

/// All but the trees, from the top down.
struct Sheet {
    elements: String,
    /// Without the margins.
    width: f64,
    /// Down to where the next part goes.
    height: f64,
}

impl Sheet {
    fn line(&mut self, class: &str, text: &str) {
        let (y, width, text) =
            (self.height + LINE / 2.0, text.width() as f64 * COLUMN, escape(text));
        self.elements +=
            &format!("<text class=\"{class}\" x=\"{MARGIN}\" y=\"{y}\">{text}</text>\n");
        (self.width, self.height) = (self.width.max(width), self.height + LINE);
    }

    fn place(&mut self, left: f64, width: f64, elements: &str) {
        let (x, y) = (MARGIN + left, self.height);
        self.elements += &format!("<g transform=\"translate({x} {y})\">{elements}</g>\n");
        self.width = self.width.max(left + width);
    }

    fn keys(&mut self, keys: impl IntoIterator<Item = LegendEntry>) {
        let mut left = 0.0;
        for (sample, name) in keys {
            let width = name.len() as f64 * COLUMN + 32.0;
            self.place(
                left,
                width,
                &format!(r#"{sample}<text class="note" x="20" y="7">{name}</text>"#),
            );
            left += width;
        }
        self.height += LINE;
    }

    fn panels(&mut self, panels: &[Panel], row_width: f64) {
        let (mut left, mut tallest) = (0.0, 0.0_f64);
        for Panel { caption, elements, width, height } in panels {
            let width = width.max(caption.width() as f64 * COLUMN + COLUMN);
            if left > 0.0 && left + width > row_width {
                (self.height, left, tallest) = (self.height + tallest, 0.0, 0.0);
            }
            let caption = format!(r#"<text class="note" y="10">{}</text>"#, escape(caption));
            self.place(
                left,
                width,
                &format!(r#"{caption}<g transform="translate(0 {LINE})">{elements}</g>"#),
            );
            (left, tallest) = (left + width, tallest.max(height + 1.5 * LINE));
        }
        self.height += tallest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::draw::fixtures;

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
