//! Rewrites a copy of a crate so that one search reports to the runtime. Text is only spliced in,
//! so every line keeps its number, and a message of the compiler or of a panic fits the user's file.
//!
//! The search is a recursive function, a group that call each other, a recursive closure, or a loop
//! over a stack, a queue or a heap. There are no types to go by, only names. The body of a function
//! or a closure runs inside another closure, which lets one guard see every way out.

pub mod adapt;
mod body;
mod captures;
mod closures;
mod conditions;
mod directives;
mod flow;
mod frame;
pub mod functions;
pub mod groups;
pub mod inputs;
mod lasting;
mod loops;
pub mod mentions;
mod pictures;
mod pushes;
mod reads;
mod reasons;
mod remarks;
mod signs;
mod splice;
mod steps;
mod surroundings;
pub mod syntax;
mod targets;
mod turns;
pub mod unseen;
pub mod uses;

pub use closures::CALLING_METHODS;
pub use splice::{Detail, RUNTIME, as_host, inputs_of, rewrite};
pub use targets::{ParsedCrate, Part, Traceable};
