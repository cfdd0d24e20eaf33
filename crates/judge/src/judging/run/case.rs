//! One case, from its files to its verdict.

use super::output::{self, Output};
use super::{Judgement, Quote, Rules, Verdict, breach, handover};
use crate::base::files::Scratch;
use crate::judging::cases;
use crate::judging::check::{CheckerFiles, Finding, Ruling};
use crate::process::{End, Launcher, Program};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// How many lines of an output or an answer are quoted.
const QUOTED_LINES: usize = 10;

/// What an output is held against.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    File(&'a Path),
    /// Nothing: the run counts for its time, memory and crashes.
    Unchecked,
    /// A checker program or an interactor decides without one.
    Absent,
}

impl<'a> Answer<'a> {
    pub(super) fn path(self) -> Option<&'a Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Unchecked | Self::Absent => None,
        }
    }
}

impl<'a> From<&'a Path> for Answer<'a> {
    fn from(path: &'a Path) -> Self {
        Self::File(path)
    }
}

impl<'a> From<&'a PathBuf> for Answer<'a> {
    fn from(path: &'a PathBuf) -> Self {
        Self::File(path)
    }
}

impl<'a> From<Option<&'a Path>> for Answer<'a> {
    fn from(path: Option<&'a Path>) -> Self {
        path.map_or(Self::Unchecked, Self::File)
    }
}

/// What is done with the output while the program runs.
enum Received<'a> {
    Ignored,
    Compared(Option<Box<Finding>>),
    /// For this checker program, in this folder.
    Saved(&'a Program, Scratch),
}

impl Rules {
    /// An error means that the program could not be started at all, or was halted.
    pub fn judge<'a>(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        answer: impl Into<Answer<'a>>,
    ) -> Result<Judgement> {
        let answer = answer.into();
        let mut judgement = match self.interactive {
            true => self.judge_dialogue(launcher, program, input, answer)?,
            false => self.judge_output(launcher, program, input, answer)?,
        };
        for (role, path) in [("input", Some(input)), ("answer", answer.path())] {
            if !judgement.verdict.passes() && path.is_some_and(is_utf16) {
                let remark = format!("the {role} is UTF-16: save it as UTF-8");
                let outcome = judgement.outcome;
                judgement =
                    Judgement { outcome, ..Judgement::without_a_run(Verdict::Unjudged, remark) };
            }
        }
        Ok(Judgement { shows_prints: self.shows_prints, ..judgement })
    }

    fn judge_output(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        answer: Answer,
    ) -> Result<Judgement> {
        let expected = answer.path().map(cases::open).transpose();
        let (stdin, expected) = match (cases::open_as_file(input), expected) {
            (Ok(stdin), Ok(expected)) => (stdin, expected),
            (Err(error), _) | (_, Err(error)) => return Judgement::of_error(error),
        };
        let mut files = self.files.clone();
        if files.output.is_some() {
            files.output_limit = Some(output::limit_beside(self.output_limit, answer.path()));
        }
        let program = program.clone().with_files(files);
        let (outcome, (received, (tail, overflow))) =
            launcher.run(&program, stdin, &self.limits, |source| {
                let mut output = Output::new(source, self.output_limit, answer.path());
                (self.receive(&mut output, answer, expected), output.finish())
            })?;

        let mut judgement = match (breach(&self.limits, &outcome, overflow), received) {
            (Some((verdict, remark)), _) => Judgement::without_a_run(verdict, remark),
            (None, Ok(Received::Ignored)) => Judgement::new(Verdict::Unchecked),
            (None, Ok(Received::Compared(finding))) => of_finding(finding.map(|finding| *finding)),
            (None, Ok(Received::Saved(checker, folder))) => {
                handover::prepare(input, answer.path(), folder.path())
                    .and_then(|files| self.ask_checker(launcher, checker, &files))
                    .or_else(Judgement::of_error)?
            }
            (None, Err(error)) => Judgement::of_error(error)?,
        };
        if judgement.verdict == Verdict::RuntimeError {
            let stream = if self.files.output.is_some() { "output" } else { "stdout" };
            judgement.quotes = Quote::last_lines([(stream, &tail)], QUOTED_LINES);
        }
        Ok(Judgement { outcome: Some(outcome), ..judgement })
    }

    fn receive(
        &self,
        output: &mut Output,
        answer: Answer,
        expected: Option<impl Read>,
    ) -> Result<Received<'_>> {
        Ok(match (&self.checker_program, answer, expected) {
            (_, Answer::Unchecked, _) => Received::Ignored,
            (Some(checker), ..) => {
                let folder = Scratch::new()?;
                io::copy(output, &mut File::create(folder.path().join("output"))?)?;
                Received::Saved(checker, folder)
            }
            (None, _, Some(expected)) => {
                Received::Compared(self.checker.examine(output, expected)?.map(Box::new))
            }
            (_, _, None) => Received::Ignored,
        })
    }

    pub(super) fn ask_checker(
        &self,
        launcher: &mut Launcher,
        checker: &Program,
        files: &CheckerFiles,
    ) -> Result<Judgement> {
        let (call, stdin) = self.protocol.call_checker(checker, files)?;
        let (outcome, stdout) = launcher.run_helper(&call, stdin)?;
        let (stdout, message) =
            (String::from_utf8_lossy(&stdout), self.protocol.message(&outcome, files));
        let said = format!("{}\n{message}", stdout.trim());
        let ruling = self.ruling(&outcome, files);
        let mut judgement = of_ruling("checker", &ruling, said.trim(), &outcome.end);
        if judgement.verdict == Verdict::WrongAnswer {
            judgement.quotes = Quote::first_lines("output", &files.output, QUOTED_LINES);
            if files.has_answer {
                judgement.quotes.extend(Quote::first_lines("answer", &files.answer, QUOTED_LINES));
            }
        }
        if !judgement.verdict.passes() && !files.has_answer {
            let remark = "the case has no answer file, so the checker was given an empty one";
            judgement.remarks.push(remark.to_owned());
        }
        Ok(judgement)
    }
}

fn is_utf16(path: &Path) -> bool {
    let start = cases::open(path).ok().and_then(|mut file| cases::first_bytes(&mut file).ok());
    matches!(start.as_deref(), Some([0xff, 0xfe, ..] | [0xfe, 0xff, ..]))
}

pub(super) fn of_finding(finding: Option<Finding>) -> Judgement {
    let Some((difference, hint)) = finding else { return Judgement::new(Verdict::Accepted) };
    let (verdict, remark) = match &difference.doubt {
        Some(doubt) => (Verdict::Unchecked, Some(doubt.clone())),
        None => (Verdict::WrongAnswer, hint.map(|hint| format!("hint: {hint}"))),
    };
    Judgement {
        difference: Some(Box::new(difference)),
        remarks: Vec::from_iter(remark),
        ..Judgement::new(verdict)
    }
}

/// `role` is "checker" or "interactor", and `said` its message.
pub(super) fn of_ruling(role: &str, ruling: &Ruling, said: &str, end: &End) -> Judgement {
    let comment = if said.is_empty() { end.to_string() } else { said.to_owned() };
    let (verdict, remark) = match ruling {
        Ruling::Accepted => return Judgement::new(Verdict::Accepted),
        Ruling::Rejected => (Verdict::WrongAnswer, format!("{role}: {comment}")),
        Ruling::Partial => {
            (Verdict::WrongAnswer, format!("{role}: {comment}\na partial score is not a pass"))
        }
        Ruling::Open(why) => (Verdict::Unjudged, format!("the {role} {why}\n{said}")),
        Ruling::Broken(how) => {
            (Verdict::Unjudged, format!("the {role} itself failed, {how}\n{said}"))
        }
    };
    Judgement::without_a_run(verdict, remark)
}
