//! The runner for Windows, from the standard library alone: a wall clock and nothing else.

use super::{End, Outcome, Program, Tail};
use crate::limits::Limits;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(2);
/// How long a pipe may stay open after the program's end, held by a process that it left behind.
const GRACE: Duration = Duration::from_millis(200);

#[cfg(not(unix))]
pub fn serve_if_monitor() -> Option<std::process::ExitCode> {
    None
}

/// Nothing to do: the console sends Ctrl-C to the programs as well.
#[cfg(not(unix))]
pub fn stop_all() {}

/// Runs one program at a time.
pub struct Launcher;

impl Launcher {
    pub fn new() -> Result<Self> {
        Ok(Self)
    }

    /// Runs `program` while `read` takes its output. If `read` returns early, the program is stopped.
    pub fn run<T>(
        &mut self,
        program: &Program,
        stdin: File,
        limits: &Limits,
        read: impl FnOnce(&mut dyn Read) -> T,
    ) -> Result<(Outcome, T)> {
        let mut command = program.command();
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| program.cannot_start(error))?;
        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).context("no pipe")?;

        let tail = Arc::new(Mutex::new(Tail::default()));
        let (kept, (stderr_open, stderr_closed)) = (tail.clone(), mpsc::channel::<()>());
        forward(stderr, move |bytes| {
            let _ = &stderr_open;
            kept.lock().map(|mut tail| tail.push(bytes)).is_ok()
        });
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(stdout, move |bytes| sender.send(bytes.to_vec()).is_ok());

        let start = Instant::now();
        let mut run = Run {
            child,
            start,
            limit: limits.time * 3 / 2,
            chunks,
            unread: io::Cursor::default(),
            end: None,
        };
        let value = read(&mut run);
        let (end, wall) =
            run.end.take().unwrap_or_else(|| (run.kill(End::Abandoned), start.elapsed()));
        let _ = stderr_closed.recv_timeout(GRACE);
        let stderr = tail.lock().map(|tail| tail.clone()).unwrap_or_default();
        Ok((Outcome { end, wall, cpu: None, peak: None, stderr }, value))
    }
}

/// Reads `pipe` on a thread that nobody waits for, since a pipe's read cannot time out.
fn forward(
    mut pipe: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while pipe.read(&mut buffer).is_ok_and(|count| count > 0 && take(&buffer[..count])) {}
    });
}

/// A running program, read as its output. The output ends only once the program has.
struct Run {
    child: Child,
    start: Instant,
    limit: Duration,
    chunks: Receiver<Vec<u8>>,
    unread: io::Cursor<Vec<u8>>,
    end: Option<(End, Duration)>,
}

impl Run {
    fn kill(&mut self, reason: End) -> End {
        if cfg!(windows) {
            let tree = ["/T", "/F", "/PID", &self.child.id().to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        reason
    }

    fn watch(&mut self) -> io::Result<()> {
        let elapsed = self.start.elapsed();
        if let Some(status) = self.child.try_wait()? {
            self.end = Some((End::Code(status.code().unwrap_or(-1)), elapsed));
        } else if elapsed > self.limit {
            self.end = Some((self.kill(End::OverWall), elapsed));
        }
        Ok(())
    }
}

impl Read for Run {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.position() == self.unread.get_ref().len() as u64 {
            if self.end.is_none() {
                self.watch()?;
            }
            match self.chunks.recv_timeout(if self.end.is_some() { GRACE } else { TICK }) {
                Ok(chunk) => self.unread = io::Cursor::new(chunk),
                Err(_) if self.end.is_some() => return Ok(0),
                Err(_) => std::thread::sleep(TICK),
            }
        }
        self.unread.read(buffer)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn run(script: &str, most: u64) -> (Outcome, String) {
        let program = Program::at("sh").with(["-c", script]);
        let limits = Limits { time: Duration::from_millis(500), ..Limits::DEFAULT };
        let read = |output: &mut dyn Read| io::read_to_string(output.take(most)).unwrap();
        Launcher::new()
            .unwrap()
            .run(&program, tempfile::tempfile().unwrap(), &limits, read)
            .unwrap()
    }

    #[test]
    fn reports_output_errors_and_exit_code() {
        let (outcome, output) = run("echo out; echo err >&2; exit 3", 100);
        assert_eq!((outcome.end, output.as_str()), (End::Code(3), "out\n"));
        assert_eq!(outcome.stderr.text(), "err");
        assert_eq!((outcome.cpu, outcome.peak), (None, None));
    }

    #[test]
    fn stops_a_sleeper_and_an_unread_talker() {
        assert_eq!(run("exec sleep 60", 100).0.end, End::OverWall);
        assert_eq!(run("exec yes", 100).0.end, End::Abandoned);
    }
}
