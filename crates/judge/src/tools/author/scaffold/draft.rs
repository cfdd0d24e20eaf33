//! A problem that has no crate yet, and the files that its crate would have.

use super::cargo_toml::{CargoToml, inherited};
use super::copy;
use super::header::header;
use super::relocation::{COMMANDS, reference, rewrite_command};
use super::template::{BuiltIn, Template};
use crate::base::files::Content;
use crate::base::text::short_path;
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use crate::project::workspace::{PROBLEMS_FOLDER, Problem};
use crate::tools::author::leetcode::Stub;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(super) const MAIN: &str = "src/main.rs";

#[derive(Default)]
pub struct Draft<'a> {
    pub name: String,
    /// These outrank what the template and the original say.
    pub facts: Manifest,
    pub template: Template,
    /// A LeetCode problem has one.
    pub stub: Option<Stub>,
    /// The problem that this one is practice for.
    pub original: Option<&'a Problem>,
}

/// A crate's manifest, and the files that it is about to get, by their paths inside it.
pub struct NewCrate {
    pub toml: CargoToml,
    pub files: BTreeMap<PathBuf, Content>,
}

impl Draft<'_> {
    pub fn folder(&self, root: &Path) -> PathBuf {
        root.join(PROBLEMS_FOLDER).join(&self.name)
    }

    /// Writes nothing.
    pub fn to_crate(&self, root: &Path) -> Result<NewCrate> {
        let cannot_copy = |path: &Path| format!("cannot start from {}", short_path(path).display());
        let mut new = match &self.template {
            Template::File(file) => copy::of_file(root, self, file).context(cannot_copy(file))?,
            Template::Crate(at) => copy::of_crate(root, self, at).context(cannot_copy(at))?,
            Template::BuiltIn(template) => {
                let header =
                    header(self.facts.title.as_deref().unwrap_or(&self.name), self.original)?;
                let code = format!("{header}\n{}", template.code(self.stub.as_ref()));
                let mut new = NewCrate::empty(root, self, Content::Text(code))?;
                if *template == BuiltIn::Backtrack {
                    new.toml.depend("dependencies", "backtrack", inherited())?;
                }
                new
            }
        };
        if let Some(original) = self.original {
            new.take_facts_of(root, original)?;
        }
        if self.facts.checker.is_some() {
            new.toml.remove_fact("checker-cmd");
        }
        self.facts_as_keys()?
            .into_iter()
            .try_for_each(|(key, fact)| new.toml.set_fact(&key, fact))?;
        Ok(new)
    }

    /// The facts that are known, as a manifest writes them.
    pub fn facts_as_keys(&self) -> Result<Vec<(String, toml_edit::Value)>> {
        let keys = toml_edit::ser::to_document(&self.facts)?.into_table().into_iter();
        Ok(keys
            .filter_map(|(key, item)| Some((key.to_string(), item.into_value().ok()?)))
            .collect())
    }
}

impl NewCrate {
    /// It has the judge's edition and none of the workspace's lints, so it compiles here if it
    /// does there.
    pub(super) fn empty(root: &Path, draft: &Draft, main: Content) -> Result<Self> {
        let text = format!(
            include_str!("templates/Cargo.toml.txt"),
            name = draft.name,
            edition = Profile::or_usual(draft.facts.site).edition
        );
        let mut toml = CargoToml::parse(&draft.folder(root), text.replace("\r\n", "\n"))?;
        let names: &[&str] = match draft.stub {
            Some(_) => &["itertools", "leetcode"],
            None => &["itertools", "judge-io", "proconio"],
        };
        names.iter().try_for_each(|name| toml.depend("dependencies", name, inherited()))?;
        Ok(Self { toml, files: BTreeMap::from([(MAIN.into(), main)]) })
    }

    /// A checker or an interactor stays with the original, where its modules and dependencies are.
    fn take_facts_of(&mut self, root: &Path, original: &Problem) -> Result<()> {
        let (theirs, folder) = (CargoToml::read(&original.folder)?, self.toml.folder.clone());
        let of_the_template: Vec<String> = self.toml.facts().map(|(key, _)| key.into()).collect();
        of_the_template.iter().for_each(|key| drop(self.toml.remove_fact(key)));
        for (key, fact) in theirs.facts() {
            let command = fact.as_str().filter(|_| COMMANDS.contains(&key)).and_then(|command| {
                rewrite_command(command, &original.folder, |path| reference(root, &folder, path))
            });
            self.toml.set_fact(key, command.map_or_else(|| fact.clone(), Into::into))?;
        }
        // Practice for a practice crate is practice for that one's original.
        self.toml.add_fact("like", &original.name)
    }
}
