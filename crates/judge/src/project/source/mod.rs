//! Reads and edits Rust source: where a crate's modules are, a file's syntax and comments, and
//! changes by byte range that leave all else as it was written.

pub mod comments;
mod edits;
mod file;
pub mod lookups;
mod modules;
mod tokens;

pub use edits::{Edits, range_of};
pub use file::File;
pub use modules::{Folders, ModuleFile, ModuleTree};
pub use tokens::{Tokens, each_level};

/// Parsing, visiting and dropping syntax all recurse, once for each term of a long sum.
const PARSER_STACK: usize = 1 << 30;

/// Runs `work` on a stack that is deep enough for the syntax of any [`File`]. Syntax and spans
/// cannot leave their thread, so `work` reads the files and returns plain data.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(PARSER_STACK);
        let finished = thread.spawn_scoped(scope, work)?.join();
        Ok(finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

#[cfg(test)]
mod tests;
