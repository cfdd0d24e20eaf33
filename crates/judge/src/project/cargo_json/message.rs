//! The lines of `cargo build --message-format=json`.

use super::diagnostic::Diagnostic;
use super::metadata::{PackageId, Target};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value};
use std::path::PathBuf;

pub enum Message {
    Artifact(Artifact),
    Script(BuildScript),
    Diagnostic(Diagnostic),
}

#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: PackageId,
    pub manifest_path: PathBuf,
    pub target: Target,
    pub profile: Value,
    pub filenames: Vec<PathBuf>,
    pub fresh: bool,
}

/// What a build script has asked for.
#[derive(Clone, Deserialize, Serialize)]
pub struct BuildScript {
    pub package_id: PackageId,
    pub linked_libs: Vec<String>,
    pub linked_paths: Vec<String>,
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub out_dir: String,
}

impl Message {
    /// `None` for another kind of message, and for what a procedural macro has printed.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let line: Value = serde_json::from_slice(line).ok()?;
        match line["reason"].as_str()? {
            "compiler-artifact" => from_value(line).map(Self::Artifact).ok(),
            "build-script-executed" => from_value(line).map(Self::Script).ok(),
            "compiler-message" => from_value(line["message"].clone()).map(Self::Diagnostic).ok(),
            _ => None,
        }
    }
}
