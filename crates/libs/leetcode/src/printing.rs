//! The site shows what a solution prints apart from its answer. Here it goes to standard error.

use std::io::{self, Write};

/// Holds the real standard output, or nothing if printing is left as it is.
pub struct Diversion(Option<system::Stream>);

impl Diversion {
    pub fn new() -> Self {
        // `judge trace` reads standard output, to show each line with the call that printed it.
        let is_traced = std::env::var_os("JUDGE_TRACE").is_some();
        Self(system::stdout().filter(|_| !is_traced))
    }

    /// Runs `work` with standard output pointed at standard error.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore<'a>(&'a system::Stream);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                let _ = io::stdout().flush();
                system::print_to(self.0);
            }
        }
        let _restore = self.0.as_ref().map(|stdout| {
            let _ = io::stdout().flush();
            system::print_to(&io::stderr());
            Restore(stdout)
        });
        work()
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use std::ffi::c_int;
    use std::os::fd::{AsFd, AsRawFd, OwnedFd};

    pub type Stream = OwnedFd;

    unsafe extern "C" {
        fn dup2(from: c_int, to: c_int) -> c_int;
    }

    pub fn stdout() -> Option<Stream> {
        std::io::stdout().as_fd().try_clone_to_owned().ok()
    }

    pub fn print_to(stream: &impl AsRawFd) {
        // SAFETY: both descriptors are open, and standard output stays open throughout.
        unsafe { dup2(stream.as_raw_fd(), 1) };
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
mod system {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;

    pub struct Stream(RawHandle);

    impl AsRawHandle for Stream {
        fn as_raw_handle(&self) -> RawHandle {
            self.0
        }
    }

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }

    pub fn stdout() -> Option<Stream> {
        Some(Stream(std::io::stdout().as_raw_handle()))
    }

    /// The standard library asks for the handle anew at each write.
    pub fn print_to(stream: &impl AsRawHandle) {
        // SAFETY: the handle is one of the process's standard ones, which nothing closes.
        unsafe { SetStdHandle(STD_OUTPUT_HANDLE, stream.as_raw_handle()) };
    }
}
