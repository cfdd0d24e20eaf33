//! Which Rust compiler a source gets.

use super::source::Source;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Rustc {
    /// Its path, unless it is the usual one.
    pub chosen: Option<PathBuf>,
    /// All that `-vV` prints. What one version built is of no use to another.
    pub version: String,
    pub host: String,
}

impl Rustc {
    pub fn find(source: &Source, chosen: Option<&Path>) -> Result<Self> {
        let output = source.command(chosen.unwrap_or("rustc".as_ref())).arg("-vV").output();
        let output = output.context("cannot run rustc; is Rust installed?")?;
        let version = String::from_utf8_lossy(&output.stdout).into_owned();
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let host = host.with_context(|| {
            format!("cannot run rustc: {}", String::from_utf8_lossy(&output.stderr).trim_end())
        })?;
        Ok(Self { chosen: chosen.map(Path::to_owned), host: host.to_owned(), version })
    }
}
