//! The backend for Unix: hands each run to a monitor process.

#[allow(unsafe_code)]
mod family;
#[cfg_attr(target_os = "macos", path = "libproc.rs")]
#[cfg_attr(not(target_os = "macos"), path = "procfs.rs")]
mod inspect;
mod monitor;
#[allow(unsafe_code)]
mod passing;
#[allow(unsafe_code)]
mod system;

pub use monitor::serve_if_monitor;

use super::{Reply, State, Task};
use anyhow::{Context, Result};
use monitor::{AGAIN, MONITOR_ARGUMENT, NEW, STOP};
use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use system::Pid;

pub type Stream = OwnedFd;

/// With a large buffer, for fewer switches between a program with much to say and its checker.
pub fn wide_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    #[cfg(target_os = "linux")]
    let _ = system::control(&writer, libc::F_SETPIPE_SZ, 1 << 20);
    Ok((reader, writer))
}

pub fn own_streams() -> io::Result<Vec<Stream>> {
    let (stdin, stdout, stderr) = (io::stdin(), io::stdout(), io::stderr());
    [stdin.as_fd(), stdout.as_fd(), stderr.as_fd()].iter().map(|s| s.try_clone_to_owned()).collect()
}

/// Returns once `pipe` holds something or is closed, and takes nothing from it.
pub fn await_bytes(pipe: &PipeReader) {
    let _ = system::poll([pipe.as_fd()], libc::POLLIN, None);
}

pub fn is_surely_empty(pipe: &PipeReader) -> bool {
    matches!(system::unread_bytes(pipe), Ok(0))
}

pub(super) struct Backend {
    socket: UnixStream,
    pid: Pid,
    monitor: Mutex<Child>,
    last_task: Mutex<Option<Task>>,
}

impl Backend {
    pub fn new() -> Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let monitor = Command::new(std::env::current_exe()?)
            .arg(MONITOR_ARGUMENT)
            // Once for all its programs; see `Program::command`.
            .env("RUST_BACKTRACE", "0")
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of the terminal's reach: it has to outlive Ctrl-C to clean up.
            .process_group(0)
            .spawn()
            .context("cannot start a monitor process")?;
        let pid = monitor.id() as Pid;
        Ok(Self { socket, pid, monitor: Mutex::new(monitor), last_task: Mutex::default() })
    }

    /// `streams` are stdin, stdout and perhaps stderr.
    pub fn start(&self, task: &Task, streams: Vec<Stream>) -> io::Result<()> {
        let mut last = self.last_task.lock().unwrap_or_else(PoisonError::into_inner);
        if last.as_ref() == Some(task) {
            return passing::send(&self.socket, AGAIN, &streams);
        }
        let request = passing::frame(task)?;
        passing::send(&self.socket, NEW, &streams)?;
        *last = Some(task.clone());
        (&self.socket).write_all(&request)
    }

    pub fn wait(&self) -> io::Result<Reply> {
        passing::read_frame(&mut BufReader::new(&self.socket))
    }

    /// Abandons the run in progress, if there is one.
    pub fn stop(&self) {
        let _ = (&self.socket).write_all(&[STOP]);
    }

    /// What the program is doing, and its CPU time so far.
    pub fn activity(&self) -> (State, Duration) {
        let members = family::descendants(self.pid);
        if members.is_empty() {
            // The monitor is about to start it or to report its end. It waits for no input.
            return (State::Busy, Duration::ZERO);
        }
        let state = members.iter().filter_map(|&pid| inspect::state(pid)).max();
        let cpu = members.into_iter().filter_map(inspect::usage).map(|(cpu, _)| cpu).sum();
        (state.unwrap_or(State::Unknown), cpu)
    }

    /// At the end of its socket, a monitor kills what it runs and exits.
    pub fn shut_down(&self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.monitor.lock().map(|mut monitor| monitor.wait());
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.shut_down();
    }
}
