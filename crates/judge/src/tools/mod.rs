//! What the commands do beyond judging. No tool uses another.

pub mod author;
pub mod bundle;
pub mod draw;
pub mod explain;
pub mod stress;
