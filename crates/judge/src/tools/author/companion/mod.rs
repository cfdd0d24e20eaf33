//! Turns what the Competitive Companion browser extension sends into crates and cases.

pub mod http;

use crate::base::files::Changes;
use crate::base::limits::{parse_memory, parse_time, show_memory, show_time};
use crate::judging::cases::Additions;
use crate::project::address::Address;
use crate::project::manifest::Manifest;
use crate::project::workspace::{PROBLEMS_FOLDER, TESTDATA_FOLDER};
use crate::tools::author::scaffold::{self, CargoToml, Draft, TakenNames, Template};
use anyhow::Result;
use serde::Deserialize;
use std::path::Path;

const LONGEST_TITLE: usize = 300;
const MOST_SAMPLES: usize = 1000;
const NO_INTERACTOR: &str = "it is interactive, and the interactor that plays the judge's side is \
    missing: write one, and name it with the key `interactor` in its Cargo.toml";
const NO_DIALOGUE: &str =
    "the page's samples are left out, since they show a dialogue and its interactor reads a case";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Payload {
    name: String,
    url: String,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MB.
    memory_limit: Option<f64>,
    input: Option<Channel>,
    output: Option<Channel>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Channel {
    r#type: String,
    file_name: Option<String>,
}

pub struct Receipt {
    pub name: String,
    pub created: bool,
    pub new_samples: usize,
    /// What the problem needs beyond a solution.
    pub notes: Vec<String>,
    /// Where the page disagrees with what is stored.
    pub warnings: Vec<String>,
}

/// The crate for the problem at `address`. Cargo is too slow for the extension's patience, so the
/// manifests are read directly.
fn existing_problem(root: &Path, address: &Address, title: &str) -> Option<CargoToml> {
    let folders = root.join(PROBLEMS_FOLDER).read_dir().into_iter().flatten().flatten();
    let mut problems: Vec<CargoToml> =
        folders.filter_map(|folder| CargoToml::read(&folder.path()).ok()).collect();
    // A practice crate has its original's address.
    problems.retain(|toml| toml.name().is_some() && toml.fact("like").is_none());
    problems.sort_by(|a, b| a.name().cmp(&b.name()));
    let identity = |toml: &CargoToml| toml.text_fact("url").map(|url| Address::parse(url).identity);
    let same_address = problems.iter().find(|toml| {
        identity(toml).as_ref() == Some(&address.identity)
            && (address.is_of_one_problem || toml.text_fact("title").is_none_or(|own| own == title))
    });
    // As `judge new p1706` leaves it.
    let same_name =
        |toml: &&CargoToml| toml.name() == Some(&address.name) && identity(toml).is_none();
    same_address.or_else(|| problems.iter().find(same_name)).cloned()
}

/// The stored limits stay, since the user may have chosen them.
fn changed_limits(stored: &CargoToml, sent: &Manifest) -> Vec<String> {
    let time = stored.text_fact("time-limit").and_then(|text| parse_time(text).ok());
    let memory = stored.text_fact("memory-limit").and_then(|text| parse_memory(text).ok());
    let limits = [
        ("time", time.map(show_time), sent.time_limit.map(show_time)),
        ("memory", memory.map(show_memory), sent.memory_limit.map(show_memory)),
    ];
    let warning = |(kind, stored, sent): (&str, Option<String>, Option<String>)| {
        let (stored, sent) = stored.zip(sent).filter(|(stored, sent)| stored != sent)?;
        Some(format!(
            "the page's {kind} limit is {sent}, but the stored {stored} stays; \
             to follow the page, change `{kind}-limit` in its Cargo.toml"
        ))
    };
    limits.into_iter().filter_map(warning).collect()
}

impl Payload {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let mut payload: Self = serde_json::from_slice(body)?;
        anyhow::ensure!(!payload.url.trim().is_empty(), "its `url` is empty");
        anyhow::ensure!(payload.tests.len() <= MOST_SAMPLES, "it has over {MOST_SAMPLES} samples");
        payload.name = payload.name.chars().take(LONGEST_TITLE).collect();
        payload.url = Address::of_problem_on(&payload.url, &payload.name);
        Ok(payload)
    }

    /// Makes the problem's crate unless it has one, and adds the samples that are new. A new crate
    /// leaves the lock file to the caller.
    pub fn save(&self, root: &Path, template: &Template) -> Result<Receipt> {
        let address = Address::parse(&self.url);
        let mut changes = Changes::begin(root)?;
        let mut draft =
            Draft { facts: self.facts(&address), template: template.clone(), ..Draft::default() };
        let existing = existing_problem(root, &address, &self.name);
        let (created, mut warnings) = (existing.is_none(), Vec::new());
        let toml = match existing {
            Some(mut toml) => {
                draft.name = toml.name().unwrap_or_default().to_owned();
                warnings = changed_limits(&toml, &draft.facts);
                // The user may have removed the note after reading it.
                draft.facts.note.take_if(|_| toml.fact("url").is_some());
                for (key, fact) in draft.facts_as_keys()? {
                    toml.add_fact(&key, fact)?;
                }
                toml.save(&mut changes)?;
                toml
            }
            None => {
                let taken = TakenNames::read(root);
                let is_free = taken.check(&address.name).is_ok();
                draft.name =
                    if is_free { address.name.clone() } else { address.distinct_name(&self.name) };
                taken.check(&draft.name)?;
                let new = draft.to_crate(root)?;
                scaffold::add_problem(&mut changes, root, &draft, &new)?;
                new.toml
            }
        };

        let mut additions = Additions::to(&root.join(TESTDATA_FOLDER).join(&draft.name))?;
        let has_interactor = toml.fact("interactor").is_some();
        let samples = if has_interactor && !created { &[] } else { &self.tests[..] };
        let mut new_samples = 0;
        for Sample { input, output } in samples {
            let (input, answer) = (input.as_bytes(), Some(output.as_bytes()));
            let stored = additions.add_numbered(&mut changes, "sample", input, answer)?;
            new_samples += usize::from(stored.is_new);
            warnings.extend(stored.contradicts.map(|other| {
                format!(
                    "{} has the same input as {other} and another answer; \
                     both are kept, so delete the one that is wrong",
                    stored.name
                )
            }));
        }
        changes.commit()?;

        let notes = [
            (self.interactive == Some(true) && !has_interactor).then(|| NO_INTERACTOR.to_owned()),
            (samples.len() < self.tests.len()).then(|| NO_DIALOGUE.to_owned()),
            self.note(),
        ];
        let notes = notes.into_iter().flatten().collect();
        Ok(Receipt { name: draft.name, created, new_samples, notes, warnings })
    }

    fn facts(&self, address: &Address) -> Manifest {
        let (time, memory) = (self.time_limit, self.memory_limit);
        Manifest {
            title: Some(self.name.clone()),
            site: address.site,
            url: Some(self.url.clone()),
            // A limit that makes no sense is left to the judge's profile.
            time_limit: time.and_then(|limit| parse_time(&format!("{limit:.0}ms")).ok()),
            memory_limit: memory.and_then(|limit| parse_memory(&format!("{limit}MiB")).ok()),
            interactive: self.interactive.filter(|&interactive| interactive),
            note: self.note(),
            ..Manifest::default()
        }
    }

    fn note(&self) -> Option<String> {
        let channels = [&self.input, &self.output]
            .into_iter()
            .flatten()
            .filter(|channel| !channel.r#type.starts_with("std"));
        let files: Vec<&str> =
            channels.map(|channel| channel.file_name.as_deref().unwrap_or("a file")).collect();
        (!files.is_empty()).then(|| {
            format!(
                "the judge uses {}; the runner checks only standard input and output",
                files.join(" and ")
            )
        })
    }
}
