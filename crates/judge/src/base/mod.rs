//! What every layer needs: text, limits, languages, Ctrl-C and writing files whole.

pub mod case_names;
pub mod files;
pub mod interrupt;
pub mod language;
pub mod limits;
pub mod paths;
pub mod text;
