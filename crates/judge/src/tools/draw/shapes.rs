//! The SVG shapes of single items.

use super::paint::escape;
use crate::instrument::{Item, ItemKind};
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
pub struct Shape {
    pub kind: ItemKind,
    pub label: String,
    /// Each with its class in the style sheet.
    pub captions: Vec<(&'static str, String)>,
    /// Its width and height.
    pub board: Option<(f64, f64)>,
}

impl Shape {
    fn pill(&self) -> (f64, f64) {
        let (height, padding) =
            if self.kind == ItemKind::Cut { (CUT_HEIGHT, 8.0) } else { (PILL_HEIGHT, 16.0) };
        ((self.label.width() as f64 * COLUMN + padding).max(height), height)
    }

    /// Width and height.
    pub fn size(&self) -> (f64, f64) {
        let (pill, board) =
            (self.pill(), self.board.map_or((0.0, 0.0), |(x, y)| (x, y + BOARD_GAP)));
        let captions = self.captions.iter().map(|(_, text)| text.width() as f64 * CAPTION_COLUMN);
        let height = pill.1 + self.captions.len() as f64 * CAPTION_HEIGHT + board.1;
        (captions.fold(pill.0.max(board.0), f64::max), height)
    }

    pub fn write(&self, board: impl Fn() -> String, out: &mut dyn Write) -> io::Result<()> {
        let (width, mut y) = self.pill();
        let radius = if self.kind == ItemKind::Cut { 4.0 } else { y / 2.0 };
        write!(out, r#"<rect x="{}" width="{width}" height="{y}" rx="{radius}"/>"#, -width / 2.0)?;
        write!(out, r#"<text class="label" y="{}">{}</text>"#, y / 2.0, escape(&self.label))?;
        for (class, text) in &self.captions {
            let middle = y + CAPTION_HEIGHT / 2.0 + 1.0;
            write!(out, r#"<text class="{class}" y="{middle}">{}</text>"#, escape(text))?;
            y += CAPTION_HEIGHT;
        }
        if let Some((width, _)) = self.board {
            let (x, y, board) = (-width / 2.0, y + BOARD_GAP, board());
            write!(out, r#"<g class="board" transform="translate({x} {y})">{board}</g>"#)?;
        }
        Ok(())
    }
}

pub fn class(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Node => "node",
        ItemKind::Answer => "answer",
        ItemKind::DeadEnd => "dead-end",
        ItemKind::Cut => "cut",
        ItemKind::LeftOut(_) => "left-out",
    }
}

/// How a call is like an earlier one, as a word and as a class.
pub fn likeness(item: &Item) -> Option<&'static str> {
    let call = item.call.as_ref()?;
    call.is_recalled.then_some("recalled").or(call.is_repeat.then_some("repeat"))
}
