//! What a new file is to hold.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub enum Content {
    Text(String),
    CopyOf(PathBuf),
}

impl Content {
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::CopyOf(original) => Box::new(File::open(original)?),
        })
    }

    /// Lets the copy of a script run too. The copy of a read-only file can still be edited.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub(super) fn pass_on_permissions(&self, copy: &Path) -> io::Result<()> {
        #[cfg(unix)]
        if let Self::CopyOf(original) = self {
            use std::os::unix::fs::PermissionsExt;
            let executable = original.metadata()?.permissions().mode() & 0o111;
            let mode = copy.metadata()?.permissions().mode() | executable;
            std::fs::set_permissions(copy, PermissionsExt::from_mode(mode))?;
        }
        Ok(())
    }
}
