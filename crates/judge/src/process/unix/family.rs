//! A program with all the processes it starts.

use super::inspect;
use super::system::{self, Pid};
use crate::base::limits::{Limits, show_memory};
use crate::process::{End, State};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A pipe on which a starting program names each limit that the system refused it, by one byte.
pub struct Refusals(PipeReader, Arc<PipeWriter>);

impl Refusals {
    const NAMES: [&str; 3] = ["stack size", "core file size", "CPU time"];

    pub fn new() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        system::control(&reader, libc::F_SETFL, libc::O_NONBLOCK)?;
        Ok(Self(reader, Arc::new(writer)))
    }

    /// For the program that has just started under `limits`.
    pub fn warnings(&self, limits: &Limits) -> Vec<String> {
        let mut refused = [0; Self::NAMES.len()];
        let count = (&self.0).read(&mut refused).unwrap_or(0);
        let warning = |&index: &u8| {
            let name = Self::NAMES[usize::from(index)];
            format!("the system would not set the limit on {name}, so programs keep its own")
        };
        let cap = stack_cap(limits).map(|cap| {
            format!(
                "the system allows a stack of only {} (see `ulimit -Hs`), so a deeper recursion \
                 cannot be judged here",
                show_memory(cap)
            )
        });
        refused[..count].iter().map(warning).chain(cap).collect()
    }
}

fn stack_size(limits: &Limits) -> u64 {
    limits.stack.unwrap_or(limits.memory)
}

/// The most stack that the system allows, if that is less than a program could use.
pub fn stack_cap(limits: &Limits) -> Option<u64> {
    Some(system::hard_limit(libc::RLIMIT_STACK as _))
        .filter(|&cap| cap < stack_size(limits).min(limits.memory))
}

/// The living processes that descend from `ancestor`.
pub fn descendants(ancestor: Pid) -> Vec<Pid> {
    let mut found = inspect::children(ancestor);
    let mut next = 0;
    while let Some(&pid) = found.get(next) {
        found.extend(inspect::children(pid));
        next += 1;
    }
    found
}

/// Assumes that this process has no other children.
pub struct Family {
    leader: Pid,
    /// Of the processes reaped so far.
    cpu: Duration,
    peak: u64,
    /// The deepest main stack so far, and when it was first seen.
    stack: (u64, Instant),
    all_reaped: bool,
}

impl Family {
    pub fn spawn(mut command: Command, limits: &Limits, refusals: &Refusals) -> io::Result<Self> {
        // macOS takes only whole pages.
        let page = system::setting(libc::_SC_PAGESIZE);
        let stack = stack_size(limits).checked_next_multiple_of(page).unwrap_or(u64::MAX);
        // In the order of `Refusals::NAMES`.
        const LIMITS: u8 = Refusals::NAMES.len() as u8;
        let settings: [_; LIMITS as usize] = [
            (libc::RLIMIT_STACK, stack),
            (libc::RLIMIT_CORE, 0),
            // A backstop for where CPU time cannot be sampled.
            (libc::RLIMIT_CPU, limits.wall_clock().as_secs() + 1),
        ];
        let refusals = refusals.1.clone();
        let set_limits = move || {
            // No iterators: unoptimised, each is another page for the forked child to fault in.
            let mut index: u8 = 0;
            while index < LIMITS {
                let (resource, wanted) = settings[index as usize];
                if !system::set_limit(resource as _, wanted) {
                    (&*refusals).write_all(&[index])?;
                }
                index += 1;
            }
            Ok(())
        };
        // This hook also forces a real fork. After vfork, the child's peak would start from ours.
        // SAFETY: it makes only system calls, which is safe between fork and exec.
        let child = unsafe { command.pre_exec(set_limits) }.spawn()?;
        Ok(Self {
            leader: child.id() as Pid,
            cpu: Duration::ZERO,
            peak: 0,
            stack: (0, Instant::now()),
            all_reaped: false,
        })
    }

    /// Collects the processes that have exited. Says how the first one ended, if it is among them.
    pub fn reap(&mut self) -> Option<End> {
        let mut end = None;
        loop {
            let mut status = 0;
            // SAFETY: `rusage` is plain integers, and both pointers outlive the call.
            let (pid, usage) = unsafe {
                let mut usage: libc::rusage = std::mem::zeroed();
                (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
            };
            if pid <= 0 {
                self.all_reaped = pid < 0;
                return end;
            }
            for time in [usage.ru_utime, usage.ru_stime] {
                self.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            }
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            self.peak = self.peak.max(usage.ru_maxrss as u64 * unit);
            if pid == self.leader {
                end = Some(describe(ExitStatus::from_raw(status)));
            }
        }
    }

    /// The CPU time so far, and the largest resident size now.
    pub fn sample(&mut self) -> (Duration, u64) {
        let (mut cpu, mut resident) = (self.cpu, 0);
        for pid in self.members() {
            let (time, size) = inspect::usage(pid).unwrap_or_default();
            cpu += time;
            resident = resident.max(size);
            if let Some(deeper) = inspect::main_stack(pid).filter(|&size| size > self.stack.0) {
                self.stack = (deeper, Instant::now());
            }
        }
        self.peak = self.peak.max(resident);
        (cpu, resident)
    }

    /// Is any of it running, or ready to?
    pub fn wants_a_core(&self) -> bool {
        self.members().into_iter().any(|pid| inspect::state(pid) == Some(State::Busy))
    }

    /// For [`Outcome::stack`](crate::process::Outcome), just before the kill.
    pub fn deepest_stack(&mut self, end: &End, wall: Duration) -> u64 {
        if matches!(end, End::Code(_) | End::Signal(_)) {
            return self.stack.0;
        }
        self.sample();
        let settled =
            matches!(end, End::OverCpu | End::OverWall) && self.stack.1.elapsed() > wall / 2;
        let main = if settled { 0 } else { self.stack.0 };
        self.members().into_iter().filter_map(inspect::thread_stack).fold(main, u64::max)
    }

    /// Kills whatever is left, and returns the total CPU time and the peak resident size.
    pub fn kill(mut self) -> (Duration, u64) {
        let _ = system::signal(-self.leader, libc::SIGKILL);
        while !self.all_reaped {
            for pid in self.members() {
                let _ = system::signal(pid, libc::SIGKILL);
            }
            std::thread::sleep(Duration::from_micros(200));
            self.reap();
        }
        (self.cpu, self.peak)
    }

    /// The living processes, or just the first where the system does not list them.
    fn members(&self) -> Vec<Pid> {
        let found = descendants(std::process::id() as Pid);
        if found.is_empty() { vec![self.leader] } else { found }
    }
}

fn describe(status: ExitStatus) -> End {
    let Some(signal) = status.signal() else { return End::Code(status.code().unwrap_or(-1)) };
    let name = signal_hook::low_level::signal_name(signal)
        .map_or(format!("signal {signal}"), str::to_owned);
    End::Signal(match signal {
        libc::SIGSEGV => name + " (a bad memory access or a stack overflow)",
        libc::SIGABRT => name + " (an abort, a failed assertion or a stack overflow)",
        libc::SIGFPE => name + " (a division by zero)",
        _ => name,
    })
}
