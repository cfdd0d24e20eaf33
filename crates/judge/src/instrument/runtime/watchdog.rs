//! A thread that saves the counts as they grow, and ends a run that has nothing more to show.

use super::journal::{Journal, or_exit};
use super::tally::{CALLS, CUTS, RECALLED_REPEATS, REPEATS, Tally};
use std::ffi::c_long;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(50);
/// Once a drawing is full, the program runs on for this many steps or this much CPU time, so that
/// a modest search can say how much was left out.
const OVERRUN: (u64, Duration) = (10_000_000, Duration::from_secs(2));
/// How long a drawing of few levels may take, and how long a program may make no call at all.
const PATIENCE: Duration = Duration::from_secs(10);
/// Without a time limit, a search is stopped after this many nodes and cuts. The naive search for
/// nine queens has 436 million.
const MOST_STEPS: u64 = 1_000_000_000;
/// A slower search is stopped after this much CPU time, and this much more for each step.
const ALLOWANCE: (Duration, Duration) = (Duration::from_secs(10), Duration::from_nanos(50));
/// One that does little but repeat itself is stopped after this much.
const REPEATING: Duration = Duration::from_secs(5);

static SAVES: AtomicU64 = AtomicU64::new(0);

/// Makes an abort, as after a failed allocation, wait until the counts and the path are saved.
#[cfg(unix)]
fn delay_aborts() {
    const SIGABRT: i32 = 6;
    unsafe extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
    }
    // A handler may neither lock nor allocate, so it leaves the saving to the watching thread.
    extern "C" fn wait(_: i32) {
        let (before, start) = (SAVES.load(Ordering::Acquire), Instant::now());
        // The first save may have begun before the abort.
        while SAVES.load(Ordering::Acquire) < before + 2 && start.elapsed() < 40 * TICK {
            std::thread::sleep(TICK / 5);
        }
    }
    unsafe { signal(SIGABRT, wait) };
}

/// On Windows it is the time since the start.
fn cpu_time() -> Duration {
    unsafe extern "C" {
        fn clock() -> c_long;
    }
    let ticks = unsafe { clock() } as u64;
    if cfg!(windows) { Duration::from_millis(ticks) } else { Duration::from_micros(ticks) }
}

fn is_too_long(lanes: &[&Tally], steps: u64) -> bool {
    let total = |column| lanes.iter().map(|lane| lane.total(column)).sum::<u64>();
    let compared = total(CALLS).saturating_sub(lanes.iter().map(|it| it.uncompared.get()).sum());
    let repeats = total(REPEATS).saturating_sub(total(RECALLED_REPEATS));
    steps > MOST_STEPS
        || cpu_time() > ALLOWANCE.0 + ALLOWANCE.1 * steps as u32
        || cpu_time() > REPEATING && repeats > compared / 100 * 99
}

/// The journal, watched from now on. `None` if the tool did not start the program.
pub fn start() -> Option<&'static Journal> {
    static STARTED: Once = Once::new();
    let journal = Journal::get()?;
    STARTED.call_once(|| {
        #[cfg(unix)]
        delay_aborts();
        or_exit(std::thread::Builder::new().stack_size(1 << 18).spawn(|| watch(journal)));
    });
    Some(journal)
}

fn watch(journal: &Journal) {
    let started = Instant::now();
    let mut latest = (0, started);
    let (mut full_since, mut deepest) = (None, 0);
    loop {
        std::thread::sleep(TICK);
        let lanes = journal.lanes();
        // Before the steps, so that a recursion which has stepped since then is seen to be deeper.
        let depth = lanes.iter().map(|lane| lane.deepest.get()).max().unwrap_or(0);
        let steps: u64 = lanes.iter().map(|lane| lane.total(CALLS) + lane.total(CUTS)).sum();
        journal.checkpoint();
        SAVES.fetch_add(1, Ordering::Release);
        journal.show_progress(steps);
        if steps == latest.0 {
            if !journal.is_timed && latest.1.elapsed() > PATIENCE {
                journal.end_program("stalled");
            }
            continue;
        }
        latest = (steps, Instant::now());
        let draws_few_levels = journal.draws() && journal.max_depth.is_some();
        if !journal.is_timed && !draws_few_levels && is_too_long(&lanes, steps) {
            journal.end_program("long");
        }
        // This may be an endless recursion, which is worth waiting for.
        if std::mem::replace(&mut deepest, depth) < depth && depth > 1000 {
            full_since = None;
            continue;
        }
        if journal.is_full() {
            let (steps_then, then) = *full_since.get_or_insert((steps, cpu_time()));
            if steps - steps_then > OVERRUN.0 || cpu_time() > then + OVERRUN.1 {
                journal.end_program("full");
            }
        } else if draws_few_levels && started.elapsed() > PATIENCE {
            journal.write("0\tlate\n");
            journal.end_program("late");
        }
    }
}
