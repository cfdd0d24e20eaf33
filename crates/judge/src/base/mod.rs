//! What every layer needs: text, limits, Ctrl-C and writing files whole.

pub mod files;
pub mod interrupt;
pub mod limits;
pub mod text;
