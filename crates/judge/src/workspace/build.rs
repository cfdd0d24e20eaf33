//! Builds solutions with Cargo, in release mode as a judge does.

use super::Workspace;
use anyhow::{Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message, Package, PackageId};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// One program of a problem's crate.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub package: &'a Package,
    pub target: &'a cargo_metadata::Target,
}

/// The executable, or the compiler's errors.
pub type Built = Result<PathBuf, String>;

/// Cargo's lines that mean that the user is in for a wait.
const PROGRESS: [&str; 4] = ["Compiling ", "Downloading ", "Updating ", "Blocking "];

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

impl Workspace {
    /// Builds all `targets` in one go, with Cargo's further `arguments`; one that fails does not
    /// stop the others. An executable counts only if Cargo vouches for it in this very run, so a
    /// stale one is never used.
    pub fn build(
        &self,
        targets: &[Target],
        arguments: &[&str],
        on_progress: impl Fn(&str) + Send,
    ) -> Result<Vec<Built>> {
        if targets.is_empty() {
            return Ok(Vec::new());
        }
        let mut command = cargo();
        command.args([
            "build",
            "--release",
            "--keep-going",
            "--message-format=json",
            "--color=never",
        ]);
        for Target { package, target } in targets {
            let kind = if target.is_example() { "--example" } else { "--bin" };
            command.args(["--package", package.id.repr.as_str(), kind, &target.name]);
        }
        command.args(arguments).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().context("cannot run cargo; is Rust installed?")?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).context("no pipe to cargo")?;

        let (messages, complaints) = std::thread::scope(|scope| {
            let complaints = scope.spawn(|| read_status(stderr, on_progress));
            let messages: Vec<Message> =
                Message::parse_stream(BufReader::new(stdout)).map_while(Result::ok).collect();
            (messages, complaints.join().unwrap_or_default())
        });
        child.wait()?;

        let built = |wanted: &Target| {
            let executable = messages.iter().find_map(|message| match message {
                Message::CompilerArtifact(Artifact { target, executable, .. })
                    if target.src_path == wanted.target.src_path =>
                {
                    executable.clone()
                }
                _ => None,
            });
            executable
                .map(Into::into)
                .ok_or_else(|| self.errors(wanted, &messages).unwrap_or(complaints.clone()))
        };
        Ok(targets.iter().map(built).collect())
    }

    /// The compiler's errors in a target itself, or else in the libraries.
    fn errors(&self, wanted: &Target, messages: &[Message]) -> Option<String> {
        let errors = messages.iter().filter_map(|message| match message {
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                Some(said)
            }
            _ => None,
        });
        let is_problem =
            |id: &PackageId| self.problems.iter().any(|problem| problem.package.id == *id);
        let (own, others): (Vec<_>, Vec<_>) = errors
            .filter(|said| said.package_id == wanted.package.id || !is_problem(&said.package_id))
            .partition(|said| said.target.src_path == wanted.target.src_path);
        let errors = if own.is_empty() { others } else { own };
        let text: String =
            errors.iter().filter_map(|said| said.message.rendered.as_deref()).collect();
        (!text.is_empty()).then_some(text)
    }
}

/// Passes on Cargo's progress and returns the rest of what it says.
fn read_status(stderr: impl Read, on_progress: impl Fn(&str)) -> String {
    let mut complaints = String::new();
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if PROGRESS.iter().any(|verb| line.trim_start().starts_with(verb)) {
            on_progress(&line);
        } else {
            complaints.extend([&line, "\n"]);
        }
    }
    complaints
}
