//! The languages that a program may be written in.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

const EXTENSIONS: [(&str, Language); 4] = [
    ("rs", Language::Rust),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("py", Language::Python),
];

impl Language {
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        let found = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        found.map(|&(_, language)| language)
    }
}

/// Is this a file that the tool builds before it runs it?
pub fn is_source(path: impl AsRef<Path>) -> bool {
    Language::of(path).is_some()
}

pub fn is_rust_file(path: impl AsRef<Path>) -> bool {
    Language::of(path) == Some(Language::Rust)
}

pub fn extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS.iter().map(|&(extension, _)| extension)
}
