//! What an output is held against.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Answer<'a> {
    File(&'a Path),
    /// Nothing: the run counts for its time, memory and crashes.
    Unchecked,
    /// A checker program or an interactor decides without one.
    Absent,
}

impl<'a> Answer<'a> {
    pub(super) fn path(self) -> Option<&'a Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Unchecked | Self::Absent => None,
        }
    }
}

impl<'a> From<&'a Path> for Answer<'a> {
    fn from(path: &'a Path) -> Self {
        Self::File(path)
    }
}

impl<'a> From<&'a PathBuf> for Answer<'a> {
    fn from(path: &'a PathBuf) -> Self {
        Self::File(path)
    }
}

impl<'a> From<Option<&'a Path>> for Answer<'a> {
    fn from(path: Option<&'a Path>) -> Self {
        path.map_or(Self::Unchecked, Self::File)
    }
}
