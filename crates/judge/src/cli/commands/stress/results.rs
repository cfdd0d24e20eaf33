//! Shows and saves what a stress test has found.

use super::shelf::Shelf;
use super::suspects::{Suspects, overflow};
use crate::base::interrupt;
use crate::base::text::{counted, printable, printable_lines};
use crate::cli::commands::Status;
use crate::cli::report::{self, BAD, FAINT, GOOD, STRONG};
use crate::judging::cases::{self, Case};
use crate::judging::run::Verdict;
use crate::process::Launcher;
use crate::tools::stress::{Cut, InputOrigin, Notes, Sample, Schedule, Stress};
use anyhow::{Result, bail};
use std::io::Write;
use std::time::Duration;

/// How the names of saved cases start.
const FAILING: &str = "stress";
const SLOWEST: &str = "slowest";

pub struct Results<'a> {
    stress: &'a Stress,
    suspects: &'a Suspects,
    shelf: &'a Shelf,
    /// What to say of a counterexample from an earlier run that still fails.
    still_failing: Option<String>,
    /// The time of the slowest input from earlier runs.
    time_to_beat: Option<Duration>,
}

fn is_numbered(case: &Case, prefix: &str) -> bool {
    case.name.strip_prefix(prefix).is_some_and(|number| number.parse::<u64>().is_ok())
}

impl<'a> Results<'a> {
    pub fn new(stress: &'a Stress, suspects: &'a Suspects, shelf: &'a Shelf) -> Self {
        Self { stress, suspects, shelf, still_failing: None, time_to_beat: None }
    }

    /// Judges the cases that earlier runs have saved.
    pub fn recall(&mut self) -> Result<()> {
        let stress = self.stress;
        for case in cases::find(&self.shelf.folder)? {
            let is_slowest = stress.naive.is_none() && is_numbered(&case, SLOWEST);
            if !is_slowest && !is_numbered(&case, FAILING) {
                continue;
            }
            let (Ok(input), Ok(answer)) = (case.input(), stress.rules.answer_of(&case)) else {
                continue;
            };
            let (rules, launcher) = (stress.rules.for_case(&case), &mut Launcher::new()?);
            let judgement = rules.judge(launcher, &stress.solution, input, answer)?;
            let verdict = judgement.verdict;
            if !verdict.passes() && verdict != Verdict::Unjudged {
                let (name, code) = (printable(&case.name), verdict.code());
                let replay = self.shelf.replay_line(&case.name);
                self.still_failing = Some(format!(
                    "the saved case {name} still gets {BAD}{code}{BAD:#}, so nothing new is saved\n{replay}"
                ));
                break;
            }
            self.time_to_beat = self.time_to_beat.max(is_slowest.then(|| judgement.time()));
        }
        Ok(())
    }

    /// What Ctrl-C does while `failure` is the smallest.
    pub fn rescue(&self, seed: u64, failure: &Sample) -> impl FnOnce() + Send + 'static {
        let (input, answer) = (failure.input.clone(), failure.answer.clone());
        let (shelf, still_failing) = (self.shelf.clone(), self.still_failing.clone());
        let code = failure.judgement.verdict.code();
        let origin = origin(failure);
        move || {
            let saved = || shelf.save(FAILING, &input, answer.as_deref()).map(|(_, lines)| lines);
            let place = still_failing.map_or_else(saved, Ok);
            let _ = writeln!(
                report::stdout(),
                "\ninterrupted (--seed {seed}); the smallest failing input so far gets {BAD}{code}{BAD:#}\n{origin}"
            );
            match place {
                Ok(lines) => drop(writeln!(report::stdout(), "{lines}")),
                Err(error) => report::error(&error),
            }
        }
    }

    /// Shows `failure` under `heading`, and saves it unless it is a stored case as it was.
    /// Returns the name of that case, if it has one.
    pub fn failed(&self, heading: &str, failure: &mut Sample) -> Result<Option<String>> {
        if let Some(naive) = overflow(&self.suspects.naive, &self.stress.rules, &failure.input)? {
            let own = overflow(&self.suspects.solution, &self.stress.rules, &failure.input)?;
            if own.is_none() && failure.judgement.verdict == Verdict::WrongAnswer {
                interrupt::set_last_words(None);
                bail!(
                    "the naive program's answer cannot be trusted on {}, so nothing is saved\n{naive}",
                    failure.origin
                );
            }
            failure
                .judgement
                .remarks
                .push(format!("the naive program has an {}", naive.evidence()));
        }

        // Shown even if it cannot be saved.
        let place = match (&self.still_failing, &failure.origin, failure.cut) {
            (Some(lines), ..) => Ok((String::new(), lines.clone())),
            (None, InputOrigin::Case(name), None | Some(Cut::OutOfTime)) => {
                Ok((name.clone(), self.shelf.replay_line(name)))
            }
            _ => self.shelf.save(FAILING, &failure.input, failure.answer.as_deref()),
        };
        interrupt::set_last_words(None);
        let mut out = report::stdout();
        writeln!(out, "{heading}")?;
        write!(out, "{}", report::indent(&report::excerpt(&failure.input)))?;
        let name = place.as_ref().map_or("", |(name, _)| name);
        writeln!(out, "{}", report::row(name, 0, &failure.judgement))?;
        write!(out, "{}", report::indent(&report::explain(&failure.judgement)))?;
        writeln!(out, "{}", origin(failure))?;
        let (name, lines) = place?;
        writeln!(out, "{lines}")?;
        Ok(Some(name).filter(|name| !name.is_empty()))
    }

    pub fn none_failed(&self, schedule: &Schedule, notes: Notes, took: Duration) -> Result<Status> {
        let Schedule { first_seed, rounds, largest_size, .. } = schedule;
        let played = counted(*rounds as usize, "round");
        let result = match &self.stress.naive {
            Some(_) if notes.doubtful.is_some() => format!("no certain difference in {played}"),
            Some(_) => format!("no difference in {played}"),
            None => format!("no failure in {played} up to size {largest_size}"),
        };
        let (mut out, seconds) = (report::stdout(), took.as_secs_f64());
        writeln!(out, "{GOOD}{result}{GOOD:#} (--seed {first_seed}, {seconds:.1} s)")?;
        if *rounds > 1 && !notes.varied {
            report::say(
                "warning: every round had the same input; the generator should use its two \
                 arguments, a seed and a size",
            );
        }

        if let Some(Sample { origin, judgement, .. }) = &notes.doubtful {
            writeln!(out, "{STRONG}but the outputs differ{STRONG:#} on {origin}:")?;
            write!(out, "{}", report::indent(&report::explain(judgement)))?;
        }
        if let Some((_, origin, input)) = notes.overflowing {
            writeln!(out, "{STRONG}but the solution overflows{STRONG:#} on {origin}:")?;
            let own = overflow(&self.suspects.solution, &self.stress.rules, &input)?;
            let own = own.map(|own| own.to_string());
            let naive = overflow(&self.suspects.naive, &self.stress.rules, &input)?.map(|naive| {
                let naive = naive.evidence();
                format!(
                    "the two may agree on a wrong answer, since the naive program has an {naive}"
                )
            });
            for remark in own.into_iter().chain(naive) {
                write!(out, "{}", report::indent(&printable_lines(&remark)))?;
            }
        }
        if let Some(lines) = &self.still_failing {
            writeln!(out, "{lines}")?;
            return Ok(Status::Failed);
        }
        if let Some(slowest) = notes.slowest {
            self.keep_slowest(&slowest)?;
        }
        Ok(Status::Passed)
    }

    fn keep_slowest(&self, slowest: &Sample) -> Result<()> {
        // The margin keeps mere noise from piling up cases.
        let is_record = self
            .time_to_beat
            .is_none_or(|time| slowest.time() > time * 5 / 4 + Duration::from_millis(10));
        let (name, lines) = match is_record {
            true => self.shelf.save(SLOWEST, &slowest.input, None)?,
            false => {
                (String::new(), "a saved case is as slow, so this one is not saved".to_owned())
            }
        };
        let row = report::row(&name, 0, &slowest.judgement);
        Ok(writeln!(report::stdout(), "the slowest input:\n{row}\n{}\n{lines}", origin(slowest))?)
    }
}

fn origin(sample: &Sample) -> String {
    let cut = match sample.cut {
        Some(Cut::Kept(kept, of)) => format!(", cut down to {kept} of its {of} cases"),
        Some(Cut::OutOfTime) => ", not cut down, since that took too long".to_owned(),
        None => String::new(),
    };
    match &sample.origin {
        InputOrigin::Generator(call, _) => format!("{FAINT}made by:{FAINT:#}  {call}{cut}"),
        InputOrigin::Case(name) => format!("{FAINT}from:{FAINT:#}     {}{cut}", printable(name)),
    }
}
