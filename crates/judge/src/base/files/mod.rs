//! The one way in which commands write: whole or not at all, whether a write fails or Ctrl-C
//! arrives. Even a killed process leaves no file half written, and loses none.
//! Nothing is forced to the disk, so a power cut can still lose what was just written.
//!
//! New content goes to a hidden place first, and is then renamed to where it belongs. [`replace`]
//! does so for one file, and [`Changes`] for several that belong together.

mod changes;
mod content;
mod lock;
mod scratch;
mod single;
mod steps;
#[cfg(test)]
mod tests;

pub use changes::{Changes, Staged};
pub use content::Content;
pub use lock::folder as lock_folder;
pub use scratch::Scratch;
pub use single::{replace, would_be_lost};

use crate::base::interrupt;
use std::io::{self, Write};

/// While the result lives, Ctrl-C makes writing fail, and the process ends after the clean-up.
fn start_writing() -> interrupt::Deferral {
    survive_the_file_size_limit();
    interrupt::defer()
}

/// Fails after Ctrl-C. Long work that writes nothing calls it while it holds [`Changes`].
pub fn check_interrupt() -> io::Result<()> {
    if interrupt::requested() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}

struct Interruptible<W>(W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check_interrupt()?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Makes a write past `ulimit -f` an error, where it would end the process. The signal is handled
/// rather than ignored, since the programs that we start would inherit the ignoring.
fn survive_the_file_size_limit() {
    #[cfg(unix)]
    {
        static HANDLED: std::sync::Once = std::sync::Once::new();
        HANDLED.call_once(|| {
            let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        });
    }
}

fn exists(path: &std::path::Path) -> bool {
    path.symlink_metadata().is_ok()
}
