//! Plain forms of a path.

use std::io;
use std::path::{Component, Path, PathBuf};

/// Without `.` and `..`. Links are not followed, which is how Cargo reads a manifest's paths.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    plain
}

/// With links followed, but not on Windows, where that adds a prefix that Cargo does not take.
pub fn real(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() }
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
