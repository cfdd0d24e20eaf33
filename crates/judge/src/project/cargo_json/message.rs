//! The lines of `cargo build --message-format=json`.

use super::diagnostic::Diagnostic;
use super::metadata::{CargoTarget, PackageId};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value};
use std::path::PathBuf;

#[derive(Default)]
pub struct Messages {
    pub artifacts: Vec<Artifact>,
    pub scripts: Vec<BuildScript>,
    pub errors: Vec<Diagnostic>,
}

#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: PackageId,
    pub manifest_path: PathBuf,
    pub target: CargoTarget,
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

impl Messages {
    /// Passes over other kinds of message, and what a procedural macro has printed.
    pub fn add(&mut self, line: &[u8]) {
        let line: Value = serde_json::from_slice(line).unwrap_or_default();
        match line["reason"].as_str() {
            Some("compiler-artifact") => self.artifacts.extend(from_value(line)),
            Some("build-script-executed") => self.scripts.extend(from_value(line)),
            Some("compiler-message") => {
                let said = Diagnostic::deserialize(&line["message"]).ok();
                self.errors.extend(said.filter(Diagnostic::is_error));
            }
            _ => {}
        }
    }
}
