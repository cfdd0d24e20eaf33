//! The comment that ends a bundle or a drawing. It holds a checksum of all above it, so the tool
//! knows its own output from a file that the user wrote, or has edited since.

use flate2::{Crc, CrcWriter};
use std::io::{self, BufRead, BufWriter, Write};

const WORDS: &str = "judge checksum";

/// How a format writes a comment: what stands before the words, and after them.
#[derive(Clone, Copy)]
pub struct Seal(&'static str, &'static str);

pub enum SealState {
    Intact,
    Broken,
    Missing,
}

impl Seal {
    const RUST: Self = Self("// ", "");
    pub const MARKUP: Self = Self("<!-- ", " -->");
    pub const TEXT: Self = Self("# ", "");

    fn line(self, checksum: &Crc) -> String {
        format!("{}{WORDS} {:08x}{}", self.0, checksum.sum(), self.1)
    }

    /// Passes on what `write` writes, which must end in a line break, and then adds the seal.
    pub fn after(
        self,
        out: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut summed = BufWriter::new(CrcWriter::new(out));
        write(&mut summed)?;
        let summed = summed.into_inner().map_err(io::IntoInnerError::into_error)?;
        let line = self.line(summed.crc());
        writeln!(summed.into_inner(), "{line}")
    }

    /// `source` with its seal, unless that would take it past a judge's `limit` in bytes.
    pub fn on_source(source: &str, limit: Option<usize>) -> io::Result<Vec<u8>> {
        let mut sealed = Vec::new();
        Self::RUST.after(&mut sealed, |out| out.write_all(source.as_bytes()))?;
        Ok(if limit.is_some_and(|limit| sealed.len() > limit) { source.into() } else { sealed })
    }

    /// Line ends, a byte-order mark and blank lines at the end are an editor's, and no edit.
    pub fn find(content: impl BufRead) -> io::Result<SealState> {
        let (mut found, mut checksum) = (SealState::Missing, Crc::new());
        for line in content.split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim_end_matches('\r');
            let starts =
                |seal: &Self| line.strip_prefix(seal.0).is_some_and(|rest| rest.starts_with(WORDS));
            found = match ([Self::RUST, Self::MARKUP, Self::TEXT].into_iter().find(starts), found) {
                (Some(seal), _) if seal.line(&checksum) == line => SealState::Intact,
                (Some(_), _) => SealState::Broken,
                (None, SealState::Intact) if !line.trim().is_empty() => SealState::Broken,
                (None, found) => found,
            };
            checksum.update(line.as_bytes());
            checksum.update(b"\n");
        }
        Ok(found)
    }
}
