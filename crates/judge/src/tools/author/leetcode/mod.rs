//! LeetCode's stubs and statements, as a user copies them from the site.

mod function;
mod generator;
mod inference;
mod scan;
mod source;
mod statement;
mod stub;

pub use inference::{Inference, UserChoices};
pub use statement::Statement;
pub use stub::Stub;
