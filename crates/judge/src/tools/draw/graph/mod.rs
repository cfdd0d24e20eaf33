//! The graph that `// trace: graph` asks for, and the searches' way through it.
//!
//! The program hands over `Debug` texts: of the list at each root, and of the vertex and the values
//! at each call. `list` reads the graph, `placing` and `figure` draw it, and `branches` finds the
//! edge of each call and cut.

mod branches;
mod debug;
mod figure;
mod list;
mod placing;
mod point;
mod searched;
mod sheet;

pub use figure::Marks;
pub use searched::Graphs;
pub use sheet::{Panel, panels};

pub const STYLE: &str = include_str!("graph.css");
