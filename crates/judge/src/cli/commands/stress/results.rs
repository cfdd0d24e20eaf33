//! Shows and saves what a stress test has found.

use super::programs::OverflowBuilds;
use crate::base::interrupt;
use crate::base::text::{counted, flag, printable, printable_lines, shell_word, short_path};
use crate::cli::commands::Status;
use crate::cli::report::{self, BAD, FAINT, GOOD, STRONG};
use crate::judging::cases::{self, Case};
use crate::judging::run::{Judgement, Verdict};
use crate::process::Launcher;
use crate::tools::explain::overflow::Overflow;
use crate::tools::stress::{Notes, Sample, Schedule, Stress};
use anyhow::{Result, bail};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 200;
/// How the names of saved cases start.
const FAILING: &str = "stress";
const SLOWEST: &str = "slowest";

/// Where cases are saved.
#[derive(Clone)]
pub struct Shelf {
    /// As [`cases::save`] takes it.
    pub home: PathBuf,
    pub folder: PathBuf,
    /// The command that tests them, but for `--case`.
    pub replay: String,
}

impl Shelf {
    /// Returns the lines that say where it went.
    fn save(&self, prefix: &str, input: &[u8], answer: Option<&[u8]>) -> Result<(String, String)> {
        let name = cases::save(&self.home, &self.folder, prefix, input, answer)?.name;
        let file = shell_word(short_path(&self.folder.join(format!("{name}.in"))));
        let lines = format!("{FAINT}saved as:{FAINT:#} {file}\n{}", self.replay_line(&name));
        Ok((name, lines))
    }

    fn replay_line(&self, case: &str) -> String {
        format!("{FAINT}replay:{FAINT:#}   {}{}", self.replay, flag("case", case))
    }
}

pub struct Results<'a> {
    stress: &'a Stress,
    plan: &'a Schedule,
    shelf: Shelf,
    /// What to say of a counterexample from an earlier run that still fails.
    still_failing: Option<String>,
    /// The time of the slowest input from earlier runs.
    time_to_beat: Option<Duration>,
}

fn is_numbered(case: &Case, prefix: &str) -> bool {
    case.name.strip_prefix(prefix).is_some_and(|number| number.parse::<u64>().is_ok())
}

impl<'a> Results<'a> {
    /// Judges the cases that earlier runs have saved.
    pub fn new(stress: &'a Stress, plan: &'a Schedule, shelf: Shelf) -> Result<Self> {
        let mut results = Self { stress, plan, shelf, still_failing: None, time_to_beat: None };
        for case in cases::find(&results.shelf.folder)? {
            let is_slowest = stress.naive.is_none() && is_numbered(&case, SLOWEST);
            if !is_slowest && !is_numbered(&case, FAILING) {
                continue;
            }
            let (Ok(input), Ok(answer)) = (case.input(), stress.rules.answer_of(&case)) else {
                continue;
            };
            let program = &stress.solution;
            let Judgement { verdict, outcome, .. } =
                stress.rules.judge(&mut Launcher::new()?, program, input, answer)?;
            if !verdict.passes() && verdict != Verdict::Unjudged {
                let (name, code) = (printable(&case.name), verdict.code());
                let replay = results.shelf.replay_line(&case.name);
                results.still_failing = Some(format!(
                    "the saved case {name} still gets {BAD}{code}{BAD:#}, so nothing new is saved\n{replay}"
                ));
                break;
            }
            let time = outcome.filter(|_| is_slowest).map(|outcome| outcome.time());
            results.time_to_beat = results.time_to_beat.max(time);
        }
        Ok(results)
    }

    fn origin(&self, sample: &Sample) -> String {
        let cut = sample.cut.map(|(kept, of)| format!(", cut down to {kept} of its {of} cases"));
        let call = self.stress.generator_call(sample.recipe);
        format!("{FAINT}made by:{FAINT:#}  {call}{}", cut.unwrap_or_default())
    }

    /// What Ctrl-C does while `failure` is the smallest.
    pub fn rescue(&self, failure: &Sample) -> impl FnOnce() + Send + 'static {
        let (input, answer) = (failure.input.clone(), failure.answer.clone());
        let (shelf, still_failing) = (self.shelf.clone(), self.still_failing.clone());
        let (seed, code) = (self.plan.first_seed, failure.judgement.verdict.code());
        let origin = self.origin(failure);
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

    /// `overflows` are the solution's and the naive program's on the failing input.
    pub fn failed(
        &self,
        round: u64,
        mut failure: Sample,
        overflows: [Option<Overflow>; 2],
    ) -> Result<Status> {
        let [own, naive] = overflows;
        let answer_matters = failure.judgement.verdict == Verdict::WrongAnswer;
        if let (None, Some(naive), true) = (&own, &naive, answer_matters) {
            interrupt::set_last_words(None);
            let call = self.stress.generator_call(failure.recipe);
            bail!(
                "the naive program's answer cannot be trusted on the input from `{call}`, so \
                 nothing is saved\n{naive}\n{}",
                naive.advice()
            );
        }
        let remarks = &mut failure.judgement.remarks;
        remarks.extend(own.map(|own| format!("{own}\n{}", own.advice())));
        remarks.extend(naive.map(|naive| format!("the naive program has an {naive}")));

        // Shown even if it cannot be saved.
        let place = match &self.still_failing {
            Some(lines) => Ok((String::new(), lines.clone())),
            None => self.shelf.save(FAILING, &failure.input, failure.answer.as_deref()),
        };
        interrupt::set_last_words(None);
        let (mut out, seed) = (report::stdout(), self.plan.first_seed);
        writeln!(
            out,
            "{BAD}round {round} failed{BAD:#} (--seed {seed}); the smallest failing input found:"
        )?;
        write!(out, "{}", report::indent(&excerpt(&failure.input)))?;
        let name = place.as_ref().map_or("", |(name, _)| name);
        writeln!(out, "{}", report::row(name, 0, &failure.judgement))?;
        write!(out, "{}", report::indent(&report::explain(&failure.judgement)))?;
        writeln!(out, "{}", self.origin(&failure))?;
        writeln!(out, "{}", place?.1)?;
        Ok(Status::Failed)
    }

    pub fn none_failed(
        &self,
        notes: Notes,
        builds: &OverflowBuilds,
        took: Duration,
    ) -> Result<Status> {
        let Schedule { first_seed, rounds, largest_size } = self.plan;
        let played = counted(*rounds as usize, "round");
        let result = match &self.stress.naive {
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

        if let Some((recipe, input)) = notes.overflowing {
            let [own, naive] = builds.overflows(&self.stress.rules, &input)?;
            let call = self.stress.generator_call(recipe);
            writeln!(
                out,
                "{STRONG}but the solution overflows{STRONG:#} on the input from `{call}`:"
            )?;
            let naive = naive.map(|naive| {
                format!(
                    "the two may agree on a wrong answer, since the naive program has an {naive}"
                )
            });
            let own = own.map(|own| format!("{own}\n{}", own.advice()));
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
        Ok(writeln!(
            report::stdout(),
            "the slowest input:\n{row}\n{}\n{lines}",
            self.origin(slowest)
        )?)
    }
}

/// The start of an input.
fn excerpt(input: &[u8]) -> String {
    let input = String::from_utf8_lossy(input);
    let clip = |line: &str| match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((cut, _)) => printable(&line[..cut]) + "…\n",
        None => printable(line) + "\n",
    };
    let more = if input.lines().nth(SHOWN_LINES).is_some() { "…" } else { "" };
    input.lines().take(SHOWN_LINES).map(clip).collect::<String>() + more
}
