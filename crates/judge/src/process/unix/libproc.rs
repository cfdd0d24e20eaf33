//! What macOS tells of a living process.
//!
//! The monitor cannot adopt orphans there, so one that has left its process group is not followed.
#![allow(unsafe_code)]

use super::system::Pid;
use crate::process::State;
use std::time::Duration;

pub fn children(pid: Pid) -> Vec<Pid> {
    let mut pids: [libc::pid_t; 256] = [0; 256];
    let size = size_of_val(&pids) as libc::c_int;
    // SAFETY: the buffer is as large as is claimed.
    unsafe { libc::proc_listchildpids(pid, pids.as_mut_ptr().cast(), size) };
    pids.into_iter().filter(|&pid| pid > 0).collect()
}

/// Its CPU time and resident size. Apple's own processors count in units longer than a nanosecond,
/// so there the time is too low, and the wall clock stops a long run. The final figure is right.
pub fn usage(pid: Pid) -> Option<(Duration, u64)> {
    // SAFETY: the structure is plain integers, and is the one that this flavour fills in.
    let (result, info) = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        (libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, (&raw mut info).cast()), info)
    };
    let cpu = Duration::from_nanos(info.ri_user_time + info.ri_system_time);
    (result == 0).then_some((cpu, info.ri_resident_size))
}

/// Not measured. macOS keeps this stack small, so it overflows first, and Rust says so.
pub fn main_stack(_: Pid) -> Option<u64> {
    None
}

pub fn thread_stack(_: Pid) -> Option<u64> {
    None
}

pub fn state(_: Pid) -> Option<State> {
    Some(State::Unknown)
}
