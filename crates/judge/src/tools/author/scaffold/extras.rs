//! What a crate can be given at once or later: the programs for `stress`, a checker, and another
//! problem's solution. None of it replaces what the user wrote.

use super::NewCrate;
use super::cargo_toml::{CargoToml, inherited};
use super::draft::MAIN;
use super::template::{BuiltIn, Template, paragraphs};
use crate::base::files::{Changes, Content};
use crate::base::text::short_path;
use crate::project::conventions::Conventions;
use crate::tools::author::leetcode::Stub;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::Item;

const NAIVE: &str = "//! The plainest solution, however slow. `cargo judge stress` takes its output for the answer.\n";

impl NewCrate {
    /// The crate in `folder`, to be added to. Call this after [`Changes::begin`].
    pub fn existing(folder: &Path) -> Result<Self> {
        Ok(Self { toml: CargoToml::read(folder)?, files: BTreeMap::new() })
    }

    /// Gives an existing crate its new files and keys.
    pub fn update(&self, changes: &mut Changes) -> Result<()> {
        for (path, content) in &self.files {
            changes.create_from(&self.toml.folder.join(path), content)?;
        }
        self.toml.save(changes)
    }

    /// Adds the example `NAME-VARIANT` unless there is one. Returns its main file.
    fn add_variant(&mut self, variant: &str, code: String) -> String {
        let stem = format!("examples/{}-{variant}", self.toml.name().unwrap_or_default());
        let [file, in_a_folder] = [format!("{stem}.rs"), format!("{stem}/main.rs")];
        let exists = |path: &String| {
            self.files.contains_key(Path::new(path)) || self.toml.folder.join(path).exists()
        };
        if exists(&in_a_folder) {
            return in_a_folder;
        }
        if !exists(&file) {
            self.files.insert(PathBuf::from(&file), Content::Text(code));
        }
        file
    }

    pub fn add_stress_programs(&mut self, leetcode: Option<(&Stub, &Conventions)>) -> Result<()> {
        let (naive, generator) = match leetcode {
            Some((stub, conventions)) => {
                (BuiltIn::Empty.code(Some(stub)), stub.generator(conventions))
            }
            None => (
                include_str!("templates/naive.rs.txt").to_owned(),
                include_str!("templates/gen.rs.txt").to_owned(),
            ),
        };
        self.add_variant("naive", paragraphs(&[NAIVE, &naive]));
        let generator = self.add_variant("gen", generator);
        if matches!(self.files.get(Path::new(&generator)), Some(Content::Text(_))) {
            self.toml.depend("dev-dependencies", "casegen", inherited())?;
        }
        Ok(())
    }

    /// Returns the rule of comparison that the checker takes the place of, if one was set.
    pub fn add_checker(&mut self) -> Result<Option<String>> {
        let file = self.add_variant("check", include_str!("templates/check.rs.txt").to_owned());
        if let Some(command) = self.toml.text_fact("checker-cmd") {
            ensure!(
                command.contains(&file),
                "the problem has a checker, {command:?}; to replace it, remove `checker-cmd` from its Cargo.toml"
            );
            return Ok(None);
        }
        ensure!(
            self.toml.text_fact("protocol") != Some("kattis"),
            "this checker is called as testlib's are; remove `protocol = \"kattis\"` from the problem's Cargo.toml"
        );
        self.toml.set_fact("checker-cmd", file)?;
        let rule = self.toml.remove_fact("checker");
        Ok(rule.as_ref().and_then(Item::as_str).map(str::to_owned))
    }

    /// Takes the code and the dependencies of `copy`, if this crate's solution is still empty, or
    /// as a template left it.
    pub fn take_solution(
        &mut self,
        changes: &mut Changes,
        copy: Self,
        usual: &Template,
    ) -> Result<()> {
        let (folder, Self { toml, mut files }) = (self.toml.folder.clone(), copy);
        let main = folder.join(MAIN);
        let before =
            fs::read_to_string(&main).with_context(|| format!("cannot read {}", main.display()))?;
        ensure!(
            is_untouched(&before, usual),
            "{} holds your own code; empty that file if the copy is to replace it",
            short_path(&main).display()
        );
        let mut after = Vec::new();
        if let Some(solution) = files.remove(Path::new(MAIN)) {
            solution.open()?.read_to_end(&mut after)?;
        }
        changes.edit(&main, before.as_bytes(), &after)?;
        for (path, content) in files {
            let Ok(present) = fs::read(folder.join(&path)) else {
                self.files.insert(path, content);
                continue;
            };
            let mut wanted = Vec::new();
            content.open()?.read_to_end(&mut wanted)?;
            // Its own variants can stay, but the solution needs the modules that it was written for.
            ensure!(
                present == wanted || !path.starts_with("src"),
                "{} differs from the one to be copied; move it away first",
                short_path(&folder.join(path)).display()
            );
        }
        for kind in ["dependencies", "dev-dependencies", "lib", "features"] {
            for (key, item) in
                toml.get(&[kind]).and_then(Item::as_table_like).iter().flat_map(|t| t.iter())
            {
                self.toml.table(&[kind])?.insert(key, item.clone());
            }
        }
        Ok(())
    }
}

fn is_untouched(code: &str, usual: &Template) -> bool {
    let body = code.strip_prefix("//! # ").and_then(|rest| rest.split_once("\n\n"));
    let body = body.filter(|(title, _)| !title.contains('\n')).map(|(_, body)| body);
    let of_the_user = match usual {
        Template::File(file) => fs::read_to_string(file).ok(),
        Template::Crate(folder) => fs::read_to_string(folder.join(MAIN)).ok(),
        Template::BuiltIn(_) => None,
    };
    code.trim().is_empty()
        || of_the_user.is_some_and(|template| template == code)
        || BuiltIn::NAMED.iter().any(|(_, template)| Some(&*template.code(None)) == body)
}
