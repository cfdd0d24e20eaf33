//! A program with all the processes it starts. The tool's only `unsafe` code is here.

use super::End;
use crate::limits::{Limits, show_memory};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, getrlimit, kill_process, kill_process_group, setrlimit,
};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// On Linux, makes this process inherit its children's orphans, so that none can slip away.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Assumes that this process has no other children.
pub struct Family {
    leader: Pid,
    /// Of the processes reaped so far.
    cpu: Duration,
    peak: u64,
    all_reaped: bool,
}

impl Family {
    pub fn spawn(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        let settings = [
            (Resource::Stack, limits.stack.unwrap_or(limits.memory)),
            (Resource::Core, 0),
            // A backstop for where CPU time cannot be sampled.
            (Resource::Cpu, limits.wall_clock().as_secs() + 1),
        ];
        let set_limits = move || {
            for (resource, wanted) in settings {
                let maximum = getrlimit(resource).maximum;
                let current =
                    Some(wanted.min(maximum.unwrap_or(u64::MAX))).filter(|&size| size < u64::MAX);
                setrlimit(resource, Rlimit { current, maximum })?;
            }
            Ok(())
        };
        // This hook also forces a real fork. After vfork, the child's peak would start from ours.
        // SAFETY: it makes only system calls, which is safe between fork and exec.
        let child = unsafe { command.process_group(0).pre_exec(set_limits) }.spawn()?;
        Ok(Self {
            leader: Pid::from_child(&child),
            cpu: Duration::ZERO,
            peak: 0,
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
            if pid == self.leader.as_raw_pid() {
                end = Some(describe(ExitStatus::from_raw(status)));
            }
        }
    }

    /// The CPU time so far, and the largest resident size now.
    pub fn sample(&mut self) -> (Duration, u64) {
        let (mut cpu, mut resident) = (self.cpu, 0);
        for (time, size) in self.members().into_iter().filter_map(usage) {
            cpu += time;
            resident = resident.max(size);
        }
        self.peak = self.peak.max(resident);
        (cpu, resident)
    }

    /// Kills whatever is left, and returns the total CPU time and the peak resident size.
    pub fn kill(mut self) -> (Duration, u64) {
        let _ = kill_process_group(self.leader, Signal::KILL);
        while !self.all_reaped {
            for pid in self.members() {
                let _ = kill_process(pid, Signal::KILL);
            }
            std::thread::sleep(Duration::from_micros(200));
            self.reap();
        }
        (self.cpu, self.peak)
    }

    /// The living processes, as far as the system tells: elsewhere than on Linux, only the first.
    fn members(&self) -> Vec<Pid> {
        let mut found = children(rustix::process::getpid());
        if found.is_empty() {
            return vec![self.leader];
        }
        let mut next = 0;
        while let Some(&pid) = found.get(next) {
            found.extend(children(pid));
            next += 1;
        }
        found
    }
}

fn children(pid: Pid) -> Vec<Pid> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pid.as_raw_pid()))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .flat_map(|thread| std::fs::read_to_string(thread.path().join("children")))
        .collect();
    lists.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}

/// A living process's CPU time, with that of the children it has reaped, and its resident size.
#[cfg(not(target_os = "macos"))]
fn usage(pid: Pid) -> Option<(Duration, u64)> {
    let stat = std::fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // proc_pid_stat(5) numbers the fields from 1, and the second is a name in parentheses.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some((cpu, field(24)? * rustix::param::page_size() as u64))
}

/// Only the resident size: the wall clock stops a long run, and its CPU time is known afterwards.
#[cfg(target_os = "macos")]
fn usage(pid: Pid) -> Option<(Duration, u64)> {
    // SAFETY: the structure is plain integers, and is the one that this flavour fills in.
    let (result, info) = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        (
            libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V0, (&raw mut info).cast()),
            info,
        )
    };
    (result == 0).then_some((Duration::ZERO, info.ri_resident_size))
}

fn describe(status: ExitStatus) -> End {
    let Some(signal) = status.signal() else { return End::Code(status.code().unwrap_or(-1)) };
    let name = signal_hook::low_level::signal_name(signal)
        .map_or(format!("signal {signal}"), str::to_owned);
    let cap = getrlimit(Resource::Stack)
        .maximum
        .map(|size| format!("; `ulimit -Hs` caps the stack at {}", show_memory(size)));
    let cap = cap.unwrap_or_default();
    End::Signal(match signal {
        libc::SIGSEGV => format!("{name} (a bad memory access or a stack overflow{cap})"),
        libc::SIGABRT => format!("{name} (an abort, a failed assertion or a stack overflow{cap})"),
        libc::SIGFPE => name + " (a division by zero)",
        _ => name,
    })
}
