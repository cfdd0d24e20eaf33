//! A run in the user's own terminal.

use super::home_folder::bring_all_home;
use super::own_input::detach;
use super::relocate::relocate;
use super::work_folder::WorkFolder;
use super::{End, Launcher, Mode, Outcome, Program, Task, platform};
use crate::base::interrupt;
use crate::base::limits::{Limits, MIB};
use anyhow::{Context, Result};
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// Runs `program` on the tool's own stdin, stdout and stderr, with the stack that `limits` give.
/// It may take any time, and is stopped only if its memory runs away. If it has named files, stdin
/// goes into the one and the other is printed afterwards.
///
/// Also returns each of the user's files that it meant to replace, with what it wrote for that.
pub fn run_attached(program: &Program, limits: &Limits) -> Result<(Outcome, Vec<(PathBuf, File)>)> {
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
        let folder = &folder.insert(WorkFolder::empty(None)?).path;
        if let Some(stdin) = program.files.provide(&mut io::stdin(), folder)? {
            streams[0] = stdin.into();
        }
        relocate(program, folder)?
    };
    if program.files.input.is_none() {
        let stdin = detach(streams.remove(0).into()).context("cannot copy the input")?;
        streams.insert(0, stdin.into());
    }
    let task = Task { program: admitted, limits, mode: Mode::Attached };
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
    Ok((outcome, bring_all_home()))
}
