//! Judges a section's cases, and examines the smallest one that fails.

use super::findings::{self, Findings};
use super::scoreboard::Scoreboard;
use super::section::Section;
use crate::base::text;
use crate::instrument::Traced;
use crate::judging::cases::{self, Case};
use crate::judging::run::{self, Judgement, Verdict};
use crate::process::{Launcher, Program};
use crate::project::build::Built;
use crate::tools::explain::{Cause, Inquiry, OverflowBuild};
use anyhow::Result;

impl Section {
    pub fn judge(&self, built: &Built, jobs: usize, board: &mut Scoreboard) -> Result<()> {
        board.start(self)?;
        let program = match built {
            Err(error) if self.is_side_practice => {
                let judgement = Judgement::without_a_run(Verdict::CompileError, error.to_string());
                return board.unsolved(self, &[(None, judgement)]);
            }
            Err(error) => return board.not_compiled(self, error),
            Ok(_) if self.cases.is_empty() => return board.no_cases(self),
            Ok(program) => program,
        };
        // Whatever may get an addition waits, and nothing is examined while a case is being timed.
        let (mut judgements, mut reported) = (Vec::new(), 0);
        run::run_in_order(program, &self.rules, &self.cases, jobs, |case, judgement| {
            let may_get_a_cause = board.is_json() && self.explains && is_failure(&judgement);
            let waits = self.is_side_practice || self.always_checks || may_get_a_cause;
            if !waits && reported == judgements.len() {
                board.case(self, program, case, &judgement, None)?;
                reported += 1;
            }
            judgements.push(judgement);
            Ok(())
        })?;
        if self.is_side_practice && judgements.iter().any(|it| !it.verdict.passes()) {
            let results: Vec<_> = self.cases.iter().map(Some).zip(judgements).collect();
            return board.unsolved(self, &results);
        }

        let examined = self.examine(program, &judgements)?;
        let findings_of = |index| examined.as_ref().filter(|it| it.0 == index).map(|it| &it.1);
        let build = OverflowBuild::of(self.source.as_ref());
        for (index, mut judgement) in judgements.into_iter().enumerate().skip(reported) {
            let case = &self.cases[index];
            if let (true, Ok(input)) = (self.always_checks, case.input()) {
                let found =
                    build.overflow(&self.rules.for_case(case), &mut Launcher::new()?, input)?;
                judgement.remarks.extend(found.map(|found| Cause::from(found).to_string()));
            }
            board.case(self, program, case, &judgement, findings_of(index))?;
        }
        examined.map_or(Ok(()), |(index, findings)| board.show(&findings.text(&self.cases[index])))
    }

    /// Looks into the smallest failing case, and gives its index.
    fn examine(
        &self,
        program: &Program,
        judgements: &[Judgement],
    ) -> Result<Option<(usize, Findings)>> {
        let failing =
            (0..judgements.len()).filter(|&at| self.explains && is_failure(&judgements[at]));
        let size = |&at: &usize| self.cases[at].input().and_then(cases::size).unwrap_or(u64::MAX);
        let Some(index) = failing.min_by_key(size) else { return Ok(None) };
        let (rules, case, judgement) = (&self.rules, &self.cases[index], &judgements[index]);
        let test = findings::failing_test(program, &rules.for_case(case), case, judgement);
        let Some(source) = &self.source else {
            return Ok(Some((index, Findings { test, cause: None, trace: None })));
        };
        // Those that --case has left out can still speak against a cure.
        let verdict = |other: &Case| {
            let at = self.cases.iter().position(|judged| judged.name == other.name);
            at.map(|at| judgements[at].verdict)
        };
        let others = &|| {
            let stored = self.folder.find()?.into_iter().filter(|other| other.name != case.name);
            Ok(stored.map(|other| (other.clone(), verdict(&other))).collect())
        };
        let cause = Inquiry { source, rules, case, judgement, others }.cause()?;
        let trace = (cause.is_none() && !rules.interactive && Traced::has_search(source))
            .then(|| self.trace.clone() + &text::flag("case", &case.name));
        Ok(Some((index, Findings { test, cause, trace })))
    }
}

/// Is it the program's own failure?
fn is_failure(judgement: &Judgement) -> bool {
    !judgement.verdict.passes() && judgement.verdict != Verdict::Unjudged
}
