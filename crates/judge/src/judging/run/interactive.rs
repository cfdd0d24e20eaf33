//! A case of an interactive problem.

use super::checker::of_ruling;
use super::{Answer, Judgement, Quote, Rules, Verdict, breach, handover, output};
use crate::base::files::Scratch;
use crate::judging::check::{CheckerFiles, Protocol, Ruling};
use crate::process::{Dialogue, End, Launcher, Outcome, Program, Side, Terms};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::path::Path;

/// How many lines of the dialogue are quoted.
const QUOTED_LINES: usize = 16;

const STALLED: &str = "\
the solution and the interactor are both waiting for input
hint: flush the output before each read. println! does so, but print!, a BufWriter and #[fastout] \
do not. Also read one line at a time: read_to_string waits for the end of all input, and so does \
proconio's read_value! when it is the first to read";

impl Rules {
    pub(super) fn judge_dialogue(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        answer: Answer,
    ) -> Result<Judgement> {
        let (interactor, files, _folder) = match self.prepare_interactor(input, answer) {
            Ok(prepared) => prepared,
            Err(error) => return Judgement::of_error(error),
        };
        let accepts = |outcome: &Outcome| self.ruling(outcome, &files) == Ruling::Accepted;
        let output_limit = output::limit(self.output_limit);
        let terms = Terms { limits: self.limits, output_limit, accepts: &accepts };
        let dialogue = match launcher.converse(program, &interactor, &terms)? {
            Ok(dialogue) => dialogue,
            Err(error) => return Judgement::of_error(error),
        };

        let mut judgement = self.decide(&dialogue, &files);
        if judgement.verdict == Verdict::Accepted {
            judgement = self.check_report(launcher, answer, &files).or_else(Judgement::of_error)?;
        }
        if !judgement.verdict.passes() {
            let name = |side: Side| if side == Side::Solution { "solution" } else { "interactor" };
            let turns = dialogue.transcript.iter().map(|(side, turn)| (name(*side), turn));
            judgement.quotes.splice(..0, Quote::last_lines(turns, QUOTED_LINES));
        }
        Ok(Judgement { outcome: Some(dialogue.solution), ..judgement })
    }

    /// The interactor's command line, and its files with the folder that holds them.
    fn prepare_interactor(
        &self,
        input: &Path,
        answer: Answer,
    ) -> Result<(Program, CheckerFiles, Scratch)> {
        let interactor = self.interactor.as_ref().context(
            "this problem is interactive and has no interactor: name one with --interactor, or \
             with `interactor` in its manifest",
        )?;
        ensure!(
            self.protocol == Protocol::Testlib || self.checker_program.is_none(),
            "with the protocol `kattis` the interactor is the checker too, so name no other"
        );
        ensure!(
            self.files.is_empty(),
            "an interactive solution talks through stdin and stdout, so name no input or output file"
        );
        let folder = Scratch::new()?;
        let files = handover::prepare(input, answer.path(), folder.path())?;
        Ok((self.protocol.call_interactor(interactor, &files)?, files, folder))
    }

    fn decide(&self, dialogue: &Dialogue, files: &CheckerFiles) -> Judgement {
        let interactor = &dialogue.interactor;
        let said = self.protocol.message(interactor, files);
        let ruling = self.ruling(interactor, files);
        let mut ruled = of_ruling("interactor", &ruling, &said, &interactor.end);
        let overflow = dialogue.over_output_limit.then(|| output::limit(self.output_limit));
        let fault = match dialogue.stalled {
            true => Some((Verdict::TimeLimit, STALLED.to_owned())),
            false => breach(&self.limits, &dialogue.solution, overflow),
        };
        let Some((verdict, remark)) = fault else { return ruled };

        let has_ruled = !dialogue.stalled && interactor.end != End::Abandoned;
        let prevails = match ruling {
            Ruling::Accepted => false,
            Ruling::Rejected | Ruling::Partial => dialogue.interactor_first,
            Ruling::Open(_) | Ruling::Broken(_) => true,
        };
        if has_ruled && prevails {
            if dialogue.solution.end != End::Abandoned {
                ruled.remarks.push(format!("the solution failed too: {remark}"));
            }
            return ruled;
        }
        let mut judgement = Judgement::without_a_run(verdict, remark);
        judgement.remarks.extend((!said.is_empty()).then(|| format!("interactor: {said}")));
        judgement
    }

    /// Judges the file that a testlib interactor writes, if a checker was chosen for that.
    fn check_report(
        &self,
        launcher: &mut Launcher,
        answer: Answer,
        files: &CheckerFiles,
    ) -> Result<Judgement> {
        Ok(match (&self.checker_program, answer) {
            _ if self.protocol == Protocol::Kattis || !self.checker_is_named => {
                Judgement::new(Verdict::Accepted)
            }
            (_, Answer::Unchecked) => Judgement::new(Verdict::Unchecked),
            (Some(checker), _) => self.ask_checker(launcher, checker, files)?,
            (_, Answer::Absent) if files.output.metadata()?.len() == 0 => {
                Judgement::new(Verdict::Accepted)
            }
            (_, Answer::Absent) => Judgement::without_a_run(
                Verdict::Unchecked,
                "the case has no answer to compare with the file that the interactor wrote"
                    .to_owned(),
            ),
            (None, Answer::File(_)) => {
                let finding =
                    self.checker.examine(File::open(&files.output)?, File::open(&files.answer)?);
                let mut judgement = Judgement::of_finding(finding?);
                if !judgement.verdict.passes() {
                    let remark = "the output here is the file that the interactor wrote";
                    judgement.remarks.insert(0, remark.to_owned());
                }
                judgement
            }
        })
    }
}
