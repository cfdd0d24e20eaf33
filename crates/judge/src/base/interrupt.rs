//! Ctrl-C: stop every running program, let what is being written finish, then exit.

use anyhow::{Context, Result};
use std::cell::Cell;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

type LastWords = Box<dyn FnOnce() + Send>;

struct Unfinished {
    /// How many [`Deferral`]s are alive.
    deferrals: usize,
    scratch: Vec<PathBuf>,
}

static REQUESTED: AtomicBool = AtomicBool::new(false);
/// The handler keeps this locked until the process exits.
static UNFINISHED: Mutex<Unfinished> = Mutex::new(Unfinished { deferrals: 0, scratch: Vec::new() });
static DEFERRAL_ENDED: Condvar = Condvar::new();
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

thread_local! {
    static IS_HANDLER: Cell<bool> = const { Cell::new(false) };
    static OWN_DEFERRALS: Cell<usize> = const { Cell::new(0) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn install(stop_programs: fn()) -> Result<()> {
    let handler = move || {
        IS_HANDLER.set(true);
        REQUESTED.store(true, SeqCst);
        stop_programs();
        if let Some(last_words) = lock(&LAST_WORDS).take() {
            last_words();
        }
        let unfinished = DEFERRAL_ENDED
            .wait_while(lock(&UNFINISHED), |unfinished| unfinished.deferrals > 0)
            .unwrap_or_else(PoisonError::into_inner);
        for folder in &unfinished.scratch {
            let _ = std::fs::remove_dir_all(folder);
        }
        std::process::exit(130);
    };
    set_handler(handler).context("cannot handle Ctrl-C")
}

#[cfg(windows)]
use ctrlc::set_handler;

/// Calls `handler` on a thread of its own, since next to nothing is allowed in a signal's context.
#[cfg(unix)]
fn set_handler(handler: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::io::Read;

    let (mut signals, notifier) = std::os::unix::net::UnixStream::pair()?;
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::low_level::pipe::register(signal, notifier.try_clone()?)?;
    }
    std::thread::Builder::new().spawn(move || signals.read_exact(&mut [0]).map(|()| handler()))?;
    Ok(())
}

/// Has Ctrl-C been pressed? Never so within [`set_last_words`], which must be free to write.
pub fn requested() -> bool {
    REQUESTED.load(SeqCst) && !IS_HANDLER.get()
}

/// Never returns after Ctrl-C, so that a program stopped by it is not reported as a failure.
pub fn wait_if_interrupted() {
    while requested() && OWN_DEFERRALS.get() == 0 {
        std::thread::park();
    }
}

/// Sets what is done on Ctrl-C before the process exits, in place of what was set before.
pub fn set_last_words(last_words: Option<LastWords>) {
    *lock(&LAST_WORDS) = last_words;
}

/// While this lives, Ctrl-C does not end the process. It stays on its thread.
#[must_use]
pub struct Deferral(PhantomData<*const ()>);

pub fn defer() -> Deferral {
    lock(&UNFINISHED).deferrals += 1;
    OWN_DEFERRALS.set(OWN_DEFERRALS.get() + 1);
    Deferral(PhantomData)
}

impl Drop for Deferral {
    fn drop(&mut self) {
        OWN_DEFERRALS.set(OWN_DEFERRALS.get() - 1);
        lock(&UNFINISHED).deferrals -= 1;
        DEFERRAL_ENDED.notify_all();
    }
}

/// While this lives, Ctrl-C removes its folder.
#[derive(Debug)]
pub struct Removal(PathBuf);

pub fn remove_on_exit(folder: &Path) -> Removal {
    lock(&UNFINISHED).scratch.push(folder.to_owned());
    Removal(folder.to_owned())
}

impl Drop for Removal {
    fn drop(&mut self) {
        lock(&UNFINISHED).scratch.retain(|folder| *folder != self.0);
    }
}
