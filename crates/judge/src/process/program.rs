//! A command line, with its folder and environment.

use super::{NamedFiles, Tail};
use crate::base::language::is_source;
use crate::base::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub(super) path: OsString,
    pub(super) arguments: Vec<OsString>,
    pub(super) folder: Option<OsString>,
    pub(super) variables: Vec<(String, String)>,
    stderr_room: Option<usize>,
    pub(super) files: NamedFiles,
    pub(super) is_judged: bool,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into().into(),
            arguments: Vec::new(),
            folder: None,
            variables: Vec::new(),
            stderr_room: None,
            files: NamedFiles::default(),
            is_judged: true,
        }
    }

    /// Splits a command into words as a POSIX shell would. No shell runs.
    pub fn parse(command: &str) -> Result<Self> {
        let words = shlex::split(command)
            .with_context(|| format!("a quote is not closed in {command:?}"))?;
        let (path, arguments) = words.split_first().context("the command is empty")?;
        Ok(Self::at(path).with(arguments))
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// With `arguments` in front of its own from `index` on.
    pub fn with_at(mut self, index: usize, arguments: impl IntoIterator<Item = OsString>) -> Self {
        self.arguments.splice(index..index, arguments);
        self
    }

    /// Is `word` the path of a file, from where this runs?
    pub fn finds_file(&self, word: &OsStr) -> bool {
        Path::new(self.folder.as_deref().unwrap_or_default()).join(word).is_file()
    }

    pub fn with_variable(mut self, name: &str, value: String) -> Self {
        self.variables.push((name.to_owned(), value));
        self
    }

    pub fn with_variables(mut self, variables: &[(String, String)]) -> Self {
        self.variables.extend_from_slice(variables);
        self
    }

    /// Keeps this much of the end of its stderr, in place of the usual 4 KiB.
    pub fn keeping_stderr(self, bytes: usize) -> Self {
        Self { stderr_room: Some(bytes), ..self }
    }

    pub fn with_files(self, files: NamedFiles) -> Self {
        Self { files, ..self }
    }

    /// For a generator, which may read the user's files: it gets no empty folder.
    pub fn unjudged(self) -> Self {
        Self { is_judged: false, ..self }
    }

    /// The folder that the command was written for.
    pub(super) fn home(&self) -> std::io::Result<PathBuf> {
        std::path::absolute(self.folder.as_deref().unwrap_or(".".as_ref()))
    }

    /// `cargo run` looks for its package in the current folder, which was to be `home`.
    pub(super) fn name_cargos_manifest(&mut self, home: &Path) {
        let says = |start: &str| {
            self.arguments.iter().position(|word| word.to_string_lossy().starts_with(start))
        };
        if self.path().file_stem() == Some("cargo".as_ref())
            && let (Some(run), None) = (says("run"), says("--manifest-path"))
            && let Some(manifest) =
                home.ancestors().map(|above| above.join("Cargo.toml")).find(|it| it.is_file())
        {
            self.arguments.splice(run + 1..run + 1, ["--manifest-path".into(), manifest.into()]);
        }
    }

    pub(super) fn has_written_too_much(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| self.files.is_over_limit(folder.as_ref()))
    }

    pub(super) fn stderr_tail(&self) -> Tail {
        self.stderr_room.map_or_else(Tail::default, Tail::keeping)
    }

    pub fn path(&self) -> &Path {
        self.path.as_ref()
    }

    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// With what was `built` from its first word in that word's place.
    pub fn started_by(self, built: Self) -> Self {
        let arguments = [built.arguments, self.arguments].concat();
        Self { path: built.path, arguments, ..self }
    }

    /// The same command, run from `folder`.
    pub fn inside(mut self, folder: &Path) -> Self {
        // A bare name is looked up on PATH, unless it is a source that is yet to be built.
        if self.path().components().count() > 1 || is_source(&self.path) {
            self.path = folder.join(&self.path).into();
        }
        Self { folder: Some(folder.into()), ..self }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // Any change makes each start copy the whole environment, so none is made without need.
        if std::env::var_os("RUST_BACKTRACE").is_some_and(|it| it != "0") {
            // A backtrace takes some 35 MiB, which can turn an RE into an MLE, and a recursion's
            // buries the panic's message. The program's own variables outrank this.
            command.env("RUST_BACKTRACE", "0");
        }
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// What [`parse`](Self::parse) turns back into this program.
    pub fn command_line(&self) -> String {
        let words: Vec<_> = [&self.path]
            .into_iter()
            .chain(&self.arguments)
            .map(|word| word.to_string_lossy())
            .collect();
        shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&text::shell_word(text::short_path(Path::new(&self.path))))?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {}", text::shell_word(argument)))
    }
}
