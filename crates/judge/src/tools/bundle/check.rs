//! Compiles a draft alone, as its judge would, and runs it on the problem's cases.

use super::compiler::{SHOWN_ERRORS, Said};
use super::crates::Origin;
use super::drafter::Drafter;
use super::error::{BundleError, Result};
use super::layout::Draft;
use super::request::{Request, Verification};
use crate::judging::run::{self, Verdict};
use crate::process::Program;
use crate::project::build;
use crate::project::cargo_json::diagnostic::Diagnostic;
use std::collections::BTreeSet;

/// How far a file was checked.
#[derive(Debug, PartialEq)]
pub enum BundleCheck {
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

pub fn check(drafter: &Drafter, draft: &Draft) -> Result<BundleCheck> {
    let Request { source, compiler, verification: Some(verification), on_progress } =
        drafter.build.request
    else {
        return Ok(BundleCheck::Skipped);
    };
    on_progress("compiling the bundle");
    let said = Said::by(drafter.rustc(draft)?.args(source.judge.optimisation_flags()))?;
    if !said.succeeded {
        let errors: Vec<Diagnostic> = said.errors().take(SHOWN_ERRORS).collect();
        let spans = said.errors().flat_map(|error| error.spans).filter(|span| span.is_primary);
        let owners: BTreeSet<usize> =
            spans.filter_map(|span| Some(drafter.locate(&span, draft)?.0)).collect();
        let (mut suspects, mut has_inlined) = (Vec::new(), false);
        for own in owners.into_iter().map(|owner| &drafter.crates[owner]) {
            if own.is_library() {
                suspects.push(format!("The errors are in the inlined crate `{}`.", own.name));
                has_inlined = true;
            }
            suspects.extend(own.other_edition(source.judge));
        }
        // What an inlined crate lacks is not for the user to add.
        let advice = if has_inlined { Vec::new() } else { build::advice(source, &errors) };
        let errors = errors.into_iter().filter_map(|error| error.rendered);
        let errors = errors.chain(advice.into_iter().map(|line| line + "\n"));
        let errors = Some(errors.collect::<String>()).filter(|errors| !errors.is_empty());
        return Err(BundleError::DoesNotCompile {
            toolchain: compiler.describe(source.judge),
            suspects,
            errors: errors.unwrap_or(said.stderr),
        });
    }
    if verification.cases.is_empty() {
        return Ok(BundleCheck::NoCases);
    }
    if verification.rules.interactive && verification.rules.interactor.is_none() {
        return Ok(BundleCheck::NoInteractor);
    }
    on_progress("running the bundle on its cases");
    run(drafter, verification, draft)
}

fn run(drafter: &Drafter, verification: &Verification, draft: &Draft) -> Result<BundleCheck> {
    let source = drafter.build.request.source;
    let program = Program::at(drafter.executable()).with_variables(&source.variables);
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
            failed.extend((!judgement.verdict.passes()).then(|| (case.name.clone(), judgement)));
            Ok(())
        },
    )?;
    let total = verification.cases.len();
    if failed.is_empty() {
        return Ok(BundleCheck::Ran { passed: total - unchecked, unchecked, most_stderr });
    }
    let kept = draft.parts.iter().map(|part| &drafter.crates[part.owner]);
    let doubtful = kept.filter(|own| own.origin != Origin::ThirdParty && !own.unfixed.is_empty());
    let suspects = doubtful.filter_map(|own| own.other_edition(source.judge)).collect();
    Err(BundleError::FailsCases { failed, total, suspects })
}
