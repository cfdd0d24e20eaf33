//! `judge stress`

mod args;
mod programs;
mod results;
mod shelf;
mod suspects;

pub use args::StressArgs;

use super::Status;
use crate::base::interrupt;
use crate::base::text::{self, printable, printable_lines};
use crate::cli::report::{self, BAD, FAINT, GOOD, STRONG};
use crate::judging::cases::Case;
use crate::process::Launcher;
use crate::tools::stress::{Cut, Event, Sample, Schedule, Search, Stress};
use anyhow::{Result, bail};
use programs::Prepared;
use results::Results;
use std::io::Write;
use std::path::Path;
use std::time::Instant;

pub fn run(args: &StressArgs) -> Result<Status> {
    let mut prepared = match programs::prepare(args)? {
        Ok(prepared) => prepared,
        Err(error) => return Ok(super::not_compiled(&error)),
    };
    let stored = args.case.as_deref().map(|name| stored_case(name, &prepared)).transpose()?;
    let rules = prepared.stress.rules.clone();
    if let Some(case) = &stored {
        prepared.stress.rules = rules.for_case(case).into_owned();
    }
    let Prepared { stress, suspects, shelf, generator, .. } = &prepared;
    let mut results = Results::new(stress, suspects, shelf);
    let schedule = generator.clone().map(|generator| args.schedule(generator));
    let ending = match (&stored, &schedule) {
        (Some(case), _) => shrink_stored(case, stress)?,
        (None, Some(schedule)) => search(args, &prepared, schedule, &mut results)?,
        (None, None) => bail!("name a generator with --gen, or a case with --case"),
    };
    let (heading, mut failure) = match ending {
        Ok(found) => found,
        Err(status) => return Ok(status),
    };
    let case = results.failed(&heading, &mut failure)?;
    if args.no_explain {
        return Ok(Status::Failed);
    }
    let mut out = report::stdout();
    let settings = stored.map(|case| case.settings).unwrap_or_default();
    let cause = suspects.cause(
        stress,
        (&rules, &settings),
        &failure,
        &prepared.cases,
        schedule.as_ref(),
    )?;
    if let Some(cause) = cause {
        let cause = report::indent(&printable_lines(&cause.to_string()));
        write!(out, "{STRONG}why it fails:{STRONG:#}\n{cause}")?;
    } else if let Some(case) = case.filter(|_| suspects.can_trace(&stress.rules)) {
        writeln!(
            out,
            "{FAINT}see the search:{FAINT:#} {}{}",
            shelf.trace,
            text::flag("case", case)
        )?;
    }
    Ok(Status::Failed)
}

/// A failure with the heading to show it under, or else the command's status.
type Ending = Result<(String, Sample), Status>;

fn stored_case(name: &str, prepared: &Prepared) -> Result<Case> {
    let cases = prepared.cases.find()?;
    let case = cases.iter().find(|case| case.name == name).cloned();
    case.ok_or_else(|| text::unknown("case", name, cases.iter().map(|it| &*it.name)))
}

fn shrink_stored(case: &Case, stress: &Stress) -> Result<Ending> {
    let (whole, name) = (stress.sample_of(case)?, printable(&case.name));
    if whole.judgement.verdict.passes() {
        writeln!(report::stdout(), "{GOOD}{name} passes{GOOD:#}, so there is nothing to shrink")?;
        return Ok(Err(Status::Passed));
    }
    let failure = stress.cut_down(whole)?;
    let outcome = match (failure.cut, &stress.naive) {
        (Some(Cut::Kept(..)), _) => "the smallest failing part found:",
        (Some(Cut::OutOfTime), _) => "no smaller failing part was found in time:",
        (None, Some(_)) => "it cannot be cut, as a count and that many tests could be:",
        (None, None) => {
            "no test with a certain answer can be cut from it; a naive program may help:"
        }
    };
    Ok(Ok((format!("{BAD}{name} fails{BAD:#}; {outcome}"), failure)))
}

fn search(
    args: &StressArgs,
    prepared: &Prepared,
    schedule: &Schedule,
    results: &mut Results,
) -> Result<Ending> {
    let Prepared { stress, suspects, .. } = prepared;
    let (seed, start) = (schedule.first_seed, Instant::now());
    let bar = report::progress_bar(schedule.rounds, "{bar:30} {pos}/{len} rounds, {elapsed} {msg}");
    results.recall()?;
    let on_event = |event: Event| match event {
        Event::Round => bar.inc(1),
        Event::Smallest(sample) => {
            let (bar, rescue) = (bar.clone(), results.rescue(seed, sample));
            interrupt::set_last_words(Some(Box::new(move || {
                bar.finish_and_clear();
                rescue();
            })));
        }
    };
    let jobs = args.jobs.map_or_else(super::cores, usize::from);
    let mut search = Search::new(stress, schedule, jobs, &on_event)?;

    let overflows = |launcher: &mut Launcher, input: &Path| {
        Ok(suspects.solution.overflow(&stress.rules, launcher, input)?.is_some())
    };
    let (round, failure) = match search.find(&overflows)? {
        Ok(found) => found,
        Err(notes) => {
            bar.finish_and_clear();
            return results.none_failed(schedule, notes, start.elapsed()).map(Err);
        }
    };
    let shrinking = "{spinner} found a failure; looking for a smaller one, {pos} rounds";
    bar.set_style(indicatif::ProgressStyle::default_spinner().template(shrinking)?);
    let smallest = stress.cut_down(search.try_smaller_sizes(failure)?)?;
    on_event(Event::Smallest(&smallest));
    bar.finish_and_clear();
    let heading = format!(
        "{BAD}round {round} failed{BAD:#} (--seed {seed}); the smallest failing input found:"
    );
    Ok(Ok((heading, smallest)))
}
