//! What a program calls that is probed for the cause of a failure, rather than traced.
//!
//! Every statement stores its number, and a thread notes that number once a millisecond. In the
//! folder that `JUDGE_PROBE` names, the file `samples` holds the number of prints, their bytes, and
//! then the samples of each statement. [`cycles`] writes the file `cycle`.

pub mod cycles;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The statement that is running, or 0 for the probe's own work.
static RUNNING: AtomicU32 = AtomicU32::new(0);
static PRINTS: AtomicU64 = AtomicU64::new(0);
static PRINTED_BYTES: AtomicU64 = AtomicU64::new(0);

#[inline(always)]
pub fn at(statement: u32) {
    RUNNING.store(statement, Relaxed);
}

/// Gives the time back to the statement around a block or a call, when that ends.
pub struct Outer(pub u32);

#[inline(always)]
pub fn outer() -> Outer {
    Outer(RUNNING.load(Relaxed))
}

impl Drop for Outer {
    #[inline(always)]
    fn drop(&mut self) {
        at(self.0);
    }
}

pub fn printing(statement: u32, text: &str) {
    PRINTS.fetch_add(1, Relaxed);
    PRINTED_BYTES.fetch_add(text.len() as u64, Relaxed);
    at(statement);
}

/// The same, if `T` is stdout with no buffer before it.
pub fn writing<T: ?Sized>(statement: u32, text: &str, _: &T) {
    let name = std::any::type_name::<T>().trim_start_matches("&mut ");
    if name.starts_with("std::io::stdio::Stdout") {
        printing(statement, text);
    }
}

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("JUDGE_PROBE").unwrap_or_default()).join(name)
}

/// The program may be killed at any moment.
fn save(name: &str, text: &str) {
    let draft = path(name).with_extension("new");
    let _ = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path(name)));
}

pub fn start() {
    let mut samples: Vec<u64> = Vec::new();
    let sample = move || loop {
        for _ in 0..20 {
            std::thread::sleep(Duration::from_millis(1));
            let running = RUNNING.load(Relaxed) as usize;
            samples.resize(samples.len().max(running + 1), 0);
            samples[running] += 1;
        }
        let printed = [PRINTS.load(Relaxed), PRINTED_BYTES.load(Relaxed)];
        let numbers = printed.iter().chain(&samples).map(|number| format!("{number} "));
        save("samples", &numbers.collect::<String>());
    };
    static STARTED: std::sync::Once = std::sync::Once::new();
    STARTED.call_once(|| drop(std::thread::spawn::<_, ()>(sample)));
}
