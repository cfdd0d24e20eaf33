//! What is known of a finished run.

use super::FileName;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    Code(i32),
    /// The name and meaning of the signal, or of the exception on Windows.
    Signal(String),
    OverCpu,
    OverWall,
    OverMemory,
    /// Stopped because nobody wanted more of it.
    Abandoned,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(code) => write!(f, "exit code {code}"),
            Self::Signal(name) => write!(f, "killed by {name}"),
            Self::OverCpu => f.write_str("stopped for its CPU time"),
            Self::OverWall => f.write_str("stopped by the wall clock"),
            Self::OverMemory => f.write_str("stopped for its memory"),
            Self::Abandoned => f.write_str("stopped for its output"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub end: End,
    pub wall: Duration,
    /// Of all its processes together. `None` where it is not measured.
    pub cpu: Option<Duration>,
    /// The largest resident size of any of its processes, in bytes.
    pub peak: Option<u64>,
    /// The deepest stack that was seen, in bytes, or 0. If the program ran out of time, a main
    /// stack that had long stopped growing does not count.
    pub stack: u64,
    /// The stack in bytes, if the system would give only less than was asked for.
    pub stack_cap: Option<u64>,
    pub stderr: Tail,
    /// The file that was to hold its output, if it wrote none.
    #[serde(skip)]
    pub unwritten: Option<FileName>,
}

impl Outcome {
    /// The time that counts against the limit.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall)
    }
}

/// The end of a stream of any length.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tail {
    kept: Vec<u8>,
    room: usize,
    total: u64,
}

impl Default for Tail {
    fn default() -> Self {
        Self::keeping(4096)
    }
}

impl Tail {
    pub(super) fn keeping(room: usize) -> Self {
        Self { kept: Vec::new(), room, total: 0 }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let bytes = &bytes[bytes.len().saturating_sub(self.room)..];
        self.kept.drain(..(self.kept.len() + bytes.len()).saturating_sub(self.room));
        self.kept.extend_from_slice(bytes);
    }

    /// How many bytes the whole stream held.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Forgets a last line that has no end, if it has one of these `starts`.
    #[cfg(unix)]
    pub(super) fn drop_unfinished_line(&mut self, starts: &[&str]) {
        let line = memchr::memrchr(b'\n', &self.kept).map_or(0, |end| end + 1);
        if starts.iter().any(|start| self.kept[line..].starts_with(start.as_bytes())) {
            self.total -= self.kept.drain(line..).len() as u64;
        }
    }

    /// Starts with an ellipsis if the stream was longer.
    pub fn text(&self) -> String {
        let ellipsis = if self.total > self.kept.len() as u64 { "…" } else { "" };
        format!("{ellipsis}{}", String::from_utf8_lossy(&self.kept).trim_end())
    }
}

impl std::io::Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
