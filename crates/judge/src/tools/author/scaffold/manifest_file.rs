//! Edits a `Cargo.toml` or a lone file's settings, and keeps the comments, order and line ends.

use crate::base::files::Changes;
use crate::base::text::short_path;
use anyhow::{Context, Result};
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone)]
pub struct ManifestFile {
    pub(super) path: PathBuf,
    pub(super) document: DocumentMut,
    before: String,
}

/// The value of `NAME.workspace = true`.
pub(super) fn inherited() -> Value {
    let mut table = InlineTable::from_iter([("workspace", true)]);
    table.set_dotted(true);
    table.into()
}

/// Replaces a value, and keeps the comment beside it.
pub(super) fn overwrite(item: &mut Item, value: impl Into<Value>) {
    let mut value: Value = value.into();
    *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = value.into();
}

impl ManifestFile {
    pub fn of_crate(folder: &Path) -> Result<Self> {
        Self::read(folder.join("Cargo.toml"))
    }

    /// Empty if there is no such file.
    pub(super) fn open(path: PathBuf) -> Result<Self> {
        if path.exists() { Self::read(path) } else { Self::parse(path, String::new()) }
    }

    fn read(path: PathBuf) -> Result<Self> {
        let text = std::fs::read_to_string(&path).map_err(anyhow::Error::from);
        text.and_then(|text| Self::parse(path.clone(), text))
            .with_context(|| format!("cannot read {}", short_path(&path).display()))
    }

    pub(super) fn parse(path: PathBuf, text: String) -> Result<Self> {
        let document = text.trim_start_matches(BYTE_ORDER_MARK).parse()?;
        Ok(Self { path, document, before: text })
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// The table that holds the problem's own keys.
    fn facts_table(&self) -> &'static [&'static str] {
        if self.path.ends_with("Cargo.toml") { &["package", "metadata", "judge"] } else { &[] }
    }

    pub(super) fn get(&self, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |table, key| table.get(key))
    }

    /// Made if it is missing.
    pub(super) fn table(&mut self, path: &[&str]) -> Result<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for name in path {
            let mut new = Table::new();
            new.set_implicit(true);
            let item = table.entry(name).or_insert(new.into());
            table = item
                .as_table_like_mut()
                .with_context(|| format!("`{name}` in Cargo.toml is not a table"))?;
        }
        Ok(table)
    }

    pub fn name(&self) -> Option<&str> {
        self.get(&["package", "name"])?.as_str()
    }

    pub fn fact(&self, key: &str) -> Option<&Value> {
        self.get(self.facts_table())?.get(key)?.as_value()
    }

    pub fn text_fact(&self, key: &str) -> Option<&str> {
        self.fact(key)?.as_str()
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = (&str, &Value)> {
        let table = self.get(self.facts_table()).and_then(Item::as_table_like);
        let items = table.into_iter().flat_map(|table| table.iter());
        items.filter_map(|(key, item)| Some((key, item.as_value()?)))
    }

    pub fn set_fact(&mut self, key: &str, value: impl Into<Value>) -> Result<()> {
        overwrite(self.table(self.facts_table())?.entry(key).or_insert(Item::None), value);
        Ok(())
    }

    /// Sets a key unless it is set.
    pub fn add_fact(&mut self, key: &str, value: impl Into<Value>) -> Result<()> {
        if self.fact(key).is_some() { Ok(()) } else { self.set_fact(key, value) }
    }

    pub(super) fn remove_fact(&mut self, key: &str) -> Option<Item> {
        self.fact(key)?;
        self.table(self.facts_table()).ok()?.remove(key)
    }

    /// Adds a dependency to the table `kind` unless it is there.
    pub(super) fn depend(&mut self, kind: &str, name: &str, how: impl Into<Item>) -> Result<()> {
        self.table(&[kind])?.entry(name).or_insert(how.into());
        Ok(())
    }

    /// A line that was there ends as it did, and a new one as the first line does.
    pub(super) fn text(&self) -> String {
        let before = self.before.trim_start_matches(BYTE_ORDER_MARK);
        let end_of = |line: &str| if line.ends_with("\r\n") { "\r\n" } else { "\n" };
        let mut ends: HashMap<&str, VecDeque<&str>> = HashMap::new();
        for line in before.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
            ends.entry(line.trim_end_matches(['\r', '\n'])).or_default().push_back(end_of(line));
        }
        let usual = end_of(before.split_inclusive('\n').next().unwrap_or_default());
        let mut text = self.before[..self.before.len() - before.len()].to_owned();
        for line in self.document.to_string().lines() {
            text += line;
            text += ends.get_mut(line).and_then(VecDeque::pop_front).unwrap_or(usual);
        }
        if !before.is_empty() && !before.ends_with('\n') {
            text.truncate(text.trim_end_matches(['\r', '\n']).len());
        }
        text
    }

    /// A file in which nothing was changed is left alone.
    pub fn save(&self, changes: &mut Changes) -> Result<()> {
        let (after, unedited) = (self.text(), Self::parse(self.path.clone(), self.before.clone())?);
        if after == unedited.text() {
            return Ok(());
        }
        match self.path.exists() {
            true => changes.edit(&self.path, self.before.as_bytes(), after.as_bytes()),
            false => changes.create(&self.path, after.as_bytes()),
        }
    }
}
