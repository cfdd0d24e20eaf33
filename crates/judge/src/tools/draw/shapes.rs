//! The SVG shapes of single items.

use super::board::{self, CELL, Setting};
use super::escape;
use crate::instrument::{Forest, Item, Kind};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// A terminal column in the style's monospace font, rounded up.
pub const COLUMN: f64 = 8.0;
const CAPTION_COLUMN: f64 = 7.0;
const CAPTION_HEIGHT: f64 = 14.0;
const PILL_HEIGHT: f64 = 26.0;
const CUT_HEIGHT: f64 = 18.0;
/// Above a board.
const BOARD_GAP: f64 = 5.0;

/// A label in its outline, then lines of small text, then a board. It hangs from the origin by its
/// top centre.
pub struct Shape<'a> {
    pub kind: Kind,
    pub label: String,
    /// Each with its class in the style sheet.
    pub captions: Vec<(&'static str, String)>,
    /// Empty for no board.
    pub picture: &'a str,
}

impl Shape<'_> {
    fn pill(&self) -> (f64, f64) {
        let (height, padding) =
            if self.kind == Kind::Cut { (CUT_HEIGHT, 8.0) } else { (PILL_HEIGHT, 16.0) };
        ((self.label.width() as f64 * COLUMN + padding).max(height), height)
    }

    fn board(&self) -> (f64, f64) {
        let (columns, rows) = board::size(self.picture);
        (columns as f64 * CELL, if rows > 0 { BOARD_GAP + rows as f64 * CELL } else { 0.0 })
    }

    /// Width and height.
    pub fn size(&self) -> (f64, f64) {
        let (pill, board) = (self.pill(), self.board());
        let captions = self.captions.iter().map(|(_, text)| text.width() as f64 * CAPTION_COLUMN);
        let height = pill.1 + self.captions.len() as f64 * CAPTION_HEIGHT + board.1;
        (captions.fold(pill.0.max(board.0), f64::max), height)
    }

    /// `before` is the parent's picture.
    pub fn write(&self, before: &str, setting: Setting, out: &mut dyn Write) -> io::Result<()> {
        let (width, mut y) = self.pill();
        let radius = if self.kind == Kind::Cut { 4.0 } else { y / 2.0 };
        write!(out, r#"<rect x="{}" width="{width}" height="{y}" rx="{radius}"/>"#, -width / 2.0)?;
        write!(out, r#"<text class="label" y="{}">{}</text>"#, y / 2.0, escape(&self.label))?;
        for (class, text) in &self.captions {
            let middle = y + CAPTION_HEIGHT / 2.0 + 1.0;
            write!(out, r#"<text class="{class}" y="{middle}">{}</text>"#, escape(text))?;
            y += CAPTION_HEIGHT;
        }
        if !self.picture.is_empty() {
            let (x, y) = (-self.board().0 / 2.0, y + BOARD_GAP);
            let board = board::board(self.picture, before, setting);
            write!(out, r#"<g class="board" transform="translate({x} {y})">{board}</g>"#)?;
        }
        Ok(())
    }
}

pub fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Node => "node",
        Kind::Answer => "answer",
        Kind::DeadEnd => "dead-end",
        Kind::Cut => "cut",
        Kind::LeftOut(_) => "left-out",
    }
}

pub fn is_repeat(item: &Item) -> bool {
    item.call.as_ref().is_some_and(|call| call.is_repeat)
}

/// For each kind of item that the drawing has, a sample 14 wide and high, and its name.
pub fn legend(forest: &Forest) -> Vec<(String, &'static str)> {
    let items = || forest.trees.iter().flatten();
    let keys = [
        ("node", if forest.sources.is_empty() { "choice" } else { "call" }),
        ("answer", "solution"),
        ("dead-end", "dead end"),
        ("cut", "cut"),
        ("repeat", "repeat"),
        ("left-out", "left out"),
    ];
    let is_used = |key: &str| {
        items().any(|item| class(item.kind) == key || key == "repeat" && is_repeat(item))
    };
    let sample = |key: &str| {
        let radius = if key == "cut" { 3 } else { 6 };
        format!(r#"<g class="{key}"><rect x="1" y="1" width="12" height="12" rx="{radius}"/></g>"#)
    };
    keys.into_iter()
        .filter(|(key, _)| is_used(key))
        .map(|(key, name)| (sample(key), name))
        .collect()
}
