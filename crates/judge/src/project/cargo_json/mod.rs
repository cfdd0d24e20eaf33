//! The parts of Cargo's and the compiler's JSON that the tool reads, under their own names.
//!
//! Both formats only ever gain fields and values, so unknown ones are passed over. The crate
//! `cargo_metadata` has them all, but takes 4 s of the first build, with its dependencies.

pub mod diagnostic;
mod message;
mod metadata;

pub use message::{Artifact, BuildScript, Messages};
pub use metadata::{CargoPackage, CargoTarget, DeclaredDependency, Metadata, Node, PackageId};
