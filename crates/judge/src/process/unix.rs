//! The runner's side on Unix: hands each run to a monitor process.

use super::monitor::{MONITOR_ARGUMENT, Reply};
use super::{Outcome, Program};
use crate::interrupt;
use crate::limits::Limits;
use anyhow::{Context, Result};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IoSlice, Read, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, Weak};

static MONITORS: Mutex<Vec<Weak<Monitor>>> = Mutex::new(Vec::new());

struct Monitor {
    socket: UnixStream,
    process: Mutex<Child>,
}

impl Monitor {
    /// At the end of its socket, a monitor kills what it runs and exits.
    fn stop(&self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.lock().map(|mut process| process.wait());
    }
}

/// Returns once no program of any launcher is left.
pub fn stop_all() {
    if let Ok(monitors) = MONITORS.lock() {
        monitors.iter().filter_map(Weak::upgrade).for_each(|monitor| monitor.stop());
    }
}

/// Runs one program at a time.
pub struct Launcher(Arc<Monitor>);

impl Launcher {
    pub fn new() -> Result<Self> {
        // Held throughout, so that Ctrl-C cannot miss a monitor that is just starting.
        let mut monitors = MONITORS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let (socket, theirs) = UnixStream::pair()?;
        let process = Command::new(std::env::current_exe()?)
            .arg(MONITOR_ARGUMENT)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of the terminal's reach: it has to outlive Ctrl-C to clean up.
            .process_group(0)
            .spawn()
            .context("cannot start a monitor process")?;
        let monitor = Arc::new(Monitor { socket, process: Mutex::new(process) });
        monitors.push(Arc::downgrade(&monitor));
        Ok(Self(monitor))
    }

    /// Runs `program` while `read` takes its output. If `read` returns early, the program is stopped.
    pub fn run<T>(
        &mut self,
        program: &Program,
        stdin: File,
        limits: &Limits,
        read: impl FnOnce(&mut dyn Read) -> T,
    ) -> Result<(Outcome, T)> {
        let (mut output, stdout) = io::pipe()?;
        // Fewer switches between a program with much to say and its checker.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&stdout, 1 << 20);

        let sent = self.send(program, limits, [stdin.as_fd(), stdout.as_fd()]);
        drop(stdout);
        let value = read(&mut output);
        drop(output);
        let reply = sent.and_then(|()| self.receive());
        interrupt::wait_if_interrupted();
        let reply =
            reply.map_err(|error| anyhow::anyhow!("the monitor process was lost: {error}"))?;
        Ok((reply.map_err(|cause| program.cannot_start(cause))?, value))
    }

    /// A line of JSON that carries the two files.
    fn send(&self, program: &Program, limits: &Limits, files: [BorrowedFd; 2]) -> io::Result<()> {
        let mut request = serde_json::to_vec(&(program, limits))?;
        request.push(b'\n');
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&files));
        let sent = rustix::net::sendmsg(
            &self.0.socket,
            &[IoSlice::new(&request)],
            &mut attached,
            SendFlags::empty(),
        )?;
        (&self.0.socket).write_all(&request[sent..])
    }

    fn receive(&self) -> io::Result<Reply> {
        let mut line = String::new();
        BufReader::new(&self.0.socket).read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.0.stop();
    }
}
