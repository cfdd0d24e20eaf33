//! Drawings of a search tree. They are written as they are made, since a tree may be huge.

mod board;
mod cells;
mod facts;
#[cfg(test)]
mod fixtures;
mod fold;
mod graph;
mod layout;
mod legend;
mod outline;
mod page;
mod scene;
mod shapes;
mod squares;
mod steps;
mod svg;
mod table;
mod undo;
mod visits;
mod walk;
mod words;

pub use outline::outline;
pub use page::page;
pub use steps::steps;
pub use svg::svg;
pub use table::{table, totals};
pub use words::stopped;

/// What a piece of a text drawing means. The caller decides how that looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Answer,
    Cut,
    Repeat,
    Warning,
    Failure,
    Faint,
    Strong,
}

/// Dresses a piece of text for its role.
pub type Paint = fn(Role, &str) -> String;

/// The paint that changes nothing.
pub fn plain(_: Role, text: &str) -> String {
    text.to_owned()
}

/// Text for an element of SVG or HTML. Not for an attribute.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
