//! Makes drafts of linked crates, and hands them to a compiler as their judge would.

use super::compiler::Said;
use super::crates::{Crate, Linkage, Origin};
use super::error::{BundleError, Result};
use super::layout::{Draft, QUIET};
use super::leetcode::{self, Driver};
use super::lexical;
use super::plain::{PROBE_FLAGS, ProbeAnswers};
use super::prune::{Pruner, Pruning, Start, Unused};
use super::request::CargoBuild;
use super::special;
use crate::base::files::Scratch;
use crate::project::cargo_json::Metadata;
use crate::project::cargo_json::diagnostic::{Diagnostic, DiagnosticSpan};
use crate::project::profile::Profile;
use anyhow::Context;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

pub struct Drafter<'a> {
    pub build: &'a CargoBuild<'a>,
    pub crates: &'a [Crate],
    pub folder: Scratch,
    metadata: &'a Metadata,
    pruner: Pruner<'a>,
    /// For a site that calls a function.
    driver: Option<Driver>,
}

impl<'a> Drafter<'a> {
    pub fn new(
        build: &'a CargoBuild<'a>,
        metadata: &'a Metadata,
        crates: &'a [Crate],
        driver: Option<Driver>,
    ) -> Result<Self> {
        let start = driver.as_ref().map_or(Start::WholeSolution, |it| Start::Types(it.types()));
        let (pruner, folder) = (Pruner::new(crates, start)?, Scratch::new()?);
        Ok(Self { build, crates, folder, metadata, pruner, driver })
    }

    pub fn judge(&self) -> &'static Profile {
        self.build.request.source.judge
    }

    pub fn draft(&self, pruning: &Pruning) -> Result<Draft> {
        let draft = Draft::new(
            self.crates,
            self.pruner.prune(pruning),
            self.metadata,
            self.judge().source_limit,
        )?;
        let reader = draft.parts.iter().find(|part| self.crates[part.owner].special().reads_input);
        match reader.filter(|_| self.driver.is_some()) {
            Some(part) => Err(BundleError::Refused(format!(
                "the submission reaches input code in `{}`, and the site gives it no input: take the values as arguments",
                part.name
            ))),
            None => Ok(draft),
        }
    }

    /// What the compiler finds unused in other people's traits.
    pub fn unused(&self, draft: &Draft) -> Result<Vec<Unused>> {
        (self.build.request.on_progress)("looking for unused methods");
        // rustc takes code in which the lint is allowed as used. So what only the user's dead code
        // calls stays, as it must.
        let loud = format!("{:1$}", "#[deny(dead_code)]", QUIET.len());
        let mut probe = draft.clone();
        for part in
            draft.parts.iter().filter(|it| self.crates[it.owner].origin == Origin::ThirdParty)
        {
            let code = draft.text[part.range.clone()].replacen(QUIET, &loud, 1);
            probe.text.replace_range(part.range.clone(), &code);
        }
        let said = Said::by(self.rustc(&probe)?.args(["--emit=metadata", "-Adead_code"]))?;
        let lints = said.errors().filter(|said| said.is_lint("dead_code"));
        Ok(lints.flat_map(|lint| self.unused_in(&lint, draft)).collect())
    }

    /// For crates that are a probe. `None` if they do not compile.
    pub fn probe(&self) -> Result<Option<ProbeAnswers>> {
        let draft = self.draft(&Pruning::Fine)?;
        let said = Said::by(self.rustc(&draft)?.args(PROBE_FLAGS))?;
        Ok(ProbeAnswers::from(said.diagnostics()).filter(|_| said.succeeded))
    }

    /// The crates that the judge has, and the one that plays its site.
    fn libraries(&self, build: &CargoBuild, draft: &Draft) -> Result<Vec<(String, PathBuf)>> {
        let mut wanted = BTreeMap::new();
        for own in draft.parts.iter().map(|part| &self.crates[part.owner]) {
            for (name, id) in &own.externs {
                if let Some(Linkage::Provided(real)) = own.dependencies.get(name) {
                    wanted.insert(real.as_str(), id);
                }
            }
        }
        if self.driver.is_some() {
            let mut packages = self.metadata.packages.iter();
            let console = packages.find(|package| special::of(&package.name).plays_the_site);
            let console = console.context(
                "checking the file needs `leetcode.workspace = true` among the problem's dependencies; --no-verify skips the check",
            )?;
            wanted.insert(leetcode::CONSOLE_ALIAS, &console.id);
        }
        let file = |(name, id): (&str, _)| {
            let file = build.libraries()?.files.get(id);
            Ok((
                name.to_owned(),
                file.with_context(|| format!("Cargo did not build {name}"))?.clone(),
            ))
        };
        wanted.into_iter().map(file).collect()
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.path().join("main").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn rustc(&self, draft: &Draft) -> Result<Command> {
        let CargoBuild { request, compiler, .. } = self.build;
        compiler.ensure_it_suits(self.judge())?;
        self.compile_with(compiler.command(request.source), self.build, draft)
    }

    /// `driver` takes rustc's arguments, and can read the libraries of `build`.
    pub fn compile_with(
        &self,
        mut driver: Command,
        build: &CargoBuild,
        draft: &Draft,
    ) -> Result<Command> {
        let (judge, folder) = (self.judge(), self.folder.path());
        let program =
            self.driver.as_ref().map_or(draft.text.clone(), |site| site.around(&draft.text));
        let file = folder.join("main.rs");
        std::fs::write(&file, program)
            .with_context(|| format!("cannot write {}", file.display()))?;
        super::compiler::add_file(&mut driver, &file, &self.libraries(build, draft)?);
        driver
            .args(["--edition", judge.edition, "--out-dir"])
            .arg(folder)
            .args(judge.shared_flags());
        driver.arg(format!("--remap-path-prefix={}=bundle", folder.display()));
        // No judge has nightly Rust, and this makes a nightly compiler act as a stable one.
        driver.env("RUSTC_BOOTSTRAP", "-1");
        Ok(driver)
    }

    /// The bytes of the draft that these of the compiled program are.
    pub fn in_draft(&self, range: Range<usize>, draft: &Draft) -> Option<Range<usize>> {
        let before = self.driver.as_ref().map_or(0, |_| leetcode::opening().len());
        let range = range.start.checked_sub(before)?..range.end.checked_sub(before)?;
        (range.end <= draft.text.len()).then_some(range)
    }

    pub fn range_of(&self, span: &DiagnosticSpan, draft: &Draft) -> Option<Range<usize>> {
        self.in_draft(span.byte_start..span.byte_end, draft)
            .filter(|_| span.file_name.ends_with("main.rs"))
    }

    /// The crate that a span lies in, and its text.
    pub fn locate<'d>(&self, span: &DiagnosticSpan, draft: &'d Draft) -> Option<(usize, &'d str)> {
        let range = self.range_of(span, draft)?;
        Some((draft.owner_at(range.start)?, draft.text.get(range)?))
    }

    /// The trait, or the methods of one, that a `dead_code` lint is about.
    fn unused_in(&self, lint: &Diagnostic, draft: &Draft) -> Vec<Unused> {
        let named = lint.spans.iter().filter(|span| span.is_primary);
        let named = named.filter_map(|span| self.locate(span, draft));
        let is_header = |span: &&DiagnosticSpan| {
            span.label.as_ref().is_some_and(|it| it.ends_with("in this trait"))
        };
        let header = lint.spans.iter().find(is_header).and_then(|span| self.locate(span, draft));
        let header = header.and_then(|(_, header)| {
            lexical::words(header.split_once("trait ").map_or(header, |(_, rest)| rest)).next()
        });
        let unused = named.filter_map(|(owner, name)| match header {
            Some(header) => {
                Some(Unused { owner, name: header.to_owned(), method: Some(name.to_owned()) })
            }
            None => lint.message.starts_with("trait ").then(|| Unused {
                owner,
                name: name.to_owned(),
                method: None,
            }),
        });
        unused.collect()
    }
}
