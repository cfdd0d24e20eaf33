//! `judge test --watch`

use super::{Args, selection};
use crate::cli::commands::Status;
use crate::cli::report::{self, FAINT};
use crate::process::{self, Halted};
use crate::project::build;
use crate::project::solution::Watched;
use anyhow::Result;
use std::thread;
use std::time::{Duration, SystemTime};

/// How often the files are looked at. Polling works alike with every editor and file system.
const PAUSE: Duration = Duration::from_millis(100);

fn watched(args: &Args) -> Result<Watched> {
    let mut watched = Watched::default();
    let flags = args.flags.manifest();
    watched.add_helpers(&flags);
    watched.add_cases(args.dir.iter().cloned());
    if let Some(command) = &args.cmd {
        watched.add_command(command);
        if args.problems.is_empty() && args.dir.is_some() {
            return Ok(watched);
        }
    }
    for chosen in selection::select(&args.problems, &flags)? {
        watched.add_files(chosen.manifest);
        if let Ok(solution) = chosen.solution {
            watched.add_solution(&solution, args.variant.as_deref());
        }
    }
    Ok(watched)
}

/// Judges now and after every change, until Ctrl-C.
pub fn run(args: &Args) -> Result<Status> {
    let mut files = watched(args)?;
    loop {
        // Taken first, so that a save during the build counts as a change.
        let (start, mut seen) = (SystemTime::now(), files.snapshot());
        thread::scope(|scope| {
            scope.spawn(|| {
                while files.snapshot() == seen && !build::has_an_input_changed(start) {
                    thread::sleep(PAUSE);
                }
                process::halt();
            });
            match args.test() {
                Err(error) if error.is::<Halted>() => return,
                Err(error) => report::error(&error),
                Ok(_) => {}
            }
            report::say(format_args!("{FAINT}waiting for a change; Ctrl-C ends{FAINT:#}"));
        });
        // An editor may save in several steps.
        while std::mem::replace(&mut seen, files.snapshot()) != seen {
            thread::sleep(PAUSE);
        }
        process::resume();
        report::say(format_args!("\n{FAINT}a file has changed; judging again{FAINT:#}"));
        files = watched(args).unwrap_or(files);
    }
}
