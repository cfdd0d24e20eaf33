//! The commands and what they print. Only this layer knows flags and colours.

mod commands;
mod report;

use crate::base::interrupt;
use crate::process;
use clap::{CommandFactory, Parser, Subcommand};
use commands::Status;
use std::io::Write;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  judge new p1001 --for luogu              Start a problem
  judge test p1706                         Run its cases
  echo 3 | judge run p1706                 Run it once, with time and memory
  judge stress p1706                       Look for an input that it gets wrong
  echo 3 | judge trace p1706               See its search tree
  judge bundle p1706 -o main.rs            Make the file to submit
  judge test a.rs --for atcoder            Test a file, with no workspace
  judge test --cmd ./a.out --dir cases     Test a program in any language

Inside the workspace, `cargo judge` runs this tool without installing it.";

/// Test, stress, trace and bundle solutions to online-judge problems.
#[derive(Parser)]
#[command(name = "judge", bin_name = "judge", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Command {
    Test(commands::test::Args),
    Run(commands::run::Args),
    Bundle(commands::bundle::Args),
    Trace(commands::trace::TraceArgs),
    Stress(commands::stress::StressArgs),
    New(commands::new::NewArgs),
    Listen(commands::listen::ListenArgs),
    Import(commands::import::ImportArgs),
    Rename(commands::rename::RenameArgs),
    /// Show the workspace's problems, or this folder's solutions
    #[command(after_help = "Example:\n  judge list")]
    List,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(judge completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> anyhow::Result<Status> {
    interrupt::install(process::stop_all)?;
    match command {
        Command::Test(args) => commands::test::run(&args),
        Command::Run(args) => commands::run::run(&args),
        Command::Bundle(args) => commands::bundle::run(&args),
        Command::Trace(args) => commands::trace::run(&args),
        Command::Stress(args) => commands::stress::run(&args),
        Command::New(args) => commands::new::run(&args),
        Command::Listen(args) => commands::listen::run(&args),
        Command::Import(args) => commands::import::run(&args),
        Command::Rename(args) => commands::rename::run(&args),
        Command::List => commands::list::run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            report::stdout().write_all(&script)?;
            Ok(Status::Passed)
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if let Some(code) = process::serve_if_monitor() {
        return code;
    }
    let result = run(Cli::parse().command);
    interrupt::wait_if_interrupted();
    let status = result.unwrap_or_else(|error| {
        report::error(&error);
        Status::Unusable
    });
    ExitCode::from(status as u8)
}
