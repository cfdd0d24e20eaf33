//! The backend for Windows: each run is a job object, watched by a thread.
//!
//! It sees less than the one for Linux. The clock also counts time spent waiting for a core, two
//! sides that wait for each other are noticed only when it runs out, and a child that lives for
//! less than a tick may have its memory missed. On ARM the stack is named only when it overflows.

#[allow(unsafe_code)]
mod job;
#[allow(unsafe_code)]
mod system;

pub use system::wide_pipe;

use super::{End, Mode, Outcome, Reply, Report, State, TICK, Task};
use anyhow::Result;
use job::Job;
use std::io::{self, PipeReader};
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub type Stream = OwnedHandle;

/// Windows needs no monitor process: a job ends with the tool, however the tool ends.
pub fn serve_if_monitor() -> Option<std::process::ExitCode> {
    None
}

pub fn own_streams() -> io::Result<Vec<Stream>> {
    let (stdin, stdout, stderr) = (io::stdin(), io::stdout(), io::stderr());
    let streams = [stdin.as_handle(), stdout.as_handle(), stderr.as_handle()];
    streams.iter().map(|stream| stream.try_clone_to_owned()).collect()
}

/// Windows cannot wait on a pipe without reading it.
pub fn await_bytes(_: &PipeReader) {}

pub fn is_surely_empty(_: &PipeReader) -> bool {
    false
}

#[derive(Default)]
struct Run {
    job: Option<Arc<Job>>,
    stopped: Arc<AtomicBool>,
    watcher: Option<io::Result<JoinHandle<Outcome>>>,
    shut_down: bool,
}

pub(super) struct Backend(Mutex<Run>);

impl Backend {
    pub fn new() -> Result<Self> {
        Ok(Self(Mutex::default()))
    }

    fn run(&self) -> MutexGuard<'_, Run> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `streams` are stdin, stdout and perhaps stderr.
    pub fn start(&self, task: &Task, streams: Vec<Stream>) -> io::Result<()> {
        let mut run = self.run();
        if run.shut_down {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut streams = streams.into_iter();
        let (stdin, stdout) =
            streams.next().zip(streams.next()).ok_or(io::ErrorKind::InvalidInput)?;
        let timed = matches!(task.mode, Mode::Timed(_));
        let held_stdout = timed.then(|| stdout.try_clone()).transpose()?;
        let (errors, stderr) = wide_pipe()?;
        let mut command = task.program.command();
        command.stdin(stdin).stdout(stdout).stderr(streams.next().unwrap_or(stderr.into()));

        let job = Job::spawn(command, task.mode == Mode::Attached).map(Arc::new);
        run.job = job.as_ref().ok().cloned();
        run.stopped = Arc::default();
        let (task, stopped) = (task.clone(), run.stopped.clone());
        run.watcher = Some(job.map(|job| {
            thread::spawn(move || {
                let _held_stdout = held_stdout;
                watch(&task, &job, errors, &stopped)
            })
        }));
        Ok(())
    }

    pub fn wait(&self) -> io::Result<Reply> {
        let watcher = self.run().watcher.take().ok_or(io::ErrorKind::NotFound)?;
        Ok(match watcher {
            Ok(watcher) => {
                let outcome = watcher.join().map_err(|_| io::ErrorKind::Other)?;
                Ok(Report { outcome, warnings: Vec::new() })
            }
            Err(error) => Err(error.into()),
        })
    }

    /// Abandons the run in progress, if there is one.
    pub fn stop(&self) {
        self.run().stopped.store(true, SeqCst);
    }

    /// What the program is doing, and its CPU time so far.
    pub fn activity(&self) -> (State, Duration) {
        (State::Unknown, self.run().job.as_ref().map_or(Duration::ZERO, |job| job.cpu()))
    }

    pub fn shut_down(&self) {
        let mut run = self.run();
        run.shut_down = true;
        run.job.iter().for_each(|job| job.kill());
    }
}

fn watch(task: &Task, job: &Job, mut errors: PipeReader, stopped: &AtomicBool) -> Outcome {
    let mut tail = task.program.stderr_tail();
    let stderr = thread::spawn(move || {
        let _ = io::copy(&mut errors, &mut tail);
        tail
    });
    let start = Instant::now();
    let (mut cpu, mut peak) = (Duration::ZERO, 0);
    let mut earlier_stack = None;
    let end = loop {
        let end = job.wait(TICK);
        (cpu, peak) = (cpu.max(job.cpu()), peak.max(job.peak()));
        if earlier_stack.is_none() && cpu > task.limits.time {
            earlier_stack = Some(job.deepest_stack());
        }
        let abandoned = stopped.load(SeqCst).then_some(End::Abandoned);
        if let Some(end) = end.or(abandoned).or(task.broken_limit(cpu, peak, start.elapsed())) {
            break end;
        }
    };
    let wall = start.elapsed();
    let stack = match end {
        End::OverMemory | End::Abandoned => job.deepest_stack(),
        // Only a stack that is still growing explains the time.
        End::OverCpu => {
            Some(job.deepest_stack()).filter(|&now| Some(now) > earlier_stack).unwrap_or(0)
        }
        End::Code(_) | End::Signal(_) | End::OverWall => 0,
    };
    job.kill();
    let stderr = stderr.join().unwrap_or_default();
    Outcome {
        end,
        wall,
        cpu: Some(cpu),
        peak: Some(peak),
        stack,
        stack_cap: None,
        stderr,
        unwritten: None,
    }
}
