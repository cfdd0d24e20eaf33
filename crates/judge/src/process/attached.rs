//! A run in the user's own terminal.

use super::home_folder::bring_all_home;
use super::own_input::detach;
use super::relocate::relocate;
use super::replica::KeptFile;
use super::{End, Launcher, Mode, Outcome, Program, Task, platform};
use crate::base::interrupt;
use crate::base::limits::{Limits, MIB};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::time::Duration;

/// Runs `program` on the tool's own stdin, stdout and stderr, with the stack that `limits` give.
/// It may take any time, and is stopped only if its memory runs away. If it has named files, stdin
/// goes into the one and the other is printed afterwards.
///
/// Also returns the user's files that it was not let replace or remove.
pub fn run_attached(program: &Program, limits: &Limits) -> Result<(Outcome, Vec<KeptFile>)> {
    let limits = Limits {
        time: Duration::from_secs(24 * 3600),
        memory: (2 * limits.memory).max(2048 * MIB),
        stack: Some(limits.stack.unwrap_or(limits.memory)),
    };
    let mut streams = platform::own_streams()?;
    let (mut launcher, mut folder) = (Launcher::new()?, None);
    let admitted = if program.files.is_empty() {
        launcher.homes.admit(program)?
    } else {
        let folder = folder.insert(launcher.empty_folder()?);
        if let Some(stdin) = program.files.provide(&mut io::stdin(), folder)? {
            streams[0] = stdin.into();
        }
        relocate(program, folder, &mut launcher.homes)?
    };
    let mut given = File::from(streams.remove(0));
    let start = given.metadata().is_ok_and(|it| it.is_file()).then(|| given.stream_position());
    let mut stdin = detach(given.try_clone()?).context("cannot copy the input")?;
    let first = start.is_some().then(|| stdin.stream_position());
    streams.insert(0, stdin.try_clone()?.into());
    let task = Task { program: admitted, limits, mode: Mode::Attached };
    let started = launcher.backend.start(&task, streams);
    let mut outcome = launcher.finish(program, started)?;
    // What the program has not read is left for the next reader, as in a shell's loop.
    if let (Some(Ok(start)), Some(Ok(first))) = (start, first) {
        given.seek(SeekFrom::Start((start + stdin.stream_position()?).saturating_sub(first)))?;
    }
    // Ctrl-C reaches the program and the tool together, and the program may be the quicker.
    if matches!(outcome.end, End::Signal(_)) {
        std::thread::sleep(Duration::from_millis(50));
        interrupt::wait_if_interrupted();
    }
    match folder.as_ref().and_then(|folder| program.files.written(folder)) {
        // A reader that leaves early, such as `head`, is no fault of the program's.
        Some(mut output) => drop(io::copy(&mut output, &mut io::stdout())),
        None => outcome.unwritten = program.files.output.clone(),
    }
    Ok((outcome, bring_all_home()))
}
