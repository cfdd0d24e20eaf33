//! `judge stress`

mod programs;
mod results;

use super::Status;
use super::flags::Flags;
use crate::base::interrupt;
use crate::cli::report;
use crate::process::{Launcher, Program};
use crate::tools::stress::{Event, Schedule, Search};
use anyhow::Result;
use results::Results;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

const EXAMPLES: &str = "\
Examples:
  judge stress p1706 --rounds 200 --seed 1
  judge stress p1706 --no-brute --max-size 9       Only time, memory and crashes
  judge stress a.rs                                With a-naive.rs and a-gen.rs beside it
  judge stress --cmd ./fast --brute 'python3 slow.py' --gen 'python3 gen.py' --dir cases

The generator is called with a seed and a size, and prints one input.
Exit code: 0 if nothing is found, 1 if something is, 2 if the generator or the naive program fails.";

/// Compare a solution with a naive one on generated inputs, and save the smallest that fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A problem or a .rs file [default: this folder's problem]
    #[arg(conflicts_with = "cmd")]
    problem: Option<String>,

    /// Stress this command instead, with no workspace
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, requires_all = ["generator", "dir"])]
    cmd: Option<Program>,

    /// The naive program or .rs file, whose output is the answer [default: NAME-naive.rs]
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    brute: Option<Program>,

    /// Use no naive program: hunt for TLE, MLE and RE, and keep the slowest input
    #[arg(long, conflicts_with = "brute")]
    no_brute: bool,

    /// The generator, a program or a .rs file [default: NAME-gen.rs]
    #[arg(long = "gen", value_name = "COMMAND", value_parser = Program::parse)]
    generator: Option<Program>,

    /// The folder that gets a failing case [default: the problem's; for a file, the tool's cache]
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
    fn plan(&self) -> Schedule {
        let rounds = self.rounds.unwrap_or(if self.no_brute { 100 } else { 1000 });
        Schedule {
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
    let (stress, builds, shelf) = match programs::prepare(args)? {
        Ok(prepared) => prepared,
        Err(error) => return Ok(super::not_compiled(&error)),
    };
    let (plan, start) = (args.plan(), Instant::now());
    let bar = report::progress_bar(plan.rounds, "{bar:30} {pos}/{len} rounds, {elapsed} {msg}");
    let results = Results::new(&stress, &plan, shelf)?;
    let on_event = |event: Event| match event {
        Event::Round => bar.inc(1),
        Event::Smallest(sample) => {
            let (bar, rescue) = (bar.clone(), results.rescue(sample));
            interrupt::set_last_words(Some(Box::new(move || {
                bar.finish_and_clear();
                rescue();
            })));
        }
    };
    let jobs = args.jobs.map_or_else(super::cores, usize::from);
    let mut search = Search::new(&stress, &plan, jobs, &on_event)?;

    let overflows = |launcher: &mut Launcher, input: &Path| match &builds.solution {
        Some(build) => Ok(build.overflow(&stress.rules, launcher, input)?.is_some()),
        None => Ok(false),
    };
    let (round, failure) = match search.find(&overflows)? {
        Ok(found) => found,
        Err(notes) => {
            bar.finish_and_clear();
            return results.none_failed(notes, &builds, start.elapsed());
        }
    };
    let shrinking = "{spinner} found a failure; looking for a smaller one, {pos} rounds";
    bar.set_style(indicatif::ProgressStyle::default_spinner().template(shrinking)?);
    let smallest = search.shrink(failure)?;
    on_event(Event::Smallest(&smallest));
    let overflows = builds.overflows(&stress.rules, &smallest.input)?;
    bar.finish_and_clear();
    results.failed(round, smallest, overflows)
}
