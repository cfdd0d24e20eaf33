//! The command line of `judge stress`.

use crate::cli::commands::flags::Flags;
use crate::process::Program;
use crate::tools::stress::Schedule;
use std::path::PathBuf;
use std::time::SystemTime;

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
pub struct StressArgs {
    /// A problem, or a .rs, .cpp, .cc or .py file [default: this folder's problem]
    pub(super) problem: Option<String>,

    /// Stress this command, with the problem's programs or with those that the flags name
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    pub(super) cmd: Option<Program>,

    /// The naive program or source file, whose output is the answer [default: NAME-naive.rs]
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    pub(super) brute: Option<Program>,

    /// Use no naive program: hunt for TLE, MLE and RE, and keep the slowest input
    #[arg(long, conflicts_with = "brute")]
    pub(super) no_brute: bool,

    /// The generator, a program or a source file [default: NAME-gen.rs]
    #[arg(long = "gen", value_name = "COMMAND", value_parser = Program::parse)]
    pub(super) generator: Option<Program>,

    /// Shrink this stored case, named without its extension, and generate nothing
    #[arg(long, value_name = "CASE", conflicts_with_all = ["generator", "rounds", "seed", "max_size"])]
    pub(super) case: Option<String>,

    /// Do not look for the cause of the failure
    #[arg(long)]
    pub(super) no_explain: bool,

    /// The folder that gets a failing case [default: the problem's; for a.rs, testcases/a]
    #[arg(long)]
    pub(super) dir: Option<PathBuf>,

    /// How many inputs to try [default: 1000, or 100 with --no-brute]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) rounds: Option<u32>,

    /// The first round's seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,

    /// The size that the last round reaches [default: 100, or the number of rounds if that is less]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) max_size: Option<u32>,

    #[command(flatten)]
    pub(super) flags: Flags,

    /// How many rounds run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
}

impl StressArgs {
    pub(super) fn schedule(&self, generator: Program) -> Schedule {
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
