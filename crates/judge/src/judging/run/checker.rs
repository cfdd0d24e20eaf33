//! Asks a checker program for the verdict.

use super::quote::QUOTED_LINES;
use super::{Judgement, Quote, Rules, Verdict};
use crate::judging::check::{CheckerFiles, Ruling};
use crate::process::{End, Launcher, Program};
use anyhow::Result;

impl Rules {
    pub(super) fn ask_checker(
        &self,
        launcher: &mut Launcher,
        checker: &Program,
        files: &CheckerFiles,
    ) -> Result<Judgement> {
        let mut judgement = self.call_checker(launcher, checker, files)?;
        if judgement.verdict == Verdict::WrongAnswer && !files.has_answer {
            // If it takes the output once that is the answer too, all it missed was the answer.
            std::fs::copy(&files.output, &files.answer)?;
            if self.call_checker(launcher, checker, files)?.verdict == Verdict::Accepted {
                let remark = "the checker needs an answer, and the case has none: add one, or an \
                              empty CASE.any to run the case unchecked";
                return Ok(Judgement::without_a_run(Verdict::Unjudged, remark.to_owned()));
            }
        }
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

    fn call_checker(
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
        Ok(of_ruling("checker", &self.ruling(&outcome, files), said.trim(), &outcome.end))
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
