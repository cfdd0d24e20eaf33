//! Input and output in files that the problem names, as on USACO and in NOIP.

use crate::base::limits::MIB;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

/// Where no judge's limit is given, this keeps a runaway from filling the disk.
const LARGEST_OUTPUT: u64 = 1024 * MIB;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The name of a file directly in a program's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileName(String);

impl FromStr for FileName {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_plain = !name.trim_matches(['.', ' ']).is_empty()
            && name.len() <= 255
            && !name.contains(|c: char| c.is_control() || "/\\:".contains(c));
        ensure!(is_plain, "{name:?} is not a file's name: write one like barn.in, with no folder");
        let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
        let is_device = WINDOWS_DEVICES.contains(&stem.trim_end_matches(char::is_numeric));
        ensure!(!(cfg!(windows) && is_device), "on Windows {name:?} is a device, not a file");
        Ok(Self(name.to_owned()))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The files that stand in for stdin and stdout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedFiles {
    pub input: Option<FileName>,
    pub output: Option<FileName>,
    /// The program is stopped once the output has more bytes.
    pub output_limit: Option<u64>,
    /// The program is not being judged, so it may as well use stdin and stdout.
    pub are_optional: bool,
}

impl NamedFiles {
    pub fn optional(&self) -> Self {
        Self { are_optional: true, ..self.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.output.is_none()
    }

    pub(super) fn include(&self, path: &Path) -> bool {
        let path = path.strip_prefix(".").unwrap_or(path);
        [&self.input, &self.output].into_iter().flatten().any(|name| path == Path::new(&name.0))
    }

    pub(super) fn limit(&self) -> u64 {
        self.output_limit.unwrap_or(LARGEST_OUTPUT)
    }

    /// Puts `input` into `folder`, and returns the program's stdin. `None` if no file is named.
    pub(super) fn provide(&self, input: &mut dyn Read, folder: &Path) -> Result<Option<File>> {
        let Some(name) = &self.input else { return Ok(None) };
        let path = folder.join(&name.0);
        File::create(&path)
            .and_then(|mut file| io::copy(input, &mut file))
            .with_context(|| format!("cannot put the input into {name}"))?;
        Ok(Some(if self.are_optional { File::open(path)? } else { tempfile::tempfile()? }))
    }

    /// The size of the output. A link or a pipe of that name is none.
    fn size(&self, folder: &Path) -> Option<u64> {
        let found = folder.join(&self.output.as_ref()?.0).symlink_metadata().ok()?;
        found.is_file().then_some(found.len())
    }

    pub(super) fn is_over_limit(&self, folder: &Path) -> bool {
        self.size(folder).is_some_and(|size| size > self.limit())
    }

    /// The output, if it was written.
    pub(super) fn written(&self, folder: &Path) -> Option<File> {
        self.size(folder)?;
        File::open(folder.join(&self.output.as_ref()?.0)).ok()
    }
}
