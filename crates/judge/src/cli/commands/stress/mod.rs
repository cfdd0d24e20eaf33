//! `judge stress`

mod programs;
mod results;
mod shelf;
mod suspects;

use super::Status;
use super::flags::Flags;
use crate::base::interrupt;
use crate::base::text::{self, printable, printable_lines};
use crate::cli::report::{self, BAD, FAINT, GOOD, STRONG};
use crate::judging::cases::Case;
use crate::process::{Launcher, Program};
use crate::tools::stress::{Cut, Event, Sample, Schedule, Search};
use anyhow::{Result, bail};
use programs::Prepared;
use results::Results;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

const EXAMPLES: &str = "\
Examples:
  judge stress p1706 --rounds 200 --seed 1
  judge stress p1706 --no-brute --max-size 9       Only time, memory and crashes
  judge stress p1706 --case big                    Cut a stored case down to the test that fails
  judge stress a.rs                                With a-naive.rs and a-gen.rs beside it
  judge stress p1706 --cmd ./a                     Another program, with that problem's generator
  judge stress --cmd ./fast --brute 'python3 slow.py' --gen 'python3 gen.py' --dir cases

The generator is called with a seed and a size, and prints one input.
Exit code: 0 if nothing is found, 1 if something is, 2 if the generator or the naive program fails.";

/// Compare a solution with a naive one on generated inputs, and save the smallest that fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A problem, or a .rs, .cpp, .cc or .py file [default: this folder's problem]
    problem: Option<String>,

    /// Stress this command, with the problem's programs or with those that the flags name
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    cmd: Option<Program>,

    /// The naive program or source file, whose output is the answer [default: NAME-naive.rs]
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    brute: Option<Program>,

    /// Use no naive program: hunt for TLE, MLE and RE, and keep the slowest input
    #[arg(long, conflicts_with = "brute")]
    no_brute: bool,

    /// The generator, a program or a source file [default: NAME-gen.rs]
    #[arg(long = "gen", value_name = "COMMAND", value_parser = Program::parse)]
    generator: Option<Program>,

    /// Shrink this stored case, named without its extension, and generate nothing
    #[arg(long, value_name = "CASE", conflicts_with_all = ["generator", "rounds", "seed", "max_size"])]
    case: Option<String>,

    /// Do not look for the cause of the failure
    #[arg(long)]
    no_explain: bool,

    /// The folder that gets a failing case [default: the problem's; for a.rs, testcases/a]
    #[arg(long)]
    dir: Option<PathBuf>,

    /// How many inputs to try [default: 1000, or 100 with --no-brute]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,

    /// The first round's seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The size that the last round reaches [default: 100, or the number of rounds if that is less]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_size: Option<u32>,

    #[command(flatten)]
    flags: Flags,

    /// How many rounds run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Args {
    fn schedule(&self, generator: Program) -> Schedule {
        let rounds = self.rounds.unwrap_or(if self.no_brute { 100 } else { 1000 });
        Schedule {
            generator,
            first_seed: self.seed.unwrap_or_else(fresh_seed),
            rounds: rounds.into(),
            largest_size: self.max_size.unwrap_or(rounds.min(100)).into(),
        }
    }
}

/// Small enough for a generator that reads it as a 32-bit integer.
fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.subsec_nanos().into())
}

pub fn run(args: &Args) -> Result<Status> {
    let mut prepared = match programs::prepare(args)? {
        Ok(prepared) => prepared,
        Err(error) => return Ok(super::not_compiled(&error)),
    };
    let stored = args.case.as_deref().map(|name| stored_case(name, &prepared)).transpose()?;
    if let Some(case) = &stored {
        prepared.stress.rules = prepared.stress.rules.for_case(case).into_owned();
    }
    let Prepared { stress, suspects, shelf, generator, .. } = &prepared;
    let results = Results::new(stress, suspects, shelf.clone());
    let schedule = generator.clone().map(|generator| args.schedule(generator));
    let ending = match (&stored, &schedule) {
        (Some(case), _) => shrink_stored(case, &prepared, &results)?,
        (None, Some(schedule)) => search(args, &prepared, schedule, results)?,
        (None, None) => bail!("name a generator with --gen, or a case with --case"),
    };
    let (failure, case) = match ending {
        Ending::Failure(failure, case) if !args.no_explain => (failure, case),
        Ending::Failure(..) => return Ok(Status::Failed),
        Ending::Other(status) => return Ok(status),
    };
    let mut out = report::stdout();
    if let Some(cause) = suspects.cause(stress, &failure, &prepared.cases, schedule.as_ref())? {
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

enum Ending {
    /// It has been shown. With the name under which it is stored.
    Failure(Box<Sample>, Option<String>),
    Other(Status),
}

fn stored_case(name: &str, prepared: &Prepared) -> Result<Case> {
    let cases = prepared.cases.find()?;
    let case = cases.iter().find(|case| case.name == name).cloned();
    case.ok_or_else(|| text::unknown("case", name, cases.iter().map(|it| &*it.name)))
}

fn shrink_stored(case: &Case, prepared: &Prepared, results: &Results) -> Result<Ending> {
    let (whole, name) = (prepared.stress.sample_of(case)?, printable(&case.name));
    if whole.judgement.verdict.passes() {
        writeln!(report::stdout(), "{GOOD}{name} passes{GOOD:#}, so there is nothing to shrink")?;
        return Ok(Ending::Other(Status::Passed));
    }
    let mut failure = prepared.stress.cut_down(whole)?;
    let outcome = match (failure.cut, &prepared.stress.naive) {
        (Some(Cut::Kept(..)), _) => "the smallest failing part found:",
        (Some(Cut::OutOfTime), _) => "no smaller failing part was found in time:",
        (None, Some(_)) => "it cannot be cut, as a count and that many tests could be:",
        (None, None) => {
            "no test with a certain answer can be cut from it; a naive program may help:"
        }
    };
    let case = results.failed(&format!("{BAD}{name} fails{BAD:#}; {outcome}"), &mut failure)?;
    Ok(Ending::Failure(Box::new(failure), case))
}

fn search(
    args: &Args,
    prepared: &Prepared,
    schedule: &Schedule,
    mut results: Results,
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
        suspects.overflows_on(&stress.rules, launcher, input)
    };
    let (round, failure) = match search.find(&overflows)? {
        Ok(found) => found,
        Err(notes) => {
            bar.finish_and_clear();
            return results.none_failed(schedule, notes, start.elapsed()).map(Ending::Other);
        }
    };
    let shrinking = "{spinner} found a failure; looking for a smaller one, {pos} rounds";
    bar.set_style(indicatif::ProgressStyle::default_spinner().template(shrinking)?);
    let mut smallest = search.shrink(failure)?;
    on_event(Event::Smallest(&smallest));
    bar.finish_and_clear();
    let heading = format!(
        "{BAD}round {round} failed{BAD:#} (--seed {seed}); the smallest failing input found:"
    );
    let case = results.failed(&heading, &mut smallest)?;
    Ok(Ending::Failure(Box::new(smallest), case))
}
