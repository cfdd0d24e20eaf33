//! Has Cargo build the libraries that a source depends on, unless nothing in them has changed.

use super::cache::{self, digest};
use super::error::CompileError;
use super::inputs::Inputs;
use super::rustc::Rustc;
use super::source::{Progress, Source};
use super::stand_in::{EMPTY_LIBRARY, PROFILE, StandIn};
use super::units::{self, CargoUnit};
use crate::base::files;
use crate::project::cargo_json::{BuildScript, Messages, Metadata, PackageId};
use crate::project::profile::{PROFILES, Profile};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Default, Deserialize, Serialize)]
pub struct Libraries {
    pub files: BTreeMap<PackageId, PathBuf>,
    /// What each build script printed.
    pub scripts: BTreeMap<PackageId, BuildScript>,
    /// What rustc is given to compile the source against them, as Cargo would.
    pub(super) arguments: Vec<String>,
    pub(super) variables: Vec<(String, String)>,
    /// The judges' marks, such as `ONLINE_JUDGE`, that the user's own libraries name.
    marks: BTreeSet<String>,
    /// Of the user's own libraries.
    pub(super) inputs: Inputs,
}

type Built = Result<Libraries, CompileError>;

impl Libraries {
    /// All judges share one build, but for a library that could tell them apart.
    pub(super) fn of(source: &Source, rustc: &Rustc, on_progress: Progress) -> Result<Built> {
        if !source.package.needs_cargo() {
            return Ok(Ok(Self::default()));
        }
        if !source.judge.native_cpu {
            let for_any_judge = Source { judge: Profile::or_usual(None), ..source.clone() };
            let shared = Self::remembered(&for_any_judge, rustc, on_progress)?;
            let may_differ = |mark: &str| match &shared {
                Ok(libraries) => libraries.marks.contains(mark),
                Err(error) => matches!(error, CompileError::Code { .. }),
            };
            if !source.judge.marks().any(may_differ) {
                return Ok(shared);
            }
        }
        Self::remembered(source, rustc, on_progress)
    }

    /// It changes whenever one of them is compiled.
    pub(super) fn digest(&self) -> String {
        let stamp = |file: &PathBuf| file.metadata().map(|it| (it.len(), it.modified().ok())).ok();
        digest(Vec::from_iter(self.files.values().map(stamp)))
    }

    fn remembered(source: &Source, rustc: &Rustc, on_progress: Progress) -> Result<Built> {
        let stand_in = StandIn::write(source)?;
        let way = digest((source.judge.shared_flags(), source.judge.environment, &rustc.version));
        let target = cache::entry(source, cache::LIBRARIES, &way)?;
        let record =
            stand_in.folder.join(format!("{}.json", digest((way, &source.package.folder))));
        let state = |libraries: &Self| libraries.digest() + &libraries.inputs.digest();
        let last: Option<(String, Self)> =
            fs::read(&record).ok().and_then(|json| serde_json::from_slice(&json).ok());
        if let Some((_, libraries)) = last.filter(|(then, libraries)| *then == state(libraries)) {
            return Ok(Ok(libraries));
        }

        // Cargo's own lock ends before the units are stamped.
        let _lock = files::lock_folder(&target)?;
        let start = SystemTime::now();
        let (log, units) = units::build(&stand_in, rustc, &target, on_progress)?;
        if !log.succeeded {
            return Ok(Err(CompileError::of(source, log.messages.errors, log.complaints)));
        }
        // Only Cargo knows when a build script must run again.
        let can_be_remembered = !units.iter().any(|unit| unit.is_build_script);
        let mut libraries = Self::built(log.messages, units, source);
        libraries.link(&stand_in.metadata(&rustc.host)?)?;
        let platform = libraries.files.values().find_map(|file| platform_of(file, &target));
        libraries.arguments.extend(platform.map(|platform| format!("--target={platform}")));
        let now = state(&libraries);
        if can_be_remembered && libraries.inputs.are_untouched_since(start) {
            files::replace(&record, |file| Ok(serde_json::to_writer(file, &(now, &libraries))?))?;
        }
        Ok(Ok(libraries))
    }

    fn built(messages: Messages, units: Vec<CargoUnit>, source: &Source) -> Self {
        let mut libraries = Self::default();
        for artifact in messages.artifacts.iter().filter(|it| it.target.name != EMPTY_LIBRARY) {
            // What was built for a build script or a procedural macro is not optimised.
            let is_linked = artifact.profile["opt_level"] != "0" || artifact.target.is_proc_macro();
            let file = units::library_file(artifact).filter(|_| is_linked);
            libraries.files.extend(file.map(|file| (artifact.package_id.clone(), file)));
        }
        libraries
            .scripts
            .extend(messages.scripts.into_iter().map(|it| (it.package_id.clone(), it)));

        for CargoUnit { inputs, manifest, .. } in units {
            for code in inputs.files.iter().filter_map(|file| fs::read(file).ok()) {
                let is_named = |mark: &&str| memchr::memmem::find(&code, mark.as_bytes()).is_some();
                let marks = PROFILES.iter().flat_map(Profile::marks).filter(is_named);
                libraries.marks.extend(marks.map(str::to_owned));
            }
            libraries.inputs.files.extend(inputs.files);
            libraries.inputs.variables.extend(inputs.variables);
            libraries.inputs.optional.extend(inputs.optional);
            libraries.inputs.optional.extend(at_or_above(&manifest, "Cargo.toml"));
            libraries.inputs.optional.insert(manifest.with_file_name("build.rs"));
        }
        for settings in [".cargo/config.toml", ".cargo/config"] {
            libraries.inputs.optional.extend(at_or_above(&source.package.folder, settings));
        }
        libraries
    }

    fn link(&mut self, metadata: &Metadata) -> Result<()> {
        let package = metadata.root_package().context("Cargo names no root package")?;
        let node = metadata.node(package).context("Cargo resolved nothing")?;
        let own = package.targets.iter().find(|target| target.is_lib());
        for (name, id) in node.imports().chain(own.map(|own| (&own.name, &package.id))) {
            let file = self.files.get(id);
            self.arguments.extend(file.map(|file| format!("--extern={name}={}", file.display())));
        }
        let folders: BTreeSet<&Path> = self.files.values().filter_map(|it| it.parent()).collect();
        self.arguments.extend(folders.iter().map(|it| format!("-Ldependency={}", it.display())));
        self.arguments.extend(node.features.iter().map(|it| format!("--cfg=feature=\"{it}\"")));
        let native = self.scripts.values().flat_map(|script| &script.linked_paths);
        self.arguments.extend(native.map(|folder| format!("-L{folder}")));
        if let Some(script) = self.scripts.get(&package.id) {
            self.arguments.extend(script.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
            let unlinked = script.linked_libs.iter().filter(|_| own.is_none());
            self.arguments.extend(unlinked.map(|library| format!("-l{library}")));
            self.variables = script.env.clone();
            self.variables.push(("OUT_DIR".to_owned(), script.out_dir.clone()));
        }
        Ok(())
    }
}

/// The one that the user's settings for Cargo name in `build.target`. It gets a folder of its own.
fn platform_of<'a>(library: &'a Path, target: &Path) -> Option<&'a str> {
    library.strip_prefix(target).ok()?.iter().next()?.to_str().filter(|&first| first != PROFILE)
}

fn at_or_above(path: &Path, name: &str) -> Vec<PathBuf> {
    path.ancestors().map(|folder| folder.join(name)).collect()
}
