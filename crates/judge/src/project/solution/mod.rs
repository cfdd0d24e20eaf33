//! What to build and how to judge it, from a problem's name or a file's path. Nothing below this
//! module knows which of the two it was.

mod commands;
mod description;
mod file;
mod home;
mod imports;
mod nearby;
mod neighbours;
mod sharing;
mod watched;

pub use commands::{Lookup, helper_sources, rules, rules_with, runnable};
pub use description::{Solution, manifest_of_command, means_a_file};
pub use file::source as source_of_command;
pub use imports::{files as module_files, path_starts};
pub use nearby::{CaseFolder, case_home};
pub use neighbours::{files_called, lone_files};
pub use watched::Watched;
