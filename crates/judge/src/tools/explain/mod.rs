//! Finds the cause of a failure.

pub mod overflow;
