//! Turns what the Competitive Companion browser extension sends into crates and cases.

pub mod http;

use crate::address::Address;
use crate::cases::Store;
use crate::limits::{parse_memory, parse_time};
use crate::scaffold::{Changes, Draft, TakenNames};
use crate::workspace::{PROBLEMS_FOLDER, TESTDATA_FOLDER};
use anyhow::Result;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;

const LONGEST_TITLE: usize = 300;
const MOST_SAMPLES: usize = 1000;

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
    pub note: Option<String>,
}

struct Known {
    name: String,
    folder: PathBuf,
    /// Of its address, if it has one.
    identity: Option<String>,
}

/// Read without Cargo, which is too slow for the extension's patience.
fn known_problems(root: &Path) -> Vec<Known> {
    let read = |entry: std::fs::DirEntry| {
        let folder = entry.path();
        let manifest: DocumentMut =
            std::fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
        let package = manifest.get("package")?;
        let url =
            ["metadata", "judge", "url"].into_iter().try_fold(package, |table, key| table.get(key));
        let identity = url.and_then(|url| Some(Address::parse(url.as_str()?).identity));
        Some(Known { name: package.get("name")?.as_str()?.to_owned(), folder, identity })
    };
    root.join(PROBLEMS_FOLDER).read_dir().into_iter().flatten().flatten().filter_map(read).collect()
}

impl Payload {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let payload: Self = serde_json::from_slice(body)?;
        anyhow::ensure!(!payload.url.trim().is_empty(), "its `url` is empty");
        anyhow::ensure!(payload.tests.len() <= MOST_SAMPLES, "it has over {MOST_SAMPLES} samples");
        Ok(payload)
    }

    /// Makes the problem's crate unless it has one, and adds the samples that are new.
    pub fn save(&self, root: &Path) -> Result<Receipt> {
        let address = Address::parse(&self.url);
        let known = known_problems(root);
        let same_address =
            known.iter().find(|known| known.identity.as_ref() == Some(&address.identity));
        // As `judge new p1706` leaves it.
        let same_name =
            known.iter().find(|known| known.name == address.name && known.identity.is_none());
        let existing = same_address.or(same_name);

        let mut changes = Changes::default();
        let name = match existing {
            Some(Known { name, folder, identity }) => {
                if identity.is_none() {
                    changes.add_facts(folder, &self.draft(name.clone(), &address))?;
                }
                name.clone()
            }
            None => {
                let is_free = TakenNames::read(root).check(&address.name).is_ok();
                let draft = self.draft(
                    if is_free { address.name.clone() } else { address.distinct_name() },
                    &address,
                );
                changes.add_problem(root, &draft)?;
                draft.name
            }
        };
        let mut store = Store::open(&root.join(TESTDATA_FOLDER).join(&name))?;
        let mut new_samples = 0;
        for Sample { input, output } in &self.tests {
            let stored = store.add_numbered("sample", input.as_bytes(), output.as_bytes())?;
            new_samples += usize::from(stored.is_new);
        }
        changes.keep();
        Ok(Receipt { name, created: existing.is_none(), new_samples, note: self.note() })
    }

    fn draft(&self, name: String, address: &Address) -> Draft {
        Draft {
            name,
            title: Some(self.name.chars().take(LONGEST_TITLE).collect()),
            site: address.site,
            url: Some(self.url.clone()),
            // A limit that makes no sense is left to the judge's profile.
            time: self.time_limit.and_then(|limit| parse_time(&format!("{limit:.0}ms")).ok()),
            memory: self.memory_limit.and_then(|limit| parse_memory(&format!("{limit}MiB")).ok()),
            note: self.note(),
            ..Draft::default()
        }
    }

    fn note(&self) -> Option<String> {
        let channels = [&self.input, &self.output]
            .into_iter()
            .flatten()
            .filter(|channel| !channel.r#type.starts_with("std"));
        let files: Vec<&str> =
            channels.map(|channel| channel.file_name.as_deref().unwrap_or("a file")).collect();
        if self.interactive == Some(true) {
            Some(
                "interactive: the runner cannot play the judge's side, so its verdicts say little"
                    .to_owned(),
            )
        } else if files.is_empty() {
            None
        } else {
            Some(format!(
                "the judge uses {}; the runner checks only standard input and output",
                files.join(" and ")
            ))
        }
    }
}
