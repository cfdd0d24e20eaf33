//! The `[package.metadata.judge]` table of a problem's `Cargo.toml`.

use crate::base::limits::{self, Limits};
use crate::base::text;
use crate::judging::check::{Checker, Protocol};
use crate::judging::run::Flagged;
use crate::process::{FileName, NamedFiles, Program};
use crate::project::call_format::{CallFormat, Shown};
use crate::project::cargo_json::CargoPackage;
use crate::project::profile::Profile;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::path::Path;
use std::time::Duration;

/// The schema. Stored manifests must keep opening, so a key is never renamed or dropped.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Manifest {
    #[serde(with = "quoted")]
    pub title: Option<String>,
    #[serde(with = "quoted")]
    pub site: Option<&'static Profile>,
    #[serde(with = "quoted")]
    pub url: Option<String>,
    #[serde(with = "quoted")]
    pub time_limit: Option<Duration>,
    /// In bytes.
    #[serde(with = "quoted")]
    pub memory_limit: Option<u64>,
    #[serde(with = "quoted")]
    pub checker: Option<Checker>,
    #[serde(with = "quoted")]
    pub checker_cmd: Option<Program>,
    /// The problem needs an interactor, whether or not it has one yet.
    pub interactive: Option<bool>,
    #[serde(with = "quoted")]
    pub interactor: Option<Program>,
    #[serde(with = "quoted")]
    pub protocol: Option<Protocol>,
    /// The file that the solution reads, in place of stdin.
    #[serde(with = "quoted")]
    pub input_file: Option<FileName>,
    /// The file that it writes, in place of stdout.
    #[serde(with = "quoted")]
    pub output_file: Option<FileName>,
    /// What LeetCode shows of a call.
    #[serde(with = "quoted")]
    pub result: Option<Shown>,
    /// The arguments that LeetCode gives as a node's value, counted from 1.
    pub node_arguments: Option<Vec<usize>>,
    /// The problem that this crate is practice for.
    #[serde(with = "quoted")]
    pub like: Option<String>,
    /// Shown with the verdicts, for what the runner cannot check.
    #[serde(with = "quoted")]
    pub note: Option<String>,
    /// No key: which of the above come from the command line.
    #[serde(skip)]
    pub flagged: Flagged,
}

impl Manifest {
    pub fn of(package: &CargoPackage) -> Result<Self> {
        let path = &package.manifest_path;
        Self::read(&package.metadata, path.parent().unwrap_or(path))
            .with_context(|| format!("in {}", text::short_path(path).display()))
    }

    /// `metadata` is the whole `[package.metadata]`, and `folder` the crate's.
    fn read(metadata: &Value, folder: &Path) -> Result<Self> {
        let Some(table) = metadata.get("judge") else {
            let mut tables = metadata.as_object().into_iter().flat_map(|tables| tables.keys());
            if let Some(typo) = tables.find(|name| strsim::damerau_levenshtein(name, "judge") <= 2)
            {
                bail!(
                    "[package.metadata.{typo}] is not read; the nearest is [package.metadata.judge]"
                );
            }
            return Ok(Self::default());
        };
        let entries =
            table.as_object().context("write `judge` as the table [package.metadata.judge]")?;
        Self::from_table(entries, folder, &[])
    }

    /// Paths start from `folder`. `other_keys` are those that the caller has taken out.
    pub fn from_table(
        entries: &Map<String, Value>,
        folder: &Path,
        other_keys: &[&str],
    ) -> Result<Self> {
        let known = Self::default().entries();
        // One key at a time first, so that an error can name it.
        for (key, value) in entries {
            if !known.contains_key(key) {
                let keys = known.keys().map(String::as_str).chain(other_keys.iter().copied());
                return Err(text::unknown("manifest key", key, keys));
            }
            Self::deserialize(&json!({ key: value })).with_context(|| format!("`{key}`"))?;
        }
        let mut manifest = Self::deserialize(&Value::Object(entries.clone()))?;
        ensure!(
            manifest.checker.is_none() || manifest.checker_cmd.is_none(),
            "give `checker` or `checker-cmd`, not both"
        );
        for program in [&mut manifest.checker_cmd, &mut manifest.interactor] {
            *program = program.take().map(|program| program.inside(folder));
        }
        Ok(manifest)
    }

    /// Every key, with null for one that is not set.
    pub fn entries(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(entries)) => entries,
            _ => unreachable!("a struct of text and flags is a JSON object"),
        }
    }

    /// This manifest under one that outranks it, as the command line's `flags` do.
    pub fn overridden_by(self, flags: &Self) -> Self {
        let flags = flags.clone();
        let (checker, checker_cmd) = match (flags.checker, flags.checker_cmd) {
            (None, None) => (self.checker, self.checker_cmd),
            given => given,
        };
        Self {
            site: flags.site.or(self.site),
            time_limit: flags.time_limit.or(self.time_limit),
            memory_limit: flags.memory_limit.or(self.memory_limit),
            checker,
            checker_cmd,
            interactor: flags.interactor.or(self.interactor),
            protocol: flags.protocol.or(self.protocol),
            input_file: flags.input_file.or(self.input_file),
            output_file: flags.output_file.or(self.output_file),
            flagged: flags.flagged,
            interactive: flags.interactive.or(self.interactive),
            result: flags.result.or(self.result),
            note: flags.note.or(self.note),
            title: flags.title.or(self.title),
            url: flags.url.or(self.url),
            node_arguments: flags.node_arguments.or(self.node_arguments),
            like: flags.like.or(self.like),
        }
    }

    pub fn judge(&self) -> &'static Profile {
        Profile::or_usual(self.site)
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive == Some(true) || self.interactor.is_some()
    }

    /// The environment that the problem's programs run in.
    pub fn variables(&self) -> Vec<(String, String)> {
        let of_the_judge = self.judge().environment.iter();
        let of_the_judge = of_the_judge.map(|&(name, value)| (name, value.to_owned()));
        let all = of_the_judge.chain(self.call_format().environment());
        all.map(|(name, value)| (name.to_owned(), value)).collect()
    }

    pub fn files(&self) -> NamedFiles {
        let (input, output) = (self.input_file.clone(), self.output_file.clone());
        NamedFiles { input, output, ..NamedFiles::default() }
    }

    pub fn call_format(&self) -> CallFormat {
        let node_arguments = self.node_arguments.clone().unwrap_or_default();
        CallFormat { result: self.result, node_arguments }
    }

    /// The problem's own limits, and for the rest its judge's.
    pub fn limits(&self) -> Limits {
        let usual = self.judge().limits;
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
            ..usual
        }
    }
}

/// A value that a manifest holds as text, in the form that its flag takes.
trait Written: Sized {
    fn read(text: &str) -> Result<Self>;
    fn write(&self) -> String;
}

macro_rules! written {
    ($($kind:ty: $read:expr, $write:expr;)*) => {$(
        impl Written for $kind {
            fn read(text: &str) -> Result<Self> {
                $read(text)
            }

            fn write(&self) -> String {
                $write(self)
            }
        }
    )*};
}

written! {
    String: |text: &str| Ok(text.to_owned()), String::clone;
    &'static Profile: Profile::named, |judge: &&Profile| judge.name.to_owned();
    Duration: limits::parse_time, |time: &Duration| limits::show_time(*time);
    u64: limits::parse_memory, |bytes: &u64| limits::show_memory(*bytes);
    Checker: str::parse, Checker::to_string;
    Protocol: str::parse, Protocol::to_string;
    FileName: str::parse, FileName::to_string;
    Shown: str::parse, Shown::to_string;
    Program: Program::parse, Program::command_line;
}

mod quoted {
    use super::Written;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_json::Value;

    pub fn serialize<S: Serializer>(
        value: &Option<impl Written>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(Written::write).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: Written>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        match Value::deserialize(from)? {
            Value::String(text) => {
                T::read(&text).map(Some).map_err(|error| Error::custom(format!("{error:#}")))
            }
            other => Err(Error::custom(format!(
                "it must be text in quotes, not {other}; limits are written like \"1s\" and \"125MiB\""
            ))),
        }
    }
}
