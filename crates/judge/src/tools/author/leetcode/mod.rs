//! LeetCode's stubs and statements, as a user copies them from the site.

mod function;
mod generator;
mod scan;
mod settings;
mod source;
mod statement;
mod stub;

pub use settings::{Known, Settings};
pub use statement::Statement;
pub use stub::Stub;
