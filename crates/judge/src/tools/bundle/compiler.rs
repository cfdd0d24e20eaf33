//! Runs rustc on one file, in a judge's environment.

use crate::base::interrupt;
use crate::project::build::Source;
use crate::project::cargo_json::diagnostic::Diagnostic;
use crate::project::profile::Profile;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Enough to see the cause. An inlined crate that cannot work has hundreds.
pub const SHOWN_ERRORS: usize = 8;

/// The first Rust that knows edition 2024.
const EDITION_2024: u32 = 85;

pub struct Compiler {
    /// Its path, unless it is the one that Cargo uses.
    pub chosen: Option<PathBuf>,
    /// Such as `1.88.0`.
    pub version: String,
    pub minor: u32,
    pub host: String,
}

/// What one run of rustc said.
pub struct Said {
    pub succeeded: bool,
    /// A JSON object on each line.
    pub stderr: String,
}

fn command(chosen: Option<&Path>, source: &Source) -> Command {
    source.command(chosen.unwrap_or(Path::new("rustc")))
}

/// `libraries` are the compiled crates that `file` may import, by name.
pub fn add_file(rustc: &mut Command, file: &Path, libraries: &[(String, PathBuf)]) {
    rustc.arg(file).arg("--error-format=json");
    for (name, library) in libraries {
        rustc.arg(format!("--extern={name}={}", library.display()));
        rustc.arg(format!("-Ldependency={}", library.with_file_name("").display()));
    }
}

impl Compiler {
    /// The compiler at `path`, or else the one that Cargo uses for `source`.
    pub fn find(path: Option<&Path>, source: &Source) -> Result<Self> {
        let chosen = match path {
            // Cargo runs it from other folders.
            Some(path) if path.components().count() > 1 => Some(std::path::absolute(path)?),
            name => name.map(Path::to_owned),
        };
        let mut rustc = command(chosen.as_deref(), source);
        let path = PathBuf::from(rustc.get_program());
        let advice = || {
            let path = path.display();
            format!("{path} does not answer as rustc does; --rustc takes the path of a rustc")
        };
        let output = rustc.arg("-vV").output().with_context(advice)?;
        let text = String::from_utf8_lossy(&output.stdout);
        let field =
            |name: &str| text.lines().find_map(|line| line.strip_prefix(name)).map(str::to_owned);
        let (version, host) = field("release: ").zip(field("host: ")).with_context(advice)?;
        let minor =
            version.split('.').nth(1).and_then(|minor| minor.parse().ok()).with_context(advice)?;
        Ok(Self { chosen, version, minor, host })
    }

    /// The judge's own version, if rustup has it. Nothing is installed.
    pub fn of_the_judge(source: &Source) -> Option<Self> {
        let rustup = |arguments: &[&str]| {
            let output = source.command("rustup").args(arguments).output().ok()?;
            String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
        };
        let (installed, version) =
            (rustup(&["toolchain", "list"])?, format!("1.{}", source.judge.rust));
        let mut names = installed.lines().filter_map(|line| line.split_whitespace().next());
        let name = names.find(|name| {
            name.strip_prefix(&version).is_some_and(|rest| rest.starts_with(['.', '-']))
        })?;
        let path = rustup(&["which", "--toolchain", name, "rustc"])?;
        Self::find(Some(Path::new(path.trim_end())), source).ok()
    }

    pub fn ensure_it_suits(&self, judge: &Profile) -> Result<()> {
        ensure!(
            judge.edition != "2024" || self.minor >= EDITION_2024,
            "{} compiles edition 2024, which Rust {} does not know: give --rustc a compiler from 1.85 on",
            judge.name,
            self.version
        );
        Ok(())
    }

    /// For a message.
    pub fn describe(&self, judge: &Profile) -> String {
        format!("rustc {}, edition {}", self.version, judge.edition)
    }

    pub fn command(&self, source: &Source) -> Command {
        command(self.chosen.as_deref(), source)
    }
}

impl Said {
    pub fn by(rustc: &mut Command) -> Result<Self> {
        let output = rustc.output();
        interrupt::wait_if_interrupted();
        let output =
            output.with_context(|| format!("cannot run {}", rustc.get_program().display()))?;
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(Self { succeeded: output.status.success(), stderr })
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.stderr.lines().filter_map(|line| serde_json::from_str(line).ok())
    }

    pub fn errors(&self) -> impl Iterator<Item = Diagnostic> {
        self.diagnostics().filter(|said| said.is_error())
    }
}
