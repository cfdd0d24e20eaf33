//! Turns what the Competitive Companion browser extension sends into problems and cases.

pub mod http;

use crate::base::files::Changes;
use crate::base::limits::{parse_memory, parse_time, show_memory, show_time};
use crate::judging::cases::Additions;
use crate::process::FileName;
use crate::project::address::Address;
use crate::project::manifest::Manifest;
use crate::tools::author::scaffold::{Collection, Location, ManifestFile, NewProblem, Template};
use anyhow::Result;
use serde::Deserialize;
use toml_edit::Value;

const LONGEST_TITLE: usize = 300;
const MOST_SAMPLES: usize = 1000;
const NO_INTERACTOR: &str = "it is interactive, and the interactor that plays the judge's side is \
    missing: write one, and name it with the key `interactor` in its";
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

impl Channel {
    /// `None` also for a pattern of names, and for a name that leads to another folder.
    fn file(&self) -> Option<FileName> {
        self.file_name.as_ref().filter(|_| self.r#type == "file")?.parse().ok()
    }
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

/// The problem at `address`, if it is here already.
fn existing_problem(
    collection: &Collection,
    address: &Address,
    title: &str,
) -> Option<(Location, ManifestFile)> {
    // Only a line that plainly sets another address rules it out.
    let may_set_it = |line: &str| {
        let url = line.split_once('=').and_then(|(_, url)| url.trim().parse::<Value>().ok());
        let url = url.as_ref().and_then(Value::as_str);
        url.is_none_or(|url| Address::parse(url).identity == address.identity)
    };
    let mut problems = collection.problems(|text| {
        text.contains(&address.name) || text.lines().filter(|it| it.contains("url")).any(may_set_it)
    });
    // Practice has its original's address.
    problems.retain(|(_, toml)| toml.fact("like").is_none());
    let identity =
        |toml: &ManifestFile| toml.text_fact("url").map(|url| Address::parse(url).identity);
    let same_address = problems.iter().find(|(_, toml)| {
        identity(toml).as_ref() == Some(&address.identity)
            && (address.is_of_one_problem || toml.text_fact("title").is_none_or(|own| own == title))
    });
    // As `judge new p1706` leaves it.
    let same_name =
        problems.iter().find(|(at, toml)| at.stem() == address.name && identity(toml).is_none());
    same_address.or(same_name).cloned()
}

/// The stored limits stay, since the user may have chosen them.
fn changed_limits(stored: &ManifestFile, sent: &Manifest) -> Vec<String> {
    let time = stored.text_fact("time-limit").and_then(|text| parse_time(text).ok());
    let memory = stored.text_fact("memory-limit").and_then(|text| parse_memory(text).ok());
    let limits = [
        ("time", time.map(show_time), sent.time_limit.map(show_time)),
        ("memory", memory.map(show_memory), sent.memory_limit.map(show_memory)),
    ];
    let file = stored.file_name();
    let warning = |(kind, stored, sent): (&str, Option<String>, Option<String>)| {
        let (stored, sent) = stored.zip(sent).filter(|(stored, sent)| stored != sent)?;
        Some(format!(
            "the page's {kind} limit is {sent}, but the stored {stored} stays; \
             to follow the page, change `{kind}-limit` in its {file}"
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

    /// Makes the problem unless it is here, and adds the samples that are new. A new crate leaves
    /// the lock file to the caller.
    pub fn save(&self, collection: &Collection, template: &Template) -> Result<Receipt> {
        let address = Address::parse(&self.url);
        let mut changes = Changes::begin(collection.root())?;
        let (facts, template) = (self.facts(&address), template.clone());
        let mut problem = NewProblem { facts, template, ..NewProblem::default() };
        let existing = existing_problem(collection, &address, &self.name);
        let (created, mut warnings) = (existing.is_none(), Vec::new());
        let (location, toml) = match existing {
            Some((location, mut toml)) => {
                warnings = changed_limits(&toml, &problem.facts);
                // The user may have removed the note after reading it.
                problem.facts.note.take_if(|_| toml.fact("url").is_some());
                for (key, fact) in problem.facts_as_keys()? {
                    toml.add_fact(&key, fact)?;
                }
                toml.save(&mut changes)?;
                (location, toml)
            }
            None => {
                let is_free = collection.check_name(&address.name).is_ok();
                let name =
                    if is_free { address.name.clone() } else { address.distinct_name(&self.name) };
                collection.check_name(&name)?;
                let new = problem.lay_out(&collection.locate(&name, &problem.template))?;
                problem.create(&new, &mut changes)?;
                (new.location, new.toml)
            }
        };

        let mut additions = Additions::to(&location.cases)?;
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
            (self.interactive == Some(true) && !has_interactor)
                .then(|| format!("{NO_INTERACTOR} {}", toml.file_name())),
            (samples.len() < self.tests.len()).then(|| NO_DIALOGUE.to_owned()),
            problem.facts.input_file.map(|file| format!("it must read {file}")),
            problem.facts.output_file.map(|file| format!("it must write {file}")),
            self.note(),
        ];
        let notes = notes.into_iter().flatten().collect();
        Ok(Receipt { name: location.name, created, new_samples, notes, warnings })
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
            input_file: self.input.as_ref().and_then(Channel::file),
            output_file: self.output.as_ref().and_then(Channel::file),
            note: self.note(),
            ..Manifest::default()
        }
    }

    fn note(&self) -> Option<String> {
        let is_unnamed = |it: &Channel| !it.r#type.starts_with("std") && it.file().is_none();
        let keys = [(&self.input, "`input-file`"), (&self.output, "`output-file`")].into_iter();
        let keys: Vec<&str> = keys
            .filter_map(|(it, key)| it.as_ref().is_some_and(is_unnamed).then_some(key))
            .collect();
        let keys = keys.join(" and ");
        (!keys.is_empty())
            .then(|| format!("the page asks for files and gives no plain name for {keys}"))
    }
}
