//! All that one thread keeps while it is traced.

use super::events::DrawnPath;
use super::journal::Journal;
use super::recalls::Recalls;
use super::repeats::Repeats;
use super::sites::FunctionSite;
use super::tally::{CALLS, KEPT, Tally};
use super::watchdog;
use std::cell::{Cell, RefCell};
use std::sync::Mutex;

/// A stack overflow or an abort gives no warning, so the counts are saved at each of the first
/// depths, and then each time the path is this much longer.
const CHECKPOINT_DEPTH: usize = 256;
/// A recursion is taken for endless past this depth, or this much stack.
const ENDLESS: (usize, usize) = (20_000_000, 1 << 30);

pub struct Lane {
    pub journal: &'static Journal,
    pub tally: Tally,
    pub repeats: Repeats,
    pub recalls: Recalls,
    pub search: RefCell<DrawnPath>,
    is_quiet: Cell<bool>,
    stack_top: Cell<usize>,
    /// The depth that a panic has unwound to, and the count of calls at that depth.
    unwound_to: Cell<(usize, u64)>,
}

// Other threads read only the tally, and `FREE` hands the rest from thread to thread.
unsafe impl Sync for Lane {}

static FREE: Mutex<Vec<&'static Lane>> = Mutex::new(Vec::new());

impl std::ops::Deref for Lane {
    type Target = Tally;

    #[inline(always)]
    fn deref(&self) -> &Tally {
        &self.tally
    }
}

/// Frees the lane for another thread when its own ends.
struct Lease(Cell<Option<&'static Lane>>);

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(lane) = self.0.get() {
            CURRENT.with(|current| current.set(None));
            lane.release();
        }
    }
}

thread_local! {
    static CURRENT: Cell<Option<&'static Lane>> = const { Cell::new(None) };
    static LEASE: Lease = const { Lease(Cell::new(None)) };
}

impl Lane {
    fn take(journal: &'static Journal) -> &'static Lane {
        FREE.lock().ok().and_then(|mut free| free.pop()).unwrap_or_else(|| {
            let lane: &'static Lane = Box::leak(Box::new(Lane::new(journal)));
            journal.follow(&lane.tally);
            lane
        })
    }

    fn release(&'static self) {
        if let Ok(mut free) = FREE.lock() {
            free.push(self);
        }
    }

    fn new(journal: &'static Journal) -> Lane {
        Lane {
            journal,
            tally: Tally::new(),
            repeats: Repeats::new(),
            recalls: Recalls::default(),
            search: RefCell::default(),
            is_quiet: Cell::new(false),
            stack_top: Cell::new(0),
            unwound_to: Cell::new((0, 0)),
        }
    }

    #[inline(always)]
    pub fn current() -> Option<&'static Lane> {
        CURRENT.with(Cell::get).or_else(Lane::lease).filter(|lane| !lane.is_quiet.get())
    }

    /// The lane, if a traced call is open on this thread.
    #[inline(always)]
    pub fn searching() -> Option<&'static Lane> {
        CURRENT.with(Cell::get).filter(|lane| !lane.is_quiet.get() && lane.depth() > 0)
    }

    #[cold]
    fn lease() -> Option<&'static Lane> {
        let journal = watchdog::start()?;
        let lane = LEASE.try_with(|lease| {
            lease.0.set(Some(Lane::take(journal)));
            lease.0.get()
        });
        CURRENT.with(|current| current.set(lane.unwrap_or(None)));
        lane.unwrap_or(None)
    }

    /// Gives the thread a free lane, until [`Self::come_back`].
    pub fn step_aside(&self) {
        CURRENT.with(|current| current.set(Some(Lane::take(self.journal))));
    }

    pub fn come_back(&'static self) {
        if let Some(other) = CURRENT.with(|current| current.replace(Some(self))) {
            other.release();
        }
    }

    /// Runs the user's `Debug`, `Hash` or comment, which may call the traced function.
    #[inline(always)]
    pub fn quietly<R>(&self, work: impl FnOnce() -> R) -> R {
        self.is_quiet.set(true);
        let result = work();
        self.is_quiet.set(false);
        result
    }

    #[inline(always)]
    pub fn push(&self, depth: usize, function: &'static FunctionSite, scalars: &[u64]) {
        self.enter(depth, function, scalars);
        if depth as u64 > self.deepest.get() {
            self.go_deeper(depth);
        }
    }

    #[cold]
    #[inline(never)]
    fn go_deeper(&self, depth: usize) {
        self.deepest.set(depth as u64);
        let here = &depth as *const usize as usize;
        if depth == 1 {
            self.stack_top.set(here);
        }
        let interval = CHECKPOINT_DEPTH.max(depth.next_power_of_two() / 64);
        if depth >= ENDLESS.0
            || depth.is_multiple_of(interval) && self.stack_since(here) > ENDLESS.1
        {
            self.journal.end_program("endless");
        } else if depth < KEPT || depth.is_multiple_of(interval) {
            self.journal.checkpoint();
        }
    }

    /// A lane that another thread had before has that thread's top, so too great a span is no span.
    fn stack_since(&self, here: usize) -> usize {
        Some(self.stack_top.get().abs_diff(here)).filter(|&span| span / 2 < ENDLESS.1).unwrap_or(0)
    }

    /// Called for each call that a panic unwinds. The first of them has the whole path.
    pub fn note_panic(&self) {
        self.is_quiet.set(false);
        let (depth, calls) = (self.depth(), self.total(CALLS));
        if self.unwound_to.replace((depth.saturating_sub(1), calls)) != (depth, calls) {
            self.journal.keep_path(self.path());
        }
    }
}

/// Keeps the work of drawing out of the recursion's stack frame.
#[cold]
#[inline(never)]
pub fn cold<R>(work: impl FnOnce() -> R) -> R {
    work()
}
