//! Makes, extends and renames problems, as parts of one set of changes.
//!
//! A [`Collection`] is a workspace or any other folder, and gives a name its [`Location`]: a crate
//! or a lone file. A [`NewProblem`] is laid out there as a [`Scaffold`], which is then written.

mod collection;
mod copy;
mod extras;
mod files;
mod header;
mod location;
mod manifest_file;
mod name;
mod new_problem;
mod relocation;
mod rename;
mod template;

pub use collection::Collection;
pub use files::Scaffold;
pub use location::Location;
pub use manifest_file::ManifestFile;
pub use new_problem::NewProblem;
pub use rename::rename;
pub use template::{BuiltIn, Template};
