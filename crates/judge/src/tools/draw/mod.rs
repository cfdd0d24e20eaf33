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
mod paint;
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
pub use paint::{Paint, Role, plain};
pub use steps::steps;
pub use svg::svg;
pub use table::{table, totals};
pub use words::stopped;
