//! What a program is held to.

use super::Answer;
use crate::base::limits::Limits;
use crate::judging::cases::Case;
use crate::judging::check::{Checker, CheckerFiles, Protocol, Ruling};
use crate::process::{NamedFiles, Outcome, Program};
use anyhow::Result;
use std::borrow::Cow;

#[derive(Clone)]
pub struct Rules {
    pub limits: Limits,
    pub checker: Checker,
    /// Decides in place of `checker`.
    pub checker_program: Option<Program>,
    /// Did a flag or the manifest choose the checker, rather than the judge?
    pub checker_is_named: bool,
    /// The problem needs an interactor, whether or not it has one.
    pub interactive: bool,
    pub interactor: Option<Program>,
    pub protocol: Protocol,
    /// Those that the solution reads and writes, in place of stdin and stdout.
    pub files: NamedFiles,
    /// The judge's own, in bytes, where it is known.
    pub output_limit: Option<u64>,
    /// The judge shows what a solution prints, which here goes to stderr.
    pub shows_prints: bool,
    /// A testlib checker's points are out of 1.
    pub points_are_shares: bool,
    /// The words beside floating-point numbers match in any letter case.
    pub ignores_case: bool,
    pub flagged: Flagged,
}

/// What the user has set for this one run, which outranks even a case's own settings.
#[derive(Clone, Copy, Default)]
pub struct Flagged {
    pub time_limit: bool,
    pub memory_limit: bool,
    pub checker: bool,
}

impl Rules {
    /// What tells right from wrong, in a word.
    pub fn decider(&self) -> String {
        match &self.checker_program {
            _ if self.interactive => "interactive".to_owned(),
            Some(program) => program.to_string(),
            None => self.checker.to_string(),
        }
    }

    /// These rules, under the limits and the rule that `case` has for itself.
    pub fn for_case(&self, case: &Case) -> Cow<'_, Self> {
        let (own, flagged, mut rules) = (&case.settings, self.flagged, Cow::Borrowed(self));
        if let Some(time) = own.time_limit.filter(|_| !flagged.time_limit) {
            rules.to_mut().limits.time = time;
        }
        if let Some(memory) = own.memory_limit.filter(|_| !flagged.memory_limit) {
            rules.to_mut().limits.memory = memory;
        }
        if !flagged.checker && (own.checker.is_some() || own.checker_program.is_some()) {
            let rules = rules.to_mut();
            rules.checker_is_named = true;
            rules.checker_program = own.checker_program.clone();
            match &own.checker {
                Some(checker) if self.ignores_case => {
                    rules.checker = checker.clone().ignoring_case()
                }
                Some(checker) => rules.checker = checker.clone(),
                None => rules.protocol = Protocol::Testlib,
            }
        }
        rules
    }

    /// An interactor or a checker program may need no answer.
    pub fn answer_of<'a>(&self, case: &'a Case) -> Result<Answer<'a>> {
        if case.lacks_answer() && (self.interactive || self.checker_program.is_some()) {
            return Ok(Answer::Absent);
        }
        Ok(case.expected()?.into())
    }

    pub(super) fn ruling(&self, outcome: &Outcome, files: &CheckerFiles) -> Ruling {
        self.protocol.ruling(outcome, files, self.points_are_shares)
    }
}
