//! `judge run`

use super::Status;
use super::flags::RunFlags;
use crate::base::limits::MIB;
use crate::base::text::{printable_lines, shell_word, short_path};
use crate::cli::report::{self, BAD, FAINT};
use crate::judging::run;
use crate::process::{self, End};
use crate::project::solution::Solution;
use anyhow::Result;
use std::io::{self, IsTerminal};

const EXAMPLES: &str = "\
Examples:
  echo 3 | judge run p1706
  judge run a.rs --for codeforces < in.txt

Time and memory go to stderr, so stdout holds the program's output alone.
A slow program is not stopped, and a growing one only at twice its memory limit, or 2 GiB if that is more.
Exit code: 0 if the program ends normally, 1 if it crashes or does not compile, 2 for a wrong call.";

/// Run a solution on stdin, built as its judge builds it, and show its time and memory
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A problem, or a .rs, .cpp, .cc or .py file [default: this folder's problem]
    problem: Option<String>,

    #[command(flatten)]
    judge: RunFlags,

    /// Run the example PROBLEM-NAME, such as `naive`, instead of the solution
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,

    /// Stop at an integer overflow, where the judge's build wraps around, and show the calls that led to a panic
    #[arg(long)]
    debug: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let solution = Solution::find(args.problem.as_deref(), &args.judge.manifest())?;
    let mut source = match &args.variant {
        Some(variant) => solution.variant(variant)?,
        None => solution.source.clone(),
    };
    if args.debug {
        solution.ensure_rust("--debug")?;
    }
    source.debug = args.debug;
    let mut program = match source.build(&report::building)? {
        Ok(program) => program,
        Err(error) => return Ok(super::not_compiled(&error)),
    };
    // Other runs have no backtraces. `--debug` needs one, since an overflow inside `sum` or `pow` is
    // reported at a line of the standard library.
    if let Some(wish) = std::env::var("RUST_BACKTRACE").ok().or(args.debug.then(|| "1".into())) {
        program = program.with_variable("RUST_BACKTRACE", wish);
    }

    let limits = solution.manifest.limits();
    let files = solution.manifest.files();
    if let Some(name) = files.input.as_ref().filter(|_| io::stdin().is_terminal()) {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        report::say(format_args!("Type what {name} is to hold, then {end}."));
    }
    let (outcome, kept) = process::run_attached(&program.with_files(files), &limits)?;
    for file in kept {
        let name = shell_word(short_path(&file.path));
        let Some(mut written) = file.written else {
            report::say(format_args!("{name} is kept, though the program removed or renamed it."));
            continue;
        };
        let fate = if file.path.exists() { "is kept as it was" } else { "cannot be made" };
        report::say(format_args!("{name} {fate}. In its place the program wrote:"));
        // A reader that leaves early, such as `head`, is no fault of the program's.
        let _ = io::copy(&mut written, &mut io::stdout());
    }
    report::warnings();
    let memory = outcome.peak.map(|peak| format!(", {:.1} MiB", peak as f64 / MIB as f64));
    let (time, memory) = (outcome.time().as_millis(), memory.unwrap_or_default());
    report::say(format_args!("{FAINT}{time} ms{memory}{FAINT:#}"));
    if let Some((verdict, remark)) = run::breach(&limits, &outcome, None) {
        report::say(format_args!("{BAD}{}{BAD:#} {}", verdict.code(), printable_lines(&remark)));
    }
    Ok(if outcome.end == End::Code(0) { Status::Passed } else { Status::Failed })
}
