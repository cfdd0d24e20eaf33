//! The monitor: a second, idle copy of this tool that starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's, so the parent must
//! stay tiny. And it outlives the runner, so that even a killed runner leaves no process behind.

use super::family::{self, Family, Refusals};
use super::passing::{self, frame, read_frame};
use super::system;
use crate::process::{End, Mode, Outcome, Reply, Report, TICK, Tail, Task};
use std::io::{self, BufReader, PipeReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub const MONITOR_ARGUMENT: &str = "--internal-monitor";
/// Carries a run's streams. Its task follows, as a frame that ends in a zero byte.
pub const NEW: u8 = b'+';
/// Carries the streams for the last task once more, which saves a tiny case a twentieth of its time.
pub const AGAIN: u8 = b'=';
/// Sent by the runner to abandon the run in progress. Between runs it means nothing.
pub const STOP: u8 = b'!';

/// If this process was started as a monitor, serves the runner until it hangs up.
pub fn serve_if_monitor() -> Option<ExitCode> {
    if std::env::args_os().nth(1)? != MONITOR_ARGUMENT {
        return None;
    }
    Some(if serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn serve() -> io::Result<()> {
    let runner = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (exits, notifier) = UnixStream::pair()?;
    exits.set_nonblocking(true)?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;
    system::adopt_orphans()?;
    let monitor = Monitor { runner, exits, refusals: Refusals::new()? };

    let mut task: Option<Task> = None;
    while let Some((request, streams)) = monitor.receive_streams()? {
        let mut stopped = false;
        if request == NEW {
            let mut reader = BufReader::new(&monitor.runner);
            task = Some(read_frame(&mut reader)?);
            stopped = reader.buffer().contains(&STOP);
        }
        let task = task.as_ref().ok_or(io::ErrorKind::InvalidInput)?;
        let held_stdout = match task.mode {
            Mode::Timed(_) => streams.get(1).map(OwnedFd::try_clone).transpose()?,
            Mode::Talking | Mode::Attached => None,
        };
        let reply: Reply =
            monitor.run(task, streams, held_stdout.as_ref(), stopped).map_err(Into::into);
        let reply = frame(&reply)?;
        // The runner reads the reply after the output's end. One that is sure to fit in the socket
        // goes first, so that the runner wakes only once.
        let (early, late) = reply.split_at(reply.len().min(1024));
        (&monitor.runner).write_all(early)?;
        drop(held_stdout);
        (&monitor.runner).write_all(late)?;
    }
    Ok(())
}

struct Monitor {
    runner: UnixStream,
    /// Becomes readable when a child exits.
    exits: UnixStream,
    refusals: Refusals,
}

impl Monitor {
    /// [`NEW`] or [`AGAIN`], with the next run's stdin, stdout and perhaps stderr.
    fn receive_streams(&self) -> io::Result<Option<(u8, Vec<OwnedFd>)>> {
        loop {
            let (first, streams) = passing::receive(&self.runner)?;
            if first != STOP {
                return Ok((!streams.is_empty()).then_some((first, streams)));
            }
        }
    }

    fn run(
        &self,
        task: &Task,
        streams: Vec<OwnedFd>,
        held_stdout: Option<&OwnedFd>,
        stopped: bool,
    ) -> io::Result<Report> {
        // Our own copy of `stderr` keeps the pipe from waking `poll` for ever once it is closed.
        let (mut errors, stderr) = io::pipe()?;
        system::control(&errors, libc::F_SETFL, libc::O_NONBLOCK)?;
        let mut streams = streams.into_iter();
        let (stdin, stdout) =
            streams.next().zip(streams.next()).ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = task.program.command();
        command.stdin(stdin).stdout(stdout);
        command.stderr(streams.next().map_or_else(|| stderr.try_clone().map(Into::into), Ok)?);
        // Only the runner's group may read the terminal. 0 makes a new one.
        let attached = task.mode == Mode::Attached;
        command.process_group(if attached { system::parents_group()? } else { 0 });

        let start = Instant::now();
        let family = Family::spawn(command, &task.limits, &self.refusals);
        let warnings = self.refusals.warnings(&task.limits);
        let (mut family, mut tail) = (family?, task.program.stderr_tail());
        let mut last_look = Instant::now();
        let (mut last_cpu, mut clock) = (Duration::ZERO, Duration::ZERO);
        let end = loop {
            let abandoned = stopped || self.wait_for_news(&errors);
            read_some(&mut errors, &mut tail);
            if let Some(end) = family.reap() {
                break end;
            }
            if abandoned {
                break End::Abandoned;
            }
            if last_look.elapsed() < TICK / 2 {
                continue;
            }
            let since = std::mem::replace(&mut last_look, Instant::now()).elapsed();
            let (cpu, resident) = family.sample();
            let worked = cpu.saturating_sub(std::mem::replace(&mut last_cpu, cpu));
            // Waiting for a core is not the program's delay. Nor is a full pipe, as after Ctrl-Z.
            if held_stdout.is_some_and(has_room) {
                clock += if family.wants_a_core() { worked } else { since };
            }
            if let Some(end) = task.broken_limit(cpu, resident, clock) {
                break end;
            }
        };
        let wall = start.elapsed();
        let stack = family.deepest_stack(&end, wall);
        let (cpu, peak) = family.kill();
        read_some(&mut errors, &mut tail);
        // A stack as large as the memory limit overflows just as that is passed. Rust says so in
        // several writes, and the kill may come between them.
        if !matches!(end, End::Code(_) | End::Signal(_)) {
            tail.drop_unfinished_line(&["thread '", "fatal runtime error"]);
        }
        let outcome = Outcome {
            end,
            wall,
            cpu: Some(cpu),
            peak: Some(peak),
            stack,
            stack_cap: family::stack_cap(&task.limits),
            stderr: tail,
            unwritten: None,
        };
        Ok(Report { outcome, warnings })
    }

    /// Sleeps until a child exits or writes to stderr, for a tick at most. True if the runner has
    /// left or said [`STOP`].
    fn wait_for_news(&self, errors: &PipeReader) -> bool {
        let watched = [self.runner.as_fd(), self.exits.as_fd(), errors.as_fd()];
        let ready = system::poll(watched, libc::POLLIN, Some(TICK));
        let _ = (&self.exits).read(&mut [0; 64]);
        ready.map_or_else(|error| error.kind() != io::ErrorKind::Interrupted, |ready| ready[0] != 0)
    }
}

/// Takes up to a full pipe of what is there, without waiting.
fn read_some(errors: &mut PipeReader, tail: &mut Tail) {
    let mut buffer = [0; 4096];
    for _ in 0..16 {
        let Ok(count @ 1..) = errors.read(&mut buffer) else { break };
        tail.push(&buffer[..count]);
    }
}

fn has_room(pipe: &OwnedFd) -> bool {
    let ready = system::poll([pipe.as_fd()], libc::POLLOUT, Some(Duration::ZERO));
    ready.is_ok_and(|[events]| events & libc::POLLOUT != 0)
}
