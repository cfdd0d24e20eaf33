//! Builds solutions with Cargo, in release mode as a judge does.

use super::Workspace;
use anyhow::{Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message, Package, PackageId};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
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

/// All that one `cargo build` said.
struct Log {
    messages: Vec<Message>,
    /// Cargo's own errors, as opposed to the compiler's.
    complaints: String,
}

impl Log {
    fn artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.messages.iter().filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        })
    }
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn cargo_build(targets: &[Target]) -> Command {
    let mut command = cargo();
    command.args(["build", "--release", "--keep-going", "--message-format=json", "--color=never"]);
    for Target { package, target } in targets {
        let kind = if target.is_example() { "--example" } else { "--bin" };
        command.args(["--package", package.id.repr.as_str(), kind, &target.name]);
    }
    command
}

fn run(command: &mut Command, on_progress: impl Fn(&str) + Send) -> Result<Log> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().context("cannot run cargo; is Rust installed?")?;
    let (stdout, stderr) =
        child.stdout.take().zip(child.stderr.take()).context("no pipe to cargo")?;
    let log = std::thread::scope(|scope| {
        let complaints = scope.spawn(|| read_status(stderr, on_progress));
        let messages =
            Message::parse_stream(BufReader::new(stdout)).map_while(Result::ok).collect();
        Log { messages, complaints: complaints.join().unwrap_or_default() }
    });
    child.wait()?;
    Ok(log)
}

impl Workspace {
    /// Builds all `targets` in one go, with Cargo's further `arguments`; one that fails does not
    /// stop the others.
    pub fn build(
        &self,
        targets: &[Target],
        arguments: &[&str],
        on_progress: impl Fn(&str) + Send,
    ) -> Result<Vec<Built>> {
        if targets.is_empty() {
            return Ok(Vec::new());
        }
        let log = run(cargo_build(targets).args(arguments), on_progress)?;
        Ok(targets.iter().map(|target| self.executable(target, &log)).collect())
    }

    /// Builds `target` with another `rustc`, for the libraries that it depends on.
    pub fn libraries(
        &self,
        target: Target,
        rustc: &Path,
    ) -> Result<Result<HashMap<PackageId, PathBuf>, String>> {
        let mut command = cargo_build(&[target]);
        command.arg("--target-dir").arg(self.target_folder.join("judge/proof")).env("RUSTC", rustc);
        // A judge's link-time optimisation needs the bitcode that Cargo leaves out.
        let log = run(command.env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes"), |_| {})?;
        let library = |artifact: &Artifact| {
            let file = artifact.filenames.iter().find(|file| file.extension() == Some("rlib"))?;
            Some((artifact.package_id.clone(), file.clone().into()))
        };
        Ok(self.executable(&target, &log).map(|_| log.artifacts().filter_map(library).collect()))
    }

    /// Tells the lock file of new crates, without which `--locked` fails. Cargo goes online only
    /// if it has never seen the dependencies.
    pub fn update_lock_file(&self) -> Result<()> {
        let update = |flags: &[&str]| {
            cargo().args(["update", "--workspace", "--color=never"]).args(flags).output()
        };
        if update(&["--offline"]).context("cannot run cargo; is Rust installed?")?.status.success()
        {
            return Ok(());
        }
        let output = update(&[])?;
        anyhow::ensure!(
            output.status.success(),
            "Cargo does not take the new crate: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }

    /// An executable counts only if Cargo vouches for it in this very run, so a stale one never does.
    fn executable(&self, wanted: &Target, log: &Log) -> Built {
        let own =
            log.artifacts().find(|artifact| artifact.target.src_path == wanted.target.src_path);
        let executable = own.and_then(|artifact| artifact.executable.clone());
        executable
            .map(Into::into)
            .ok_or_else(|| self.errors(wanted, &log.messages).unwrap_or(log.complaints.clone()))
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
