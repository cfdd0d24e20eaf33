//! Drawings of a search tree. Each is a string; those meant for a terminal hold colour codes.

mod board;
mod layout;
mod outline;
mod page;
mod scene;
mod shapes;
mod steps;
mod svg;
mod table;
mod words;

pub use outline::outline;
pub use page::page;
pub use steps::steps;
pub use svg::svg;
pub use table::{table, totals};

/// Text for an element of SVG or HTML. Not for an attribute.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
