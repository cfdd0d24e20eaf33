//! The monitor: a second, idle copy of this tool that starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's, so the parent must
//! stay tiny. And it outlives the runner, so that even a killed runner leaves no process behind.

use super::system::{self, Family};
use super::{End, Outcome, Program, Tail};
use crate::limits::Limits;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, FdFlags};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use std::io::{self, BufRead, BufReader, IoSliceMut, PipeReader, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub const MONITOR_ARGUMENT: &str = "--internal-monitor";

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// The outcome, or why the program could not start.
pub type Reply = Result<Outcome, String>;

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
    let monitor = Monitor { runner, exits };

    while let Some([stdin, stdout]) = monitor.receive_files()? {
        // `receive_files` took the opening bracket.
        let mut line = "[".to_owned();
        BufReader::new(&monitor.runner).read_line(&mut line)?;
        let (program, limits) = serde_json::from_str(&line)?;
        let reply: Reply =
            monitor.run(&program, &limits, stdin, &stdout).map_err(|error| error.to_string());
        let mut reply = serde_json::to_vec(&reply)?;
        reply.push(b'\n');
        // The runner reads the reply after the output's end. One that is sure to fit in the socket
        // goes first, so that the runner wakes only once.
        let (early, late) = reply.split_at(reply.len().min(1024));
        (&monitor.runner).write_all(early)?;
        drop(stdout);
        (&monitor.runner).write_all(late)?;
    }
    Ok(())
}

struct Monitor {
    runner: UnixStream,
    /// Becomes readable when a child exits.
    exits: UnixStream,
}

impl Monitor {
    fn receive_files(&self) -> io::Result<Option<[OwnedFd; 2]>> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        rustix::net::recvmsg(
            &self.runner,
            &mut [IoSliceMut::new(&mut [0])],
            &mut attached,
            RecvFlags::empty(),
        )?;
        let Some(RecvAncillaryMessage::ScmRights(files)) = attached.drain().next() else {
            return Ok(None);
        };
        let files: Vec<OwnedFd> = files.collect();
        for file in &files {
            rustix::io::fcntl_setfd(file, FdFlags::CLOEXEC)?;
        }
        Ok(files.try_into().ok())
    }

    fn run(
        &self,
        program: &Program,
        limits: &Limits,
        stdin: OwnedFd,
        stdout: &OwnedFd,
    ) -> io::Result<Outcome> {
        let (mut errors, stderr) = io::pipe()?;
        rustix::io::ioctl_fionbio(&errors, true)?;
        let mut command = program.command();
        // Our own copy of `stderr` keeps the pipe from waking `poll` for ever once it is closed.
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr);

        let start = Instant::now();
        let mut family = Family::spawn(&mut command, limits)?;
        let mut tail = Tail::default();
        let (mut last_look, mut on_the_clock) = (Instant::now(), Duration::ZERO);
        let end = loop {
            let runner_left = self.wait_for_news(&errors);
            read_some(&mut errors, &mut tail);
            if let Some(end) = family.reap() {
                break end;
            }
            if runner_left {
                break End::Abandoned;
            }
            if last_look.elapsed() < TICK / 2 {
                continue;
            }
            let (since, pipe) =
                (std::mem::replace(&mut last_look, Instant::now()).elapsed(), state_of(stdout));
            // A full pipe is the runner's delay, as after Ctrl-Z, and not the program's.
            if pipe.contains(PollFlags::OUT) {
                on_the_clock += since;
            }
            if pipe.intersects(PollFlags::ERR | PollFlags::HUP) {
                break End::Abandoned;
            }
            if let Some(end) = broken_limit(&mut family, limits, on_the_clock) {
                break end;
            }
        };
        let wall = start.elapsed();
        let (cpu, peak) = family.kill();
        read_some(&mut errors, &mut tail);
        Ok(Outcome { end, wall, cpu: Some(cpu), peak: Some(peak), stderr: tail })
    }

    /// Sleeps until a child exits or writes to stderr, for a tick at most. True if the runner left.
    fn wait_for_news(&self, errors: &PipeReader) -> bool {
        let watched = [self.runner.as_fd(), self.exits.as_fd(), errors.as_fd()];
        let mut watched = watched.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
        let result = poll(&mut watched, Timespec::try_from(TICK).ok().as_ref());
        let _ = (&self.exits).read(&mut [0; 64]);
        !watched[0].revents().is_empty() || result.is_err_and(|error| error != Errno::INTR)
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

fn state_of(pipe: &OwnedFd) -> PollFlags {
    let mut watched = [PollFd::new(pipe, PollFlags::OUT)];
    let _ = poll(&mut watched, Some(&Timespec::default()));
    watched[0].revents()
}

fn broken_limit(family: &mut Family, limits: &Limits, elapsed: Duration) -> Option<End> {
    let (cpu, resident) = family.sample();
    if resident > limits.memory {
        Some(End::OverMemory)
    } else if cpu > limits.time * 3 / 2 {
        // Late, so that a near miss shows by how much.
        Some(End::OverCpu)
    } else {
        (elapsed > limits.wall_clock()).then_some(End::OverWall)
    }
}
