//! Compiles a bundle alone, as its judge would.

use super::{Bundle, leetcode};
use crate::profile::Profile;
use crate::workspace::{Built, Target, Workspace};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first Rust that knows edition 2024.
const EDITION_2024: u32 = 85;

pub struct Compiler {
    path: PathBuf,
    /// Such as `1.88.0`.
    pub version: String,
    pub minor: u32,
    pub host: String,
}

impl Compiler {
    /// The compiler at `path`, or else the one that Cargo uses.
    pub fn find(path: Option<&Path>) -> Result<Self> {
        let path = match path {
            // Cargo runs it from other folders.
            Some(path) if path.components().count() > 1 => std::path::absolute(path)?,
            Some(name) => name.to_owned(),
            None => std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()).into(),
        };
        let advice = || {
            format!(
                "{} does not answer as rustc does; --rustc takes the path of a rustc",
                path.display()
            )
        };
        let output = Command::new(&path).arg("-vV").output().with_context(advice)?;
        let text = String::from_utf8_lossy(&output.stdout);
        let field =
            |name: &str| text.lines().find_map(|line| line.strip_prefix(name)).map(str::to_owned);
        let (version, host) = field("release: ").zip(field("host: ")).with_context(advice)?;
        let minor =
            version.split('.').nth(1).and_then(|minor| minor.parse().ok()).with_context(advice)?;
        Ok(Self { path, version, minor, host })
    }

    /// Builds `bundle` in the empty `folder`.
    pub fn compile(
        &self,
        bundle: &Bundle,
        judge: &Profile,
        workspace: &Workspace,
        solution: Target,
        folder: &Path,
    ) -> Result<Built> {
        ensure!(
            judge.edition != "2024" || self.minor >= EDITION_2024,
            "{} compiles edition 2024, which Rust {} does not know: give --rustc a compiler from 1.85 on",
            judge.name,
            self.version
        );
        let program = match &bundle.entry_point {
            Some(function) => leetcode::as_on_the_site(&bundle.text, function),
            None => bundle.text.clone(),
        };
        let (source, executable) = (
            folder.join("main.rs"),
            folder.join("main").with_extension(std::env::consts::EXE_EXTENSION),
        );
        std::fs::write(&source, program)?;

        let mut rustc = Command::new(&self.path);
        rustc.args(["--edition", judge.edition, "--color=never", "-Awarnings"]).args(judge.flags);
        rustc
            .arg(&source)
            .arg("-o")
            .arg(&executable)
            .arg(format!("--remap-path-prefix={}=bundle", folder.display()));
        if !bundle.linked.is_empty() {
            let libraries = match workspace.libraries(solution, &self.path)? {
                Ok(libraries) => libraries,
                Err(errors) => return Ok(Err(errors)),
            };
            for (name, id) in &bundle.linked {
                let library = libraries.get(id).context(
                    "the proof needs `leetcode.workspace = true` among the problem's dependencies",
                )?;
                rustc.arg(format!("--extern={name}={}", library.display()));
                rustc.arg(format!("-Ldependency={}", library.with_file_name("").display()));
            }
        }
        let output =
            rustc.output().with_context(|| format!("cannot run {}", self.path.display()))?;
        Ok(if output.status.success() {
            Ok(executable)
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into_owned())
        })
    }
}
