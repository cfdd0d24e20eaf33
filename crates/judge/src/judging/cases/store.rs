//! Adds cases to a folder: never twice, and never over a file that is there.

use super::{Case, Settings, settings};
use crate::base::files::{self, Changes, Staged};
use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};

pub struct Stored {
    /// Its own, or that of the case that has the same input and answer already.
    pub name: String,
    pub is_new: bool,
    /// A case with the same input and another answer.
    pub contradicts: Option<String>,
}

/// Saves one case as the next of `PREFIX1`, `PREFIX2` and so on, with a mark for no `answer`.
/// `home` is the workspace's root, or without one `folder` itself.
pub fn save(
    home: &Path,
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Stored> {
    std::fs::create_dir_all(home)
        .with_context(|| format!("cannot make the folder {}", home.display()))?;
    let mut changes = Changes::begin(home)?;
    let stored = Additions::to(folder)?.add_numbered(&mut changes, prefix, input, answer)?;
    changes.commit()?;
    Ok(stored)
}

/// A keyed hash of a file's content, which stands for the content.
type Digest = u64;

/// The cases that have one input.
#[derive(Default)]
struct Twins {
    /// The first with an answer, or else the first of all.
    first: Option<(String, bool)>,
    by_answer: HashMap<Digest, String>,
    /// One with neither an answer nor a mark.
    lone: Option<String>,
}

impl Twins {
    fn insert(&mut self, name: &str, answer: Option<Digest>) {
        if self.first.as_ref().is_none_or(|(_, has_answer)| !has_answer && answer.is_some()) {
            self.first = Some((name.to_owned(), answer.is_some()));
        }
        if let Some(answer) = answer {
            self.by_answer.entry(answer).or_insert_with(|| name.to_owned());
        }
    }
}

/// Cases on their way into a folder. Each costs the same, however many are there already.
pub struct Additions {
    folder: PathBuf,
    /// In lower case, since some file systems do not tell cases apart.
    names: HashSet<String>,
    /// The cases that have got settings here.
    set: HashSet<String>,
    /// For each prefix, the first number that may be free.
    next_numbers: HashMap<String, usize>,
    /// By their inputs' sizes. A case is read only when a new one has that size.
    unread: HashMap<u64, Vec<Case>>,
    by_input: HashMap<Digest, Twins>,
    key: RandomState,
}

impl Additions {
    /// Call this after [`Changes::begin`], so that no other command adds cases meanwhile.
    pub fn to(folder: &Path) -> Result<Self> {
        let cases = super::find(folder)?;
        let names = cases.iter().map(|case| case.name.to_lowercase()).collect();
        let mut unread: HashMap<u64, Vec<Case>> = HashMap::new();
        for case in cases {
            files::check_interrupt()?;
            if let Ok(size) = case.input().and_then(super::size) {
                unread.entry(size).or_default().push(case);
            }
        }
        Ok(Self {
            folder: folder.to_owned(),
            names,
            set: HashSet::new(),
            next_numbers: HashMap::new(),
            unread,
            by_input: HashMap::new(),
            key: RandomState::new(),
        })
    }

    /// Adds a case as `name`, or if that is taken as `name-2`, `name-3` and so on.
    pub fn add(
        &mut self,
        changes: &mut Changes,
        name: &str,
        input: Staged,
        answer: Option<Staged>,
    ) -> Result<Stored> {
        self.add_as(changes, input, answer, |this| this.take_name(name))
    }

    /// Adds a case that is an input alone. A mark would keep an interactor from accepting it.
    pub fn add_lone(&mut self, changes: &mut Changes, name: &str, input: Staged) -> Result<Stored> {
        self.read_cases_of_size(super::size(input.path())?);
        let digest = self.digest(input.path())?;
        if let Some(name) = self.by_input.get(&digest).and_then(|twins| twins.lone.clone()) {
            return Ok(Stored { name, is_new: false, contradicts: None });
        }
        let name = self.take_name(name);
        self.by_input.entry(digest).or_default().lone = Some(name.clone());
        changes.place(input, &self.folder.join(format!("{name}.in")))?;
        Ok(Stored { name, is_new: true, contradicts: None })
    }

    /// Adds a case as the next of `PREFIX1`, `PREFIX2` and so on.
    pub fn add_numbered(
        &mut self,
        changes: &mut Changes,
        prefix: &str,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Stored> {
        let mut stage = |content: &[u8]| {
            changes
                .stage(content)
                .with_context(|| format!("cannot write in {}", self.folder.display()))
        };
        let (input, answer) = (stage(input)?, answer.map(stage).transpose()?);
        self.add_as(changes, input, answer, |this| this.take_number(prefix, 1))
    }

    /// Gives the case `name` its own settings, unless it has some. Says whether it did.
    pub fn set(&mut self, changes: &mut Changes, name: &str, own: &Settings) -> Result<bool> {
        let path = self.folder.join(format!("{name}.{}", settings::EXTENSION));
        // A name such as `in/1.txt` or `1#2` is that of no file directly in the folder.
        let is_new = !own.is_empty()
            && !name.contains(['/', '#'])
            && !path.exists()
            && self.set.insert(name.to_owned());
        if is_new {
            changes.create(&path, own.to_toml().as_bytes())?;
        }
        Ok(is_new)
    }

    fn take_name(&mut self, name: &str) -> String {
        match self.names.insert(name.to_lowercase()) {
            true => name.to_owned(),
            false => self.take_number(&format!("{name}-"), 2),
        }
    }

    fn take_number(&mut self, prefix: &str, first: usize) -> String {
        let number = self.next_numbers.entry(prefix.to_lowercase()).or_insert(first);
        while !self.names.insert(format!("{prefix}{number}").to_lowercase()) {
            *number += 1;
        }
        format!("{prefix}{number}")
    }

    fn add_as(
        &mut self,
        changes: &mut Changes,
        input: Staged,
        answer: Option<Staged>,
        take_name: impl FnOnce(&mut Self) -> String,
    ) -> Result<Stored> {
        self.read_cases_of_size(super::size(input.path())?);
        let input_digest = self.digest(input.path())?;
        let answer_digest = answer.as_ref().map(|file| self.digest(file.path())).transpose()?;

        let twins = self.by_input.entry(input_digest).or_default();
        let same = match answer_digest {
            Some(digest) => twins.by_answer.get(&digest),
            None => twins.first.as_ref().map(|(name, _)| name),
        };
        if let Some(name) = same {
            return Ok(Stored { name: name.clone(), is_new: false, contradicts: None });
        }
        let contradicts =
            twins.first.clone().and_then(|(name, has_answer)| has_answer.then_some(name));

        let name = take_name(self);
        self.by_input.entry(input_digest).or_default().insert(&name, answer_digest);
        let path = |extension: &str| self.folder.join(format!("{name}.{extension}"));
        changes.place(input, &path("in"))?;
        match answer {
            Some(answer) => changes.place(answer, &path("out"))?,
            None => changes.create(&path("any"), std::io::empty())?,
        }
        Ok(Stored { name, is_new: true, contradicts })
    }

    /// A case that is broken equals no other.
    fn read_cases_of_size(&mut self, size: u64) {
        for case in self.unread.remove(&size).unwrap_or_default() {
            let Ok(input) = case.input().and_then(|file| self.digest(file)) else { continue };
            let answer = case.expected().and_then(|file| file.map(|f| self.digest(f)).transpose());
            let twins = self.by_input.entry(input).or_default();
            if let Ok(answer) = answer {
                twins.insert(&case.name, answer);
            } else if case.lacks_answer() {
                twins.lone.get_or_insert(case.name);
            }
        }
    }

    fn digest(&self, path: &Path) -> Result<Digest> {
        let (mut content, mut hasher) = (super::open(path)?, self.key.build_hasher());
        let mut block = Vec::new();
        while content.by_ref().take(1 << 16).read_to_end(&mut block)? > 0 {
            files::check_interrupt()?;
            hasher.write(&block);
            block.clear();
        }
        Ok(hasher.finish())
    }
}
