//! One case, from its files to its verdict.

use super::output::{self, Output};
use super::quote::QUOTED_LINES;
use super::{Answer, Judgement, Quote, Rules, Verdict, breach, handover};
use crate::base::files::Scratch;
use crate::base::text;
use crate::judging::cases;
use crate::judging::check::Finding;
use crate::process::{Launcher, NamedFiles, Program};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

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
            (None, Ok(Received::Compared(finding))) => {
                Judgement::of_finding(finding.map(|finding| *finding))
            }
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
        if !judgement.verdict.passes() {
            let stray = launcher.stray_output().filter(|_| tail.total() == 0);
            let hint = hint_at_files(&self.files, stray, &outcome.stderr.text());
            judgement.expects_files = hint.is_some();
            judgement.remarks.extend(hint);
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
}

/// For a program that may have expected files. `stray` is one that it wrote, printing nothing.
fn hint_at_files(named: &NamedFiles, stray: Option<String>, stderr: &str) -> Option<String> {
    if let (Some(name), None) = (stray, &named.output) {
        let (file, flag) = (text::printable(&name), text::flag("output-file", &name));
        return Some(format!(
            "hint: it printed nothing and wrote {file}. To judge that, add{flag}"
        ));
    }
    let signs = ["No such file or directory", "kind: NotFound"];
    let hint = "hint: a solution runs in an empty folder. If the problem names its files, give \
                --input-file and --output-file";
    (named.input.is_none() && signs.iter().any(|sign| stderr.contains(sign)))
        .then(|| hint.to_owned())
}

fn is_utf16(path: &Path) -> bool {
    let start = cases::open(path).ok().and_then(|mut file| cases::first_bytes(&mut file).ok());
    matches!(start.as_deref(), Some([0xff, 0xfe, ..] | [0xfe, 0xff, ..]))
}
