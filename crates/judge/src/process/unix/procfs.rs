//! What Linux tells of a living process, in `/proc`.

use super::system::{self, Pid};
use crate::process::State;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

fn read(pid: Pid, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{pid}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    let folder = fs::read_dir(format!("/proc/{pid}/task"));
    folder.into_iter().flatten().flatten().map(|thread| thread.path())
}

fn hexadecimal(text: &str) -> Option<u64> {
    u64::from_str_radix(text.trim_start_matches("0x"), 16).ok()
}

pub fn children(pid: Pid) -> Vec<Pid> {
    let lists: String =
        threads(pid).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect();
    lists.split_whitespace().filter_map(|number| number.parse().ok()).collect()
}

/// Its CPU time, with that of the children it has reaped, and its resident size.
pub fn usage(pid: Pid) -> Option<(Duration, u64)> {
    let stat = read(pid, "stat")?;
    // proc_pid_stat(5) numbers the fields from 1, and the second is a name in parentheses.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    let cpu = Duration::from_millis(ticks * 1000 / system::setting(libc::_SC_CLK_TCK));
    Some((cpu, field(24)? * system::setting(libc::_SC_PAGESIZE)))
}

/// How far its main thread's stack has grown.
pub fn main_stack(pid: Pid) -> Option<u64> {
    let status = read(pid, "status")?;
    let size = status.split_once("\nVmStk:")?.1.split_whitespace().next()?;
    Some(size.parse::<u64>().ok()? << 10)
}

/// The deepest stack of its threads, if it has several. Freezes it, so it must be killed next.
pub fn thread_stack(pid: Pid) -> Option<u64> {
    threads(pid).nth(1)?;
    system::signal(pid, libc::SIGSTOP).ok()?;
    let pointers: Vec<u64> = threads(pid).filter_map(|thread| stack_pointer(&thread)).collect();
    let (mut deepest, mut guard_end) = (0, 0);
    for mapping in read(pid, "maps")?.lines() {
        let (range, rights) = mapping.split_once(' ')?;
        let (start, end) = range.split_once('-')?;
        let (start, end) = (hexadecimal(start)?, hexadecimal(end)?);
        // A stack lies just above its guard, and fills from the top.
        if rights.starts_with("---") {
            guard_end = end;
        } else if start == guard_end {
            let inside = pointers.iter().filter(|pointer| (start..end).contains(pointer));
            deepest = inside.map(|pointer| end - pointer).fold(deepest, u64::max);
        }
    }
    Some(deepest)
}

/// Waits a little for the thread to stop, since only then does Linux show its registers.
fn stack_pointer(thread: &Path) -> Option<u64> {
    for _ in 0..100 {
        let call = fs::read_to_string(thread.join("syscall")).ok()?;
        if let Some(pointer) = call.split_whitespace().nth_back(1) {
            return hexadecimal(pointer);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    None
}

/// `None` if all its threads wait only for other threads or processes.
pub fn state(pid: Pid) -> Option<State> {
    threads(pid).filter_map(|thread| thread_state(&thread)).max()
}

/// proc_pid_syscall(5): `running`, or the number and arguments of the call that it is blocked in.
fn thread_state(thread: &Path) -> Option<State> {
    let Ok(call) = fs::read_to_string(thread.join("syscall")) else { return Some(State::Unknown) };
    let words: Vec<&str> = call.split_whitespace().collect();
    let Some(Ok(number)) = words.first().map(|word| word.parse::<libc::c_long>()) else {
        return Some(State::Busy);
    };
    let argument = |index: usize| words.get(index + 1).and_then(|word| hexadecimal(word));
    let on_a_pipe = || {
        let file = argument(0).and_then(|n| fs::read_link(thread.join(format!("fd/{n}"))).ok());
        file.is_some_and(|file| file.to_string_lossy().starts_with("pipe:"))
    };
    Some(match number {
        libc::SYS_futex | libc::SYS_wait4 | libc::SYS_waitid => return None,
        libc::SYS_read | libc::SYS_readv if on_a_pipe() => State::Reading,
        libc::SYS_write | libc::SYS_writev if on_a_pipe() => State::Writing,
        // An event loop, such as Node's, with no timer set.
        libc::SYS_epoll_pwait if argument(3).is_some_and(|ms| ms as i32 == -1) => State::Reading,
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep => State::Sleeping,
        _ => State::Unknown,
    })
}
