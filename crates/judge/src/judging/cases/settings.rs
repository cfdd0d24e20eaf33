//! The limits and the rule that a case has for itself, in place of its problem's.
//!
//! They come from a `CASE.rules` beside `CASE.in`, from Luogu's `config.yml`, or from a suite.

use crate::base::limits::{parse_memory, parse_time, show_memory, show_time};
use crate::base::text;
use crate::judging::check::Checker;
use crate::process::Program;
use anyhow::{Context, Result, ensure};
use serde_norway::Value;
use std::collections::{BTreeMap, HashMap};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

pub const EXTENSION: &str = "rules";
const KEYS: [&str; 3] = ["time-limit", "memory-limit", "checker"];
const LARGEST: u64 = 16 << 20;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub checker: Option<Checker>,
    /// Called as testlib's are.
    pub checker_program: Option<Program>,
}

impl Settings {
    pub fn is_empty(&self) -> bool {
        self.checker_program.is_none() && self.to_toml().is_empty()
    }

    /// Reads a `CASE.rules`, whose keys are written as in a manifest.
    pub fn read(file: impl Read) -> Result<Self> {
        let table: BTreeMap<String, String> = toml_edit::de::from_str(&text_of(file)?)?;
        if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(text::unknown("key of a case", key, KEYS));
        }
        let [time, memory, checker] = KEYS.map(|key| table.get(key).map(String::as_str));
        Ok(Self {
            time_limit: time.map(parse_time).transpose()?,
            memory_limit: memory.map(parse_memory).transpose()?,
            checker: checker.map(str::parse).transpose()?,
            checker_program: None,
        })
    }

    /// What [`read`](Self::read) takes.
    pub fn to_toml(&self) -> String {
        let values = [
            self.time_limit.map(show_time),
            self.memory_limit.map(show_memory),
            self.checker.as_ref().map(Checker::to_string),
        ];
        let line = |(key, value): (&str, Option<String>)| Some(format!("{key} = \"{}\"\n", value?));
        KEYS.into_iter().zip(values).filter_map(line).collect()
    }

    /// The limits in Luogu's `config.yml`, by the input's file name. `None` if it is some other
    /// program's file of that name. Scores and subtasks decide no verdict.
    pub fn read_luogu(file: impl Read) -> Result<Option<HashMap<String, Self>>> {
        let text = text_of(file)?;
        if !["timeLimit:", "memoryLimit:", "subtaskId:"].iter().any(|key| text.contains(key)) {
            return Ok(None);
        }
        let entries: HashMap<String, Value> = serde_norway::from_str(&text)?;
        let mut by_input = HashMap::new();
        for (input, entry) in entries.into_iter().filter(|(_, entry)| entry.is_mapping()) {
            let amount = |key: &str, unit: &str| {
                let found = entry.get(key).filter(|value| !value.is_null());
                let number = found.map(|value| value.as_f64().map(|n| format!("{n}{unit}")));
                number.map(|n| n.with_context(|| format!("`{key}` must be a number of {unit}")))
            };
            let read = || {
                let time = amount("timeLimit", "ms").map(|time| parse_time(&time?));
                let memory = amount("memoryLimit", "KB").map(|memory| parse_memory(&memory?));
                let (time_limit, memory_limit) = (time.transpose()?, memory.transpose()?);
                anyhow::Ok(Self { time_limit, memory_limit, ..Self::default() })
            };
            let settings = read().with_context(|| format!("for {}", text::printable(&input)))?;
            by_input.insert(input, settings);
        }
        Ok(Some(by_input).filter(|by_input| !by_input.is_empty()))
    }
}

pub fn is_luogus_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == "config.yml" || name == "config.yaml")
}

fn text_of(file: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    file.take(LARGEST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST, "it is over {} MiB", LARGEST >> 20);
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}
