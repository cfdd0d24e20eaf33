//! The `[package.metadata.judge]` table of a problem's `Cargo.toml`.

use crate::check::Checker;
use crate::limits::{self, Limits};
use crate::process::Program;
use crate::profile::Profile;
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::path::Path;
use std::time::Duration;

const KEYS: [&str; 8] =
    ["title", "site", "url", "time-limit", "memory-limit", "checker", "checker-cmd", "note"];

#[derive(Default)]
pub struct Manifest {
    pub title: String,
    pub site: Option<&'static Profile>,
    /// Shown with the verdicts, for what the runner cannot check.
    pub note: Option<String>,
    time: Option<Duration>,
    memory: Option<u64>,
    checker: Option<Checker>,
}

impl Manifest {
    /// `metadata` is the whole `[package.metadata]`, and `folder` the crate's.
    pub(super) fn read(metadata: &Value, folder: &Path) -> Result<Self> {
        let mut manifest = Self::default();
        let Some(table) = metadata.get("judge") else {
            let mut tables = metadata.as_object().into_iter().flat_map(|tables| tables.keys());
            if let Some(typo) = tables.find(|name| strsim::damerau_levenshtein(name, "judge") <= 2)
            {
                bail!(
                    "[package.metadata.{typo}] is not read; the nearest is [package.metadata.judge]"
                );
            }
            return Ok(manifest);
        };
        let table =
            table.as_object().context("write `judge` as the table [package.metadata.judge]")?;
        for (key, value) in table {
            if !KEYS.contains(&key.as_str()) {
                return Err(text::unknown("manifest key", key, KEYS));
            }
            let value = value.as_str().with_context(|| {
                format!("`{key}` must be text in quotes, not {value}; limits are written like \"1s\" and \"125MiB\"")
            })?;
            manifest.set(key, value, folder).with_context(|| format!("`{key}`"))?;
        }
        Ok(manifest)
    }

    fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        if key.starts_with("checker") {
            ensure!(self.checker.is_none(), "give `checker` or `checker-cmd`, not both");
        }
        match key {
            "title" => self.title = value.to_owned(),
            "site" => self.site = Some(Profile::named(value)?),
            "note" => self.note = Some(value.to_owned()),
            "time-limit" => self.time = Some(limits::parse_time(value)?),
            "memory-limit" => self.memory = Some(limits::parse_memory(value)?),
            "checker" => self.checker = Some(value.parse()?),
            "checker-cmd" => {
                self.checker = Some(Checker::Program(Program::parse(value)?.inside(folder)))
            }
            // The address is for people.
            _ => {}
        }
        Ok(())
    }

    /// The problem's own limits, and for the rest those of `judge`.
    pub fn limits(&self, judge: Option<&Profile>) -> Limits {
        let usual = judge.map_or(Limits::DEFAULT, |profile| profile.limits);
        Limits {
            time: self.time.unwrap_or(usual.time),
            memory: self.memory.unwrap_or(usual.memory),
            ..usual
        }
    }

    /// The problem's own checker, or else that of `judge`.
    pub fn checker(&self, judge: Option<&Profile>) -> Checker {
        let usual = judge.map(|profile| &profile.checker);
        self.checker.as_ref().or(usual).cloned().unwrap_or(Checker::Lines)
    }
}
