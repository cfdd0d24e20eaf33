//! Compiles a draft alone, as its judge would, and runs it on the problem's cases.

use super::attempts::Workshop;
use super::compiler::Said;
use super::crates::{Crate, Dependency, Origin};
use super::failure::{Failure, Result, Suspect};
use super::layout::{Draft, QUIET};
use super::leetcode::{self, Driver};
use super::prune::{Pruner, Pruning, Unused};
use super::{CargoBuild, Request, Verification, special};
use crate::base::files::Scratch;
use crate::judging::run::{self, Verdict};
use crate::process::Program;
use crate::project::build;
use anyhow::Context;
use cargo_metadata::Metadata;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

/// Enough to see the cause. An inlined crate that cannot work has hundreds.
const SHOWN_ERRORS: usize = 8;

/// How far a file was checked.
#[derive(Debug, PartialEq)]
pub enum Checked {
    Skipped,
    /// Compiled only.
    NoCases,
    /// Compiled only.
    NoInteractor,
    Ran {
        passed: usize,
        /// The cases that are marked as having no answer.
        unchecked: usize,
        /// In bytes, with the case.
        most_stderr: (u64, String),
    },
}

pub struct Workbench<'a> {
    pub request: &'a Request<'a>,
    pub build: &'a CargoBuild<'a>,
    pub metadata: &'a Metadata,
    pub crates: &'a [Crate],
    pub pruner: Pruner<'a>,
    /// For a site that calls a function.
    pub driver: Option<Driver>,
    pub folder: Scratch,
}

impl Workshop for Workbench<'_> {
    fn draft(&self, pruning: &Pruning) -> Result<Draft> {
        let draft = Draft::new(self.crates, self.pruner.prune(pruning), self.metadata)?;
        let reader = draft.parts.iter().find(|part| self.crates[part.owner].special().reads_input);
        match reader.filter(|_| self.driver.is_some()) {
            Some(part) => Err(Failure::ReadsInput { name: part.name.clone() }),
            None => Ok(draft),
        }
    }

    fn unused(&self, draft: &Draft) -> Result<Vec<Unused>> {
        (self.request.on_progress)("looking for unused methods");
        // rustc takes code in which the lint is allowed as used. So what only the user's dead code
        // calls stays, as it must.
        let loud = format!("{:1$}", "#[deny(dead_code)]", QUIET.len());
        let mut text = draft.text.clone();
        for part in
            draft.parts.iter().filter(|it| self.crates[it.owner].origin == Origin::ThirdParty)
        {
            let code = text[part.range.clone()].replacen(QUIET, &loud, 1);
            text.replace_range(part.range.clone(), &code);
        }
        let said = Said::by(self.rustc(draft, &text)?.args(["--emit=metadata", "-Adead_code"]))?;
        let is_dead_code =
            |said: &Diagnostic| said.code.as_ref().is_some_and(|it| it.code == "dead_code");
        Ok(said
            .errors()
            .filter(is_dead_code)
            .flat_map(|lint| self.unused_in(&lint, draft))
            .collect())
    }

    fn check(&self, draft: &Draft) -> Result<Checked> {
        let Request { source, compiler, verification: Some(verification), on_progress } =
            self.request
        else {
            return Ok(Checked::Skipped);
        };
        on_progress("compiling the bundle");
        let said =
            Said::by(self.rustc(draft, &draft.text)?.args(source.judge.optimisation_flags()))?;
        if !said.succeeded {
            let errors: Vec<Diagnostic> = said.errors().take(SHOWN_ERRORS).collect();
            let suspects = self.suspects(&said, draft);
            // What an inlined crate lacks is not for the user to add.
            let is_inlined = |suspect: &Suspect| matches!(suspect, Suspect::Inlined { .. });
            let advice = match suspects.iter().any(is_inlined) {
                true => Vec::new(),
                false => build::advice(source, &errors),
            };
            let errors = errors.into_iter().filter_map(|error| error.rendered);
            let errors = errors.chain(advice.into_iter().map(|line| line + "\n"));
            let errors = Some(errors.collect::<String>()).filter(|errors| !errors.is_empty());
            return Err(Failure::DoesNotCompile {
                toolchain: compiler.toolchain(source.judge),
                suspects,
                errors: errors.unwrap_or(said.stderr),
            });
        }
        if verification.cases.is_empty() {
            return Ok(Checked::NoCases);
        }
        if verification.rules.interactive && verification.rules.interactor.is_none() {
            return Ok(Checked::NoInteractor);
        }
        on_progress("running the bundle on its cases");
        self.run(verification, draft)
    }

    fn limit(&self) -> Option<usize> {
        self.request.verification.as_ref().and(self.request.source.judge.source_limit)
    }
}

impl Workbench<'_> {
    /// The crates that the judge has, and the one that plays its site.
    fn libraries(&self, draft: &Draft) -> Result<Vec<(String, PathBuf)>> {
        let mut wanted = BTreeMap::new();
        for own in draft.parts.iter().map(|part| &self.crates[part.owner]) {
            for (name, id) in &own.externs {
                if let Some(Dependency::Provided(real)) = own.dependencies.get(name) {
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
            let file = self.build.libraries()?.files.get(id);
            Ok((
                name.to_owned(),
                file.with_context(|| format!("Cargo did not build {name}"))?.clone(),
            ))
        };
        wanted.into_iter().map(file).collect()
    }

    fn executable(&self) -> PathBuf {
        self.folder.path().join("main").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// `text` is the draft's, perhaps with other attributes.
    fn rustc(&self, draft: &Draft, text: &str) -> Result<Command> {
        let (judge, folder) = (self.request.source.judge, self.folder.path());
        self.request.compiler.ensure_it_suits(judge)?;
        let program = self.driver.as_ref().map_or(text.to_owned(), |driver| driver.around(text));
        let file = folder.join("main.rs");
        crate::base::files::replace(&file, |file| Ok(file.write_all(program.as_bytes())?))?;
        let mut rustc = self.request.compiler.command(&file, judge, &self.libraries(draft)?);
        rustc.args(["--edition", judge.edition, "--out-dir"]).arg(folder);
        rustc
            .args(judge.shared_flags())
            .arg(format!("--remap-path-prefix={}=bundle", folder.display()));
        Ok(rustc)
    }

    /// The crate that a span of the compiled program lies in, and its text.
    fn locate<'d>(&self, span: &DiagnosticSpan, draft: &'d Draft) -> Option<(usize, &'d str)> {
        let before = self.driver.as_ref().map_or(0, |_| leetcode::opening().len());
        let [start, end] =
            [span.byte_start, span.byte_end].map(|at| (at as usize).checked_sub(before));
        let owner = draft.owner_at(start?).filter(|_| span.file_name.ends_with("main.rs"))?;
        Some((owner, draft.text.get(start?..end?)?))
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
            let rest = header.split_once("trait ").map_or(header, |(_, rest)| rest);
            rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()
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

    fn suspects(&self, said: &Said, draft: &Draft) -> Vec<Suspect> {
        let spans = said.errors().flat_map(|error| error.spans).filter(|span| span.is_primary);
        let owners: BTreeSet<usize> =
            spans.filter_map(|span| Some(self.locate(&span, draft)?.0)).collect();
        let (judge, mut suspects) = (self.request.source.judge, Vec::new());
        for own in owners.into_iter().map(|owner| &self.crates[owner]) {
            suspects.extend(own.is_library().then(|| Suspect::Inlined { name: own.name.clone() }));
            suspects.extend(own.other_edition(judge));
        }
        suspects
    }

    fn run(&self, verification: &Verification, draft: &Draft) -> Result<Checked> {
        let source = self.request.source;
        let program = Program::at(self.executable()).with_variables(&source.variables);
        let (mut failed, mut unchecked, mut most_stderr) = (Vec::new(), 0, (0, String::new()));
        run::run_in_order(
            &program,
            verification.rules,
            verification.cases,
            verification.jobs,
            |case, judgement| {
                let stderr = judgement.outcome.as_ref().map_or(0, |outcome| outcome.stderr.total());
                if stderr > most_stderr.0 {
                    most_stderr = (stderr, case.name.clone());
                }
                unchecked += usize::from(judgement.verdict == Verdict::Unchecked);
                failed
                    .extend((!judgement.verdict.passes()).then(|| (case.name.clone(), judgement)));
                Ok(())
            },
        )?;
        let total = verification.cases.len();
        if failed.is_empty() {
            return Ok(Checked::Ran { passed: total - unchecked, unchecked, most_stderr });
        }
        let kept = draft.parts.iter().map(|part| &self.crates[part.owner]);
        let doubtful =
            kept.filter(|own| own.origin != Origin::ThirdParty && !own.unfixed.is_empty());
        let suspects = doubtful.filter_map(|own| own.other_edition(source.judge)).collect();
        Err(Failure::FailsCases { failed, total, suspects })
    }
}
