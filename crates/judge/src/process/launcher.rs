//! Starts programs one after another, and can stop them all.

use super::home_folder::{HomeFolders, bring_all_home};
use super::own_input::detach;
use super::platform::{self, Backend, Stream};
use super::relocate::relocate;
use super::work_folder::WorkFolder;
use super::{HELPER_LIMITS, HELPER_PATIENCE, Mode, Outcome, Program, Task};
use crate::base::interrupt;
use crate::base::limits::Limits;
use anyhow::{Context, Result, anyhow, ensure};
use std::fmt;
use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

struct Registry {
    backends: Vec<Weak<Backend>>,
    halted: bool,
    /// How often [`halt`] was called. A launcher from an earlier era is dead.
    era: usize,
    warnings: Vec<String>,
    warnings_given: usize,
}

fn registry() -> MutexGuard<'static, Registry> {
    static REGISTRY: Mutex<Registry> = Mutex::new(Registry {
        backends: Vec::new(),
        halted: false,
        era: 0,
        warnings: Vec::new(),
        warnings_given: 0,
    });
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns once no program of any launcher is left.
pub fn stop_all() {
    registry().backends.iter().filter_map(Weak::upgrade).for_each(|backend| backend.shut_down());
    bring_all_home();
}

/// Stops every run. They fail with [`Halted`], and so does every new launcher until [`resume`].
pub fn halt() {
    let mut registry = registry();
    registry.halted = true;
    registry.era += 1;
    drop(registry);
    stop_all();
}

pub fn resume() {
    registry().halted = false;
}

/// The error of a run that [`halt`] stopped.
#[derive(Debug)]
pub struct Halted;

impl fmt::Display for Halted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the run was stopped")
    }
}

impl std::error::Error for Halted {}

/// The limits that the system has refused since the last call. None is named twice.
pub fn new_warnings() -> Vec<String> {
    let Registry { warnings, warnings_given, .. } = &mut *registry();
    warnings[std::mem::replace(warnings_given, warnings.len())..].to_vec()
}

/// Runs one program at a time.
pub struct Launcher {
    pub(super) backend: Arc<Backend>,
    era: usize,
    /// That of the last judged program.
    folder: Option<WorkFolder>,
    /// Those of the other programs, and those that a command names, kept from one run to the next.
    pub(super) homes: HomeFolders,
    /// For an interactor, kept from one dialogue to the next.
    pub(super) partner: Option<Box<Launcher>>,
}

impl Launcher {
    pub fn new() -> Result<Self> {
        // Held throughout, so that Ctrl-C cannot miss a backend that is just starting.
        let mut registry = registry();
        ensure!(!registry.halted, Halted);
        let backend = Arc::new(Backend::new()?);
        registry.backends.retain(|backend| backend.strong_count() > 0);
        registry.backends.push(Arc::downgrade(&backend));
        Ok(Self {
            backend,
            era: registry.era,
            folder: None,
            homes: HomeFolders::default(),
            partner: None,
        })
    }

    /// Runs `program` while `read` takes its output. If `read` returns early, the program is stopped.
    /// It runs in an empty folder, and an output in a named file is read once it has ended.
    pub fn run<T>(
        &mut self,
        program: &Program,
        mut stdin: File,
        limits: &Limits,
        read: impl FnOnce(&mut dyn Read) -> T,
    ) -> Result<(Outcome, T)> {
        let mode = Mode::Timed(limits.wall_clock());
        if !program.is_judged {
            let task = Task { program: self.homes.admit(program)?, limits: *limits, mode };
            return self.run_task(program, &task, stdin, read);
        }
        let (files, folder) = (&program.files, self.empty_folder()?);
        let moved = relocate(program, &folder, &mut self.homes)?;
        let task = Task { program: moved, limits: *limits, mode };
        let stdin = match files.provide(&mut stdin, &folder)? {
            Some(stdin) => stdin,
            None => detach(stdin).context("cannot copy the input")?,
        };
        if files.output.is_none() {
            return self.run_task(program, &task, stdin, read);
        }
        let kept = if files.are_optional { files.limit() + 1 } else { 0 };
        let (mut outcome, printed) =
            self.run_task(program, &task, stdin, |stdout| start_of(stdout, kept))?;
        let value = match files.written(&folder) {
            Some(mut output) => read(&mut output),
            None => {
                outcome.unwritten = files.output.clone().filter(|_| !files.are_optional);
                read(&mut printed?.as_slice())
            }
        };
        Ok((outcome, value))
    }

    /// A file that the last program left in its folder, and whose name is like that of an output.
    pub fn stray_output(&self) -> Option<String> {
        self.folder.as_ref()?.stray_output()
    }

    pub(super) fn empty_folder(&mut self) -> Result<PathBuf> {
        let folder = WorkFolder::empty(self.folder.take())?;
        Ok(self.folder.insert(folder).path.clone())
    }

    /// Runs a checker for [`HELPER_PATIENCE`] at most, and keeps the start of its output.
    pub fn run_helper(&mut self, program: &Program, stdin: File) -> Result<(Outcome, Vec<u8>)> {
        let mode = Mode::Timed(HELPER_PATIENCE);
        let task = Task { program: self.homes.admit(program)?, limits: HELPER_LIMITS, mode };
        let (outcome, start) =
            self.run_task(program, &task, stdin, |output| start_of(output, 4096))?;
        Ok((outcome, start?))
    }

    /// `program` is the task's as the user wrote it, for messages.
    fn run_task<T>(
        &mut self,
        program: &Program,
        task: &Task,
        stdin: File,
        read: impl FnOnce(&mut dyn Read) -> T,
    ) -> Result<(Outcome, T)> {
        let (pipe, stdout) = platform::wide_pipe()?;
        let started = self.backend.start(task, vec![Stream::from(stdin), stdout.into()]);
        let mut output = Output { pipe, ended: false };
        let value = read(&mut output);
        if !output.ended {
            self.backend.stop();
        }
        Ok((self.finish(program, started)?, value))
    }

    /// Waits for the end of the run, where `started` is what the backend said to its start.
    pub(super) fn finish(&self, program: &Program, started: io::Result<()>) -> Result<Outcome> {
        let reply = started.and_then(|()| self.backend.wait());
        interrupt::wait_if_interrupted();
        let mut registry = registry();
        ensure!(registry.era == self.era, Halted);
        let reply = reply.map_err(|error| anyhow!("lost track of `{program}`: {error}"))?;
        let report = reply.map_err(|error| error.explained(program))?;
        for warning in report.warnings {
            if !registry.warnings.contains(&warning) {
                registry.warnings.push(warning);
            }
        }
        Ok(report.outcome)
    }
}

/// Reads all of `stream`, and keeps `most` bytes.
fn start_of(stream: &mut dyn Read, most: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    stream.take(most).read_to_end(&mut start)?;
    io::copy(stream, &mut io::sink()).map(|_| start)
}

struct Output {
    pipe: PipeReader,
    ended: bool,
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.pipe.read(buffer)?;
        self.ended |= count == 0 && !buffer.is_empty();
        Ok(count)
    }
}
