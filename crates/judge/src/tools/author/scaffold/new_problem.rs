//! A problem that is not there yet, and the files that it would have.

use super::copy;
use super::files::Scaffold;
use super::header::header;
use super::location::Location;
use super::relocation::{COMMANDS, reference, rewrite_command};
use super::template::{BuiltIn, Template};
use crate::base::files::{Changes, Content};
use crate::base::language::{Language, is_rust_file};
use crate::base::text::short_path;
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use crate::project::settings::Defaults;
use crate::project::solution::Solution;
use crate::tools::author::leetcode::Stub;
use anyhow::{Context, Result, ensure};
use std::path::Path;

#[derive(Default)]
pub struct NewProblem<'a> {
    /// These outrank what the template and the other problems say.
    pub facts: Manifest,
    pub template: Template,
    /// A LeetCode problem has one.
    pub stub: Option<Stub>,
    /// The problem that this one is practice for.
    pub original: Option<&'a Solution>,
    /// The problem whose solution is the template.
    pub copied: Option<&'a Solution>,
}

impl NewProblem<'_> {
    /// Writes nothing.
    pub fn lay_out(&self, location: &Location) -> Result<Scaffold> {
        ensure!(
            self.template.suits(&location.main),
            "the template is a .{} program, and {} is in another language",
            self.template.extension(),
            short_path(&location.main).display()
        );
        let site = self.facts.site.or(Defaults::of(&location.folder)?.manifest.site);
        let judge = Profile::or_usual(site);
        let cannot_copy = |path: &Path| format!("cannot start from {}", short_path(path).display());
        let mut new = self.blank(location, judge)?;
        match &self.template {
            Template::BuiltIn(template) => self.write_code(&mut new, *template, judge)?,
            Template::File(file) => {
                copy::of_file(&mut new, file, judge).context(cannot_copy(file))?
            }
            Template::Crate(at) => copy::of_crate(&mut new, at, judge).context(cannot_copy(at))?,
        }
        if let Some(copied) = self.copied.filter(|it| !(it.is_problem() && location.is_crate)) {
            take_facts(&mut new, &Location::of(copied), &copy::IDENTITY)?;
        }
        if let Some(original) = self.original.map(Location::of) {
            if location.is_crate {
                let of_the_template: Vec<String> = new.toml.facts().map(|it| it.0.into()).collect();
                of_the_template.iter().for_each(|key| drop(new.toml.remove_fact(key)));
            }
            take_facts(&mut new, &original, &[])?;
            // Practice for a practice crate is practice for that one's original.
            let path = reference(&location.root, &location.folder, &original.main);
            new.toml.add_fact("like", if original.is_crate { original.name } else { path })?;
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

    /// Writes `new` and makes its folder of cases, which for practice gets the original's.
    pub fn create(&self, new: &Scaffold, changes: &mut Changes) -> Result<()> {
        let cases = &new.location.cases;
        ensure!(
            cases.is_dir() || !cases.exists(),
            "{} is a file, and the cases need a folder there",
            short_path(cases).display()
        );
        changes.make_folder(cases)?;
        if let Some(original) = self.original {
            copy::cases(original, cases, changes)?;
        }
        new.write(changes)
    }

    fn blank(&self, location: &Location, judge: &Profile) -> Result<Scaffold> {
        let mut new = Scaffold::blank(location, judge)?;
        new.provide("dependencies", "itertools", judge)?;
        if self.stub.is_some() {
            ensure!(is_rust_file(&location.main), "a LeetCode solution here is in Rust");
            new.require("dependencies", "leetcode", judge)?;
        } else {
            new.provide("dependencies", "judge_io", judge)?;
            new.provide("dependencies", "proconio", judge)?;
        }
        Ok(new)
    }

    fn write_code(&self, new: &mut Scaffold, template: BuiltIn, judge: &Profile) -> Result<()> {
        let stub = self.stub.as_ref();
        if template == BuiltIn::Backtrack {
            new.require("dependencies", "backtrack", judge)?;
            if stub.is_none() {
                new.require("dependencies", "judge_io", judge)?;
            }
        }
        let code = match Language::of(&new.location.main) {
            Some(Language::Cpp) => "#include <iostream>\n\nint main() {\n}\n".to_owned(),
            Some(Language::Python) => String::new(),
            _ => {
                let title = self.facts.title.clone().unwrap_or(new.location.stem());
                let has_crates = stub.is_none()
                    && new.provide("dependencies", "proconio", judge)?
                    && (template != BuiltIn::Dfs
                        || new.provide("dependencies", "judge_io", judge)?);
                format!("{}\n{}", header(&title, self.original), template.code(stub, has_crates))
            }
        };
        new.files.insert(new.main(), Content::Text(code));
        Ok(())
    }
}

/// A checker or an interactor stays with the `other` problem, where its modules and dependencies are.
fn take_facts(new: &mut Scaffold, other: &Location, except: &[&str]) -> Result<()> {
    let Location { root, folder, .. } = &new.location;
    for (key, fact) in other.manifest()?.facts().filter(|(key, _)| !except.contains(key)) {
        let command = fact.as_str().filter(|_| COMMANDS.contains(&key)).and_then(|command| {
            rewrite_command(command, &other.folder, |path| reference(root, folder, path))
        });
        new.toml.add_fact(key, command.map_or_else(|| fact.clone(), Into::into))?;
    }
    Ok(())
}
