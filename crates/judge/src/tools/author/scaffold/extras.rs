//! What a problem can be given at once or later: the programs for `stress`, a checker, and another
//! problem's solution. None of it replaces what the user wrote.

use super::files::Scaffold;
use super::location::MAIN;
use super::template::{BuiltIn, Template, paragraphs};
use crate::base::files::{Changes, Content};
use crate::base::language;
use crate::base::text::short_path;
use crate::project::call_format::CallFormat;
use crate::project::profile::Profile;
use crate::tools::author::leetcode::Stub;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::Item;

const NAIVE: &str =
    "//! The plainest solution, however slow. `judge stress` takes its output for the answer.\n";

impl Scaffold {
    /// The main file of the program `variant`, and whether it is there or on its way already.
    fn variant(&self, variant: &str) -> (String, bool) {
        let folder = if self.location.is_crate { "examples/" } else { "" };
        let stem = format!("{folder}{}-{variant}", self.location.stem());
        let files = language::extensions().map(|extension| format!("{stem}.{extension}"));
        let exists = |path: &String| {
            self.files.contains_key(Path::new(path)) || self.location.folder.join(path).exists()
        };
        let found = files.chain([format!("{stem}/main.rs")]).find(exists);
        found.map_or((format!("{stem}.rs"), false), |file| (file, true))
    }

    /// Adds the program `variant` unless there is one. Returns its main file.
    fn add_variant(&mut self, variant: &str, code: String) -> String {
        let (file, exists) = self.variant(variant);
        if !exists {
            self.files.insert(PathBuf::from(&file), Content::Text(code));
        }
        file
    }

    pub fn add_stress_programs(&mut self, leetcode: Option<(&Stub, &CallFormat)>) -> Result<()> {
        let naive = match leetcode {
            Some((stub, _)) => BuiltIn::Empty.code(Some(stub), false),
            None => include_str!("templates/naive.rs.txt").to_owned(),
        };
        self.add_variant("naive", paragraphs(&[NAIVE, &naive]));
        if self.variant("gen").1 {
            return Ok(());
        }
        let generator = match leetcode {
            Some((stub, format)) => {
                self.require("dev-dependencies", "casegen", Profile::or_usual(None))?;
                stub.generator(format)
            }
            None if self.provide("dev-dependencies", "casegen", Profile::or_usual(None))? => {
                include_str!("templates/gen.rs.txt").to_owned()
            }
            None => include_str!("templates/gen-std.rs.txt").to_owned(),
        };
        self.add_variant("gen", generator);
        Ok(())
    }

    /// Returns the rule of comparison that the checker takes the place of, if one was set.
    pub fn add_checker(&mut self) -> Result<Option<String>> {
        let file = self.add_variant("check", include_str!("templates/check.rs.txt").to_owned());
        let manifest = self.toml.file_name();
        if let Some(command) = self.toml.text_fact("checker-cmd") {
            ensure!(
                command.contains(&file),
                "the problem has a checker, {command:?}; to replace it, remove `checker-cmd` from its {manifest}"
            );
            return Ok(None);
        }
        ensure!(
            self.toml.text_fact("protocol") != Some("kattis"),
            "this checker is called as testlib's are; remove `protocol = \"kattis\"` from the problem's {manifest}"
        );
        self.toml.set_fact("checker-cmd", &*shlex::try_quote(&file)?)?;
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
        let (folder, Self { toml, mut files, .. }) = (self.location.folder.clone(), copy);
        let main = &self.location.main;
        let before =
            fs::read_to_string(main).with_context(|| format!("cannot read {}", main.display()))?;
        ensure!(
            is_untouched(&before, usual),
            "{} holds your own code; empty that file if the copy is to replace it",
            short_path(main).display()
        );
        let mut after = Vec::new();
        if let Some(solution) = files.remove(&self.main()) {
            solution.open()?.read_to_end(&mut after)?;
        }
        changes.edit(main, before.as_bytes(), &after)?;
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
        || BuiltIn::NAMED.iter().any(|(_, template)| {
            [true, false].iter().any(|&has_crates| Some(&*template.code(None, has_crates)) == body)
        })
}
