//! The SVG shapes of single items.

use super::board::{self, CELL};
use super::escape;
use crate::trace::{Forest, Item, Kind};
use std::mem::discriminant;
use unicode_width::UnicodeWidthStr;

/// A terminal column in the style's monospace font, rounded up.
pub const COLUMN: f64 = 8.0;
const PILL_HEIGHT: f64 = 26.0;
const CUT_HEIGHT: f64 = 18.0;
/// Between a label and its board.
const BOARD_GAP: f64 = 5.0;

/// SVG elements, and the room that they take.
#[derive(Default)]
pub struct Figure {
    pub elements: String,
    pub width: f64,
    pub height: f64,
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

/// A label in its outline. Like every item's shape, it hangs from the origin by its top centre.
pub fn pill(kind: Kind, label: &str) -> Figure {
    let (height, padding, radius) = match kind {
        Kind::Cut => (CUT_HEIGHT, 8.0, 4.0),
        _ => (PILL_HEIGHT, 16.0, PILL_HEIGHT / 2.0),
    };
    let width = (label.width() as f64 * COLUMN + padding).max(height);
    let elements = format!(
        r#"<rect x="{}" width="{width}" height="{height}" rx="{radius}"/><text y="{}">{}</text>"#,
        -width / 2.0,
        height / 2.0,
        escape(label),
    );
    Figure { elements, width, height }
}

pub fn with_board(pill: Figure, item: &Item, board: String) -> Figure {
    let (columns, rows) = board::size(&item.picture);
    let (width, top) = (columns as f64 * CELL, pill.height + BOARD_GAP);
    let place = format!("translate({} {top})", -width / 2.0);
    Figure {
        elements: format!(r#"{}<g class="board" transform="{place}">{board}</g>"#, pill.elements),
        width: width.max(pill.width),
        height: top + rows as f64 * CELL,
    }
}

/// A key to the kinds of item that the drawing has.
pub fn legend(forest: &Forest) -> Figure {
    let keys = [
        (Kind::Node, "choice"),
        (Kind::Answer, "solution"),
        (Kind::DeadEnd, "dead end"),
        (Kind::Cut, "cut"),
        (Kind::LeftOut(None), "left out"),
    ];
    let mut figure = Figure { height: 14.0, ..Figure::default() };
    for (kind, name) in keys {
        let mut items = forest.trees.iter().flatten();
        if items.any(|item| discriminant(&item.kind) == discriminant(&kind)) {
            let (class, x) = (class(kind), figure.width);
            let radius = if kind == Kind::Cut { 3 } else { 7 };
            figure.elements += &format!(
                "<g class=\"{class}\"><rect x=\"{x}\" width=\"14\" height=\"14\" rx=\"{radius}\"/></g>\
                 <text class=\"note\" x=\"{}\" y=\"7\">{name}</text>\n",
                x + 20.0,
            );
            figure.width += name.len() as f64 * COLUMN + 32.0;
        }
    }
    figure
}
