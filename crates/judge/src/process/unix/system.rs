//! The system calls that the standard library lacks, each behind a safe function. They go straight
//! to libc, since a crate of such wrappers adds seconds to the tool's first build.

use libc::{c_int, c_short};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

pub type Pid = libc::pid_t;

pub fn checked<T: Default + PartialOrd>(result: T) -> io::Result<T> {
    if result < T::default() { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Waits until one of `files` is ready for `events`, and says which are. `None` waits for ever.
pub fn poll<const N: usize>(
    files: [BorrowedFd; N],
    events: c_short,
    patience: Option<Duration>,
) -> io::Result<[c_short; N]> {
    let mut watched = files.map(|file| libc::pollfd { fd: file.as_raw_fd(), events, revents: 0 });
    let milliseconds = patience.map_or(-1, |time| time.as_millis() as c_int);
    // SAFETY: the array is as long as is claimed.
    checked(unsafe { libc::poll(watched.as_mut_ptr(), N as _, milliseconds) })?;
    Ok(watched.map(|file| file.revents))
}

/// For the commands of fcntl(2) that take a number.
pub fn control(file: impl AsFd, command: c_int, value: c_int) -> io::Result<()> {
    // SAFETY: the file is open, and no pointer is passed.
    checked(unsafe { libc::fcntl(file.as_fd().as_raw_fd(), command, value) }).map(drop)
}

pub fn unread_bytes(pipe: impl AsFd) -> io::Result<c_int> {
    let mut count: c_int = 0;
    // SAFETY: FIONREAD writes one `int`.
    checked(unsafe { libc::ioctl(pipe.as_fd().as_raw_fd(), libc::FIONREAD, &mut count) })?;
    Ok(count)
}

/// A negative `pid` stands for a process group.
pub fn signal(pid: Pid, signal: c_int) -> io::Result<()> {
    // SAFETY: it takes only numbers.
    checked(unsafe { libc::kill(pid, signal) }).map(drop)
}

pub fn parents_group() -> io::Result<Pid> {
    // SAFETY: they take only numbers.
    checked(unsafe { libc::getpgid(libc::getppid()) })
}

/// One of the figures of sysconf(3), such as the size of a page.
pub fn setting(name: c_int) -> u64 {
    // SAFETY: it takes only a number.
    unsafe { libc::sysconf(name) }.max(1) as u64
}

/// On Linux, makes this process inherit its children's orphans, so that none can slip away.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes only a number.
    checked(unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) })?;
    Ok(())
}

/// The most of a `resource` that this process may ask for.
pub fn hard_limit(resource: c_int) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the pointer outlives the call.
    unsafe { libc::getrlimit(resource as _, &mut limit) };
    if limit.rlim_max == libc::RLIM_INFINITY { u64::MAX } else { limit.rlim_max as _ }
}

/// Sets the limit to `wanted`, or as near to it as is allowed. False if the system refuses.
/// Safe between fork and exec.
pub fn set_limit(resource: c_int, wanted: u64) -> bool {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the pointers outlive the calls.
    unsafe {
        libc::getrlimit(resource as _, &mut limit);
        limit.rlim_cur = if wanted < limit.rlim_max as _ { wanted as _ } else { limit.rlim_max };
        libc::setrlimit(resource as _, &limit) == 0
    }
}
