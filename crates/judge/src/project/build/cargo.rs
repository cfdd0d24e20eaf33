//! Runs Cargo and reads what it says.

use super::source::Progress;
use crate::base::interrupt;
use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, BuildScript, Message};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

pub const CANNOT_RUN: &str = "cannot run cargo; is Rust installed?";

/// Cargo's lines that mean that the user is in for a wait.
const PROGRESS: [&str; 4] = ["Compiling ", "Downloading ", "Updating ", "Blocking "];

pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// All that one `cargo build` said.
pub struct Log {
    pub succeeded: bool,
    messages: Vec<Message>,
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
            let messages =
                Message::parse_stream(BufReader::new(stdout)).map_while(Result::ok).collect();
            (messages, complaints.join().unwrap_or_default())
        });
        let succeeded = child.wait()?.success();
        interrupt::wait_if_interrupted();
        Ok(Self { succeeded, messages, complaints })
    }

    pub fn artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.messages.iter().filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        })
    }

    pub fn scripts(&self) -> impl Iterator<Item = &BuildScript> {
        self.messages.iter().filter_map(|message| match message {
            Message::BuildScriptExecuted(script) => Some(script),
            _ => None,
        })
    }

    pub fn errors(&self) -> Vec<Diagnostic> {
        let errors = self.messages.iter().filter_map(|message| match message {
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                Some(said.message.clone())
            }
            _ => None,
        });
        errors.collect()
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
