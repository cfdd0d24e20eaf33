//! Holds Cargo to the content of the user's libraries, where it would go by their times of change.

use super::cargo::Log;
use super::inputs::Inputs;
use super::rustc::Rustc;
use super::source::Progress;
use super::stand_in::{EMPTY_LIBRARY, PROFILE, StandIn};
use crate::project::cargo_json::Artifact;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// One run of rustc on a library or a build script that is not from a registry.
pub struct CargoUnit {
    pub inputs: Inputs,
    pub manifest: PathBuf,
    pub is_build_script: bool,
    /// As `cargo clean -p` takes it.
    package: String,
    /// Holds the digest of what it was built from.
    stamp: PathBuf,
    was_reused: bool,
}

/// Builds the stand-in's libraries in the folder `target`.
pub fn build(
    stand_in: &StandIn,
    rustc: &Rustc,
    target: &Path,
    on_progress: Progress,
) -> Result<(Log, Vec<CargoUnit>)> {
    let cargo = |action: &str| -> Result<Command> {
        // A judge's link-time optimisation needs the bitcode that Cargo leaves out.
        let flags = [stand_in.source.judge.shared_flags(), vec!["-Cembed-bitcode=yes".to_owned()]];
        let mut command = stand_in.cargo(action)?;
        command.args(["--profile", PROFILE, "--target-dir"]).arg(target);
        command.env("CARGO_BUILD_BUILD_DIR", target);
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.concat().join("\x1f"));
        command.envs(rustc.chosen.iter().map(|rustc| ("RUSTC", rustc)));
        Ok(command)
    };
    let but_for_the_stand_in = |line: &str| {
        if !line.contains(" v0.0.0-v") {
            on_progress(line);
        }
    };
    let attempt = || -> Result<(Log, Vec<CargoUnit>)> {
        let (mut command, start) = (cargo("build")?, SystemTime::now());
        let log = Log::of(command.args(["--lib", "--message-format=json"]), &but_for_the_stand_in)?;
        let own = log.messages.artifacts.iter().filter(|artifact| {
            !artifact.package_id.contains("registry+") && artifact.target.name != EMPTY_LIBRARY
        });
        let units = own.map(|artifact| CargoUnit::of(artifact, &stand_in.folder));
        let units: Vec<CargoUnit> = units.collect::<Result<_>>()?;
        for CargoUnit { inputs, stamp, .. } in units.iter().filter(|unit| !unit.was_reused) {
            let digest = inputs.digest_of_files();
            fs::write(stamp, if inputs.are_untouched_since(start) { &digest } else { "" })?;
        }
        Ok((log, units))
    };

    let (log, units) = attempt()?;
    let stale: Vec<&CargoUnit> = units.iter().filter(|unit| unit.is_stale()).collect();
    if stale.is_empty() {
        return Ok((log, units));
    }
    let packages = stale.iter().flat_map(|unit| ["--package", &unit.package]);
    let cleaned = Log::of(cargo("clean")?.args(packages), &|_| {})?;
    ensure!(cleaned.succeeded, "cannot remove a library's old build: {}", cleaned.complaints);
    attempt()
}

/// Where a library stays. Cargo may also link it to a name that other builds share.
pub fn library_file(artifact: &Artifact) -> Option<PathBuf> {
    let with = |extension: &str| {
        artifact.filenames.iter().find(|it| it.extension() == Some(extension.as_ref()))
    };
    match artifact.target.is_proc_macro() {
        true => artifact.filenames.first().cloned(),
        false => with("rmeta").map(|it| it.with_extension("rlib")).or(with("rlib").cloned()),
    }
}

/// The file in which rustc has listed what it read.
fn rule_file(artifact: &Artifact) -> Option<PathBuf> {
    if artifact.target.is_custom_build() {
        let beside = artifact.filenames.first()?.parent()?.read_dir().ok()?.flatten();
        return beside.map(|entry| entry.path()).find(|it| it.extension() == Some("d".as_ref()));
    }
    let file = library_file(artifact)?.with_extension("d");
    let name = file.file_name()?.to_str()?;
    Some(if file.exists() { file } else { file.with_file_name(name.strip_prefix("lib")?) })
}

impl CargoUnit {
    fn of(artifact: &Artifact, folder: &Path) -> Result<Self> {
        let unknown =
            || format!("cannot tell which files `{}` is built from", artifact.target.name);
        let (rule_file, manifest) = (rule_file(artifact), &artifact.manifest_path);
        let rule_file = rule_file.with_context(unknown)?;
        // For the stand-in's own files, rustc runs in its folder. For all others, paths are whole.
        let inputs = Inputs::listed_in(&rule_file, folder).with_context(unknown)?;
        Ok(Self {
            inputs,
            manifest: manifest.into(),
            is_build_script: artifact.target.is_custom_build(),
            // An old Cargo writes `NAME VERSION (SOURCE)`.
            package: artifact.package_id.split(' ').next().unwrap_or_default().to_owned(),
            stamp: rule_file.with_extension("content"),
            was_reused: artifact.fresh,
        })
    }

    fn is_stale(&self) -> bool {
        self.was_reused
            && fs::read_to_string(&self.stamp).ok() != Some(self.inputs.digest_of_files())
    }
}
