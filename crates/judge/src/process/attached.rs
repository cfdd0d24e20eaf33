//! A run in the user's own terminal.

use super::relocate::relocate;
use super::work_folder::WorkFolder;
use super::{End, Launcher, Mode, Outcome, Program, Task, platform};
use crate::base::interrupt;
use crate::base::limits::{Limits, MIB};
use anyhow::Result;
use std::io;
use std::time::Duration;

/// Runs `program` on the tool's own stdin, stdout and stderr, with the stack that `limits` give.
/// It may take any time, and is stopped only if its memory runs away. If it has named files, stdin
/// goes into the one and the other is printed afterwards.
pub fn run_attached(program: &Program, limits: &Limits) -> Result<Outcome> {
    let limits = Limits {
        time: Duration::from_secs(24 * 3600),
        memory: (2 * limits.memory).max(2048 * MIB),
        stack: Some(limits.stack.unwrap_or(limits.memory)),
    };
    let mut task = Task { program: program.clone(), limits, mode: Mode::Attached };
    let mut streams = platform::own_streams()?;
    let folder = (!program.files.is_empty()).then(|| WorkFolder::empty(None)).transpose()?;
    if let Some(folder) = &folder {
        task.program = relocate(program, &folder.path)?;
        if let Some(stdin) = program.files.provide(&mut io::stdin(), &folder.path)? {
            streams[0] = stdin.into();
        }
    }
    // A monitor has backtraces off, but this run is the user's own.
    if let Ok(wish) = std::env::var("RUST_BACKTRACE") {
        task.program = task.program.with_variable("RUST_BACKTRACE", wish);
    }
    let launcher = Launcher::new()?;
    let started = launcher.backend.start(&task, streams);
    let mut outcome = launcher.finish(program, started)?;
    // Ctrl-C reaches the program and the tool together, and the program may be the quicker.
    if matches!(outcome.end, End::Signal(_)) {
        std::thread::sleep(Duration::from_millis(50));
        interrupt::wait_if_interrupted();
    }
    match folder.as_ref().and_then(|folder| program.files.written(&folder.path)) {
        // A reader that leaves early, such as `head`, is no fault of the program's.
        Some(mut output) => drop(io::copy(&mut output, &mut io::stdout())),
        None => outcome.unwritten = program.files.output.clone(),
    }
    Ok(outcome)
}
