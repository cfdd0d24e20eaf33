//! Runs a compiler on one source, unless the program for this very content is there already.

use super::cache::{self, digest};
use super::error::CompileError;
use super::inputs::Inputs;
use super::libraries::Libraries;
use super::rustc::Rustc;
use super::source::{Progress, Source};
use crate::base::{files, interrupt};
use crate::process::Program;
use crate::project::cargo_json::diagnostic::Diagnostic;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

/// How long the program of an earlier edit is kept, for a command that may still be running it.
const EARLIER_EDITS: Duration = Duration::from_secs(3600);

pub struct Compilation<'a> {
    pub source: &'a Source,
    /// Complete but for where its output goes.
    pub command: Command,
    /// The arguments that put the program `main`, and its inputs as `main.d`, into a folder.
    pub output_to: fn(&Path) -> Vec<OsString>,
    /// A digest of what else decides the result, such as the compiler's version.
    pub surroundings: String,
}

impl Compilation<'_> {
    /// The program, or what the compiler printed.
    pub fn run(mut self, on_progress: Progress) -> Result<Result<Program, String>> {
        let (source, builds) = (self.source, self.folder_name());
        let builds = cache::entry(source, cache::PROGRAMS, &builds)?;
        let build_of = |inputs: &Inputs| builds.join(digest((inputs.digest(), &self.surroundings)));
        let program = |build: &Path| {
            cache::mark_used(build);
            let file = build.join("main").with_extension(std::env::consts::EXE_EXTENSION);
            Program::at(file).with_variables(&source.variables)
        };
        let last_inputs = builds.join("inputs.json");
        let last: Option<Inputs> =
            fs::read(&last_inputs).ok().and_then(|json| serde_json::from_slice(&json).ok());
        if let Some(inputs) = &last {
            inputs.mark_in_use(&source.package.cache);
            let build = build_of(inputs);
            if let Some(built) = Some(program(&build)).filter(|built| built.path().exists()) {
                return Ok(Ok(built));
            }
        }

        on_progress(&format!("   Compiling {}", source.name));
        cache::drop_entries(&builds, EARLIER_EDITS);
        let start = SystemTime::now();
        let draft = tempfile::TempDir::with_prefix_in(digest(start) + "-", &builds)?;
        let output =
            self.command.args((self.output_to)(draft.path())).stdin(Stdio::null()).output();
        interrupt::wait_if_interrupted();
        let compiler = self.command.get_program().display();
        let output = output.with_context(|| format!("cannot run {compiler}"))?;
        let inputs = Inputs::listed_in(&draft.path().join("main.d"), &source.package.folder);
        inputs.iter().for_each(|inputs| inputs.mark_in_use(&source.package.cache));
        if !output.status.success() {
            return Ok(Err(match String::from_utf8_lossy(&output.stderr).into_owned() {
                said if said.is_empty() => format!("{compiler} ended with {}", output.status),
                said => said,
            }));
        }

        let mut build = draft.keep();
        if let Some(inputs) = inputs {
            let lasting = build_of(&inputs);
            // Otherwise it keeps its own name, and serves this command alone.
            if inputs.are_untouched_since(start) {
                files::replace(&last_inputs, |file| Ok(serde_json::to_writer(file, &inputs)?))?;
                build = if fs::rename(&build, &lasting).is_ok() { lasting } else { build };
            }
        }
        Ok(Ok(program(&build)))
    }

    /// No other source or way of building it has this one.
    fn folder_name(&self) -> String {
        let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
        let name: String = self.source.name.chars().map(plain).take(40).collect();
        let (arguments, variables) = (self.command.get_args(), self.command.get_envs());
        let variables: Vec<_> = variables.filter(|(_, value)| value.is_some()).collect();
        format!("{name}-{}", digest((Vec::from_iter(arguments), variables)))
    }
}

pub fn of_rust(
    source: &Source,
    rustc: &Rustc,
    libraries: &Libraries,
    on_progress: Progress,
) -> Result<Result<Program, CompileError>> {
    let Source { package, judge, .. } = source;
    libraries.inputs.mark_in_use(&package.cache);
    let mut command = source.command("rustc");
    command.arg(&source.main).args(["--crate-name=main", "--edition", &package.edition]);
    command.args(["--error-format=json", "--emit=dep-info,link", "-Cembed-bitcode=no"]);
    // In one unit nothing is optimised twice, which saves about a seventh of the work.
    command.arg("-Ccodegen-units=1").arg(format!("-Copt-level={}", judge.opt_level));
    command.args(judge.shared_flags()).args(match source.debug {
        true => &["-Coverflow-checks=on", "-Cdebuginfo=1"][..],
        false => &["-Cstrip=debuginfo"],
    });
    let option = if rustc.host.ends_with("msvc") { "/STACK:" } else { "-Wl,--stack," };
    command.args(source.stack_to_link().map(|size| format!("-Clink-arg={option}{size}")));
    if let Some((name, manifest)) = &package.home {
        command.env("CARGO_PKG_NAME", name).env("CARGO_MANIFEST_DIR", manifest.with_file_name(""));
    }
    command.args(&libraries.arguments).envs(libraries.variables.iter().cloned());

    let output_to = |folder: &Path| vec!["--out-dir".into(), folder.into()];
    let surroundings = digest((&rustc.version, libraries.digest()));
    let built = Compilation { source, command, output_to, surroundings }.run(on_progress)?;
    Ok(built.map_err(|said| {
        let all = said.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        let errors = all.filter(|it| it.is_error());
        let errors = errors.filter(|it| !it.message.starts_with("aborting due to"));
        CompileError::of(source, errors.collect(), said)
    }))
}
