//! Builds a program as its judge would, and as it stands alone.

pub mod cargo;
mod error;
mod package;
mod stand_in;
mod toolchain;

pub use error::CompileError;
pub use error::advice;
pub use package::{Dependency, Package};
pub use stand_in::digest;

use crate::process::Program;
use crate::project::profile::Profile;
use anyhow::{Context, Result, ensure};
use cargo::Log;
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::{Artifact, BuildScript, Message, Metadata, PackageId};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What to build. To build it in another way, change a clone.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// The absolute path of the file with `fn main`.
    pub main: PathBuf,
    pub package: Package,
    pub judge: &'static Profile,
    /// With overflow checks, and line numbers for backtraces.
    pub debug: bool,
    /// The environment that the program runs in.
    pub variables: Vec<(String, String)>,
}

pub struct Libraries {
    pub files: HashMap<PackageId, PathBuf>,
    /// What each build script printed.
    pub scripts: HashMap<PackageId, BuildScript>,
}

pub type Built = Result<Program, CompileError>;

/// Gets each line of Cargo's progress.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

/// Sources that one run of Cargo builds. They have the same dependencies, so none of them can
/// switch on a feature for another.
struct Batch<'a> {
    manifest: String,
    sources: Vec<&'a Source>,
}

/// Builds all `sources`; one that fails does not stop the others.
pub fn build(sources: &[&Source], on_progress: Progress) -> Result<Vec<Built>> {
    // Cargo locks a target folder, so only batches in different ones run at once.
    let mut folders: BTreeMap<PathBuf, BTreeMap<String, Vec<usize>>> = BTreeMap::new();
    for (index, source) in sources.iter().enumerate() {
        let (manifest, Source { judge, package, .. }) = (stand_in::manifest(source)?, source);
        let kind = digest((&manifest, judge.environment, &package.folder));
        folders.entry(source.target_folder()).or_default().entry(kind).or_default().push(index);
    }
    let build_in_turn = |batches: BTreeMap<String, Vec<usize>>| -> Result<Vec<(usize, Built)>> {
        let mut built = Vec::new();
        for indices in batches.into_values() {
            let batch = Batch::of(indices.iter().map(|&index| sources[index]).collect())?;
            built.extend(indices.into_iter().zip(batch.build(on_progress)?));
        }
        Ok(built)
    };
    let built: Result<Vec<_>> = std::thread::scope(|scope| {
        let spawn = |batches| scope.spawn(move || build_in_turn(batches));
        let threads: Vec<_> = folders.into_values().map(spawn).collect();
        let finished = threads.into_iter().map(|thread| thread.join());
        finished
            .map(|built| built.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    let in_order: BTreeMap<usize, Built> = built?.into_iter().flatten().collect();
    Ok(in_order.into_values().collect())
}

impl Source {
    pub fn build(&self, on_progress: Progress) -> Result<Built> {
        Ok(Batch::of(vec![self])?.build(on_progress)?.remove(0))
    }

    /// Cargo's view of this source alone, with its dependencies for `host`. The root package
    /// stands in for the user's, and has the source as its one binary.
    pub fn metadata(&self, host: &str) -> Result<Metadata> {
        let mut command = Batch::of(vec![self])?.cargo("metadata")?;
        command.args(["--format-version=1", "--filter-platform", host]);
        let output = command.output().context(cargo::CANNOT_RUN)?;
        let complaints = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "Cargo cannot resolve the dependencies: {complaints}");
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// Builds for the libraries that this source depends on, with Cargo's own `rustc` or another.
    pub fn libraries(
        &self,
        rustc: Option<&Path>,
        on_progress: Progress,
    ) -> Result<Result<Libraries, CompileError>> {
        let (batch, mut folder, mut flags) =
            (Batch::of(vec![self])?, self.target_folder(), self.flags());
        if self.judge.lto || rustc.is_some() {
            // A judge's link-time optimisation needs the bitcode that Cargo leaves out.
            flags.push("-Cembed-bitcode=yes".to_owned());
            folder.set_extension("bitcode");
        }
        let mut command = batch.cargo_build(&folder)?;
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        command.envs(rustc.map(|rustc| ("RUSTC", rustc)));
        let log = Log::of(&mut command, &|line| batch.in_users_words(line, on_progress))?;
        let file = |artifact: &Artifact| {
            let is_library = |file: &&Utf8PathBuf| {
                file.extension() == Some("rlib") || artifact.target.is_proc_macro()
            };
            // What was built for a build script or a procedural macro is not optimised.
            let is_linked = artifact.profile.opt_level != "0" || artifact.target.is_proc_macro();
            let file = artifact.filenames.iter().find(is_library).filter(|_| is_linked)?;
            Some((artifact.package_id.clone(), file.clone().into()))
        };
        let scripts = log.messages.iter().filter_map(|message| match message {
            Message::BuildScriptExecuted(script) => {
                Some((script.package_id.clone(), script.clone()))
            }
            _ => None,
        });
        let files = log.artifacts().filter_map(file).collect();
        Ok(batch.program(self, &log).map(|_| Libraries { files, scripts: scripts.collect() }))
    }

    fn flags(&self) -> Vec<String> {
        let mut flags = self.judge.shared_flags();
        if cfg!(windows) {
            // There the linker sets the stack. It is only reserved, so the memory limit still decides.
            let size = self.judge.limits.stack.unwrap_or(u64::MAX).min(1 << 30);
            let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
            flags.push(format!("-Clink-arg={option}{size}"));
        }
        flags
    }

    /// Judges with the same flags share their compiled libraries.
    fn target_folder(&self) -> PathBuf {
        self.package.cache.join(digest(self.flags()))
    }
}

impl<'a> Batch<'a> {
    fn of(sources: Vec<&'a Source>) -> Result<Self> {
        Ok(Self { manifest: stand_in::manifest(sources[0])?, sources })
    }

    /// Cargo's `action` on the stand-in package, in the judge's environment.
    fn cargo(&self, action: &str) -> Result<Command> {
        let source @ Source { package, .. } = self.sources[0];
        let folder = stand_in::write(&self.manifest, &self.sources)?;
        let cargo = |action: &str| {
            let mut command = source.command("cargo");
            command
                .args([action, "--color=never", "--manifest-path"])
                .arg(folder.join("Cargo.toml"))
                .env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback")
                .env("CARGO_ENCODED_RUSTFLAGS", source.flags().join("\x1f"));
            command
        };
        if !package.dependencies.is_empty() && !folder.join("Cargo.lock").exists() {
            // What is downloaded already will do. If it does not, the action itself goes online.
            cargo("generate-lockfile").arg("--offline").output().context(cargo::CANNOT_RUN)?;
        }
        Ok(cargo(action))
    }

    fn cargo_build(&self, target_folder: &Path) -> Result<Command> {
        let mut command = self.cargo("build")?;
        command.args(["--bins", "--message-format=json", "--profile", stand_in::PROFILE]);
        command.arg("--target-dir").arg(target_folder);
        command.args((self.sources.len() > 1).then_some("--keep-going"));
        Ok(command)
    }

    fn in_users_words(&self, line: &str, on_progress: Progress) {
        let names: Vec<&str> = self.sources.iter().map(|source| source.name.as_str()).collect();
        match line.contains(" v0.0.0-v") {
            true => on_progress(&format!("   Compiling {}", names.join(", "))),
            false => on_progress(line),
        }
    }

    fn build(&self, on_progress: Progress) -> Result<Vec<Built>> {
        let in_users_words = |line: &str| self.in_users_words(line, on_progress);
        let log =
            Log::of(&mut self.cargo_build(&self.sources[0].target_folder())?, &in_users_words)?;
        Ok(self.sources.iter().map(|source| self.program(source, &log)).collect())
    }

    /// An executable counts only if Cargo vouches for it in this very run, so a stale one never does.
    fn program(&self, source: &Source, log: &Log) -> Built {
        let name = stand_in::binary_name(source, &self.manifest);
        let own = log.artifacts().find(|artifact| artifact.target.name == name);
        if let Some(executable) = own.and_then(|artifact| artifact.executable.as_ref()) {
            return Ok(Program::at(executable).with_variables(&source.variables));
        }
        let errors =
            [log.errors(|target| target.name == name), log.errors(|target| !target.is_bin())];
        Err(match errors.into_iter().find(|errors| !errors.is_empty()) {
            Some(errors) => CompileError::in_code(source, errors),
            None => CompileError::Cargo(log.complaints.clone()),
        })
    }
}
