//! Runs rustc on one file, in a judge's environment.

use crate::base::interrupt;
use crate::project::profile::Profile;
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first Rust that knows edition 2024.
const EDITION_2024: u32 = 85;

pub struct Compiler {
    /// Its path, unless it is the one that Cargo uses.
    pub chosen: Option<PathBuf>,
    /// Such as `1.88.0`.
    pub version: String,
    minor: u32,
    pub host: String,
}

/// What one run of rustc said.
pub struct Said {
    pub succeeded: bool,
    /// A JSON object on each line.
    pub stderr: String,
}

fn path_of(chosen: Option<&Path>) -> PathBuf {
    let cargos = || std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()).into();
    chosen.map_or_else(cargos, Path::to_owned)
}

impl Compiler {
    /// The compiler at `path`, or else the one that Cargo uses.
    pub fn find(path: Option<&Path>) -> Result<Self> {
        let chosen = match path {
            // Cargo runs it from other folders.
            Some(path) if path.components().count() > 1 => Some(std::path::absolute(path)?),
            name => name.map(Path::to_owned),
        };
        let path = path_of(chosen.as_deref());
        let advice = || {
            let path = path.display();
            format!("{path} does not answer as rustc does; --rustc takes the path of a rustc")
        };
        let output = Command::new(&path).arg("-vV").output().with_context(advice)?;
        let text = String::from_utf8_lossy(&output.stdout);
        let field =
            |name: &str| text.lines().find_map(|line| line.strip_prefix(name)).map(str::to_owned);
        let (version, host) = field("release: ").zip(field("host: ")).with_context(advice)?;
        let minor =
            version.split('.').nth(1).and_then(|minor| minor.parse().ok()).with_context(advice)?;
        Ok(Self { chosen, version, minor, host })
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

    /// How it compares with the judge's, for a message.
    pub fn toolchain(&self, judge: &Profile) -> String {
        let newer = (self.minor > judge.rust)
            .then(|| format!(" (newer than the judge's 1.{})", judge.rust));
        format!("rustc {}{}, edition {}", self.version, newer.unwrap_or_default(), judge.edition)
    }

    /// `libraries` are the compiled crates that `file` may import, by name.
    pub fn command(
        &self,
        file: &Path,
        judge: &Profile,
        libraries: &[(String, PathBuf)],
    ) -> Command {
        let mut rustc = Command::new(path_of(self.chosen.as_deref()));
        rustc.arg(file).arg("--error-format=json").env_remove("ONLINE_JUDGE");
        // Under `cargo judge` these describe the tool, and `env!` must not find them.
        for (name, _) in std::env::vars_os() {
            let is_cargos =
                |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
            if name.to_str().is_some_and(is_cargos) {
                rustc.env_remove(name);
            }
        }
        rustc.envs(judge.environment.iter().copied());
        for (name, library) in libraries {
            rustc.arg(format!("--extern={name}={}", library.display()));
            rustc.arg(format!("-Ldependency={}", library.with_file_name("").display()));
        }
        rustc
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
        self.diagnostics().filter(|said| said.level == DiagnosticLevel::Error)
    }
}
