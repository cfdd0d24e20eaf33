//! Runs Cargo and reads what it says.

use super::source::Progress;
use crate::base::interrupt;
use crate::project::cargo_json::{Messages, Metadata};
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

pub const CANNOT_RUN: &str = "cannot run cargo; is Rust installed?";

/// Cargo's lines that mean that the user is in for a wait.
const PROGRESS: [&str; 4] = ["Compiling ", "Downloading ", "Updating ", "Blocking "];

pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// The members of the workspace that `folder` lies in. Their dependencies are not resolved.
pub fn members(folder: &Path) -> Result<Metadata> {
    metadata(command().args(["metadata", "--no-deps"]).current_dir(folder))
}

/// Runs a `cargo metadata`.
pub(super) fn metadata(command: &mut Command) -> Result<Metadata> {
    let output = command.arg("--format-version=1").output().context(CANNOT_RUN)?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", said.trim_start_matches("error: ").trim_end());
    serde_json::from_slice(&output.stdout).context("cannot read what `cargo metadata` printed")
}

/// All that one `cargo build` said.
pub struct Log {
    pub succeeded: bool,
    pub messages: Messages,
    /// Cargo's own errors, as opposed to the compiler's.
    pub complaints: String,
}

impl Log {
    pub fn of(command: &mut Command, on_progress: Progress) -> Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().context(CANNOT_RUN)?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).context("no pipe to cargo")?;
        let (messages, complaints) = std::thread::scope(|scope| {
            let complaints = scope.spawn(|| read_status(stderr, on_progress));
            let mut messages = Messages::default();
            for line in BufReader::new(stdout).split(b'\n').map_while(Result::ok) {
                messages.add(&line);
            }
            (messages, complaints.join().unwrap_or_default())
        });
        let succeeded = child.wait()?.success();
        interrupt::wait_if_interrupted();
        Ok(Self { succeeded, messages, complaints })
    }
}

/// Passes on Cargo's progress and returns the rest of what it says.
fn read_status(stderr: impl Read, on_progress: Progress) -> String {
    let mut complaints = String::new();
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        // Commands that run at once wait for each other there, for a moment only.
        if line.contains("Blocking") && line.ends_with("package cache") {
            continue;
        }
        if PROGRESS.iter().any(|verb| line.trim_start().starts_with(verb)) {
            on_progress(&line);
        } else {
            complaints.extend([&line, "\n"]);
        }
    }
    complaints
}
