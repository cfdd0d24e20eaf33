//! The counts and the path of one thread, in a fixed amount of memory.

use super::call::{Function, Scalar};
use super::events::Search;
use super::journal::Journal;
use super::repeats::Repeats;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering};

/// This depth and all below it share one row.
pub const LAST_ROW: usize = 65;
pub const CALLS: usize = 0;
pub const LEAVES: usize = 1;
pub const CUTS: usize = 2;
pub const SOLUTIONS: usize = 3;
pub const REPEATS: usize = 4;

/// How many calls are kept at each end of the path.
const KEPT: usize = 32;
/// A stack overflow or an abort gives no warning, so the counts are saved at each of the first
/// depths, and then each time the path is this much longer.
const CHECKPOINT_DEPTH: usize = 256;
/// A recursion is taken for endless past this depth, or this much stack.
const ENDLESS: (usize, usize) = (20_000_000, 1 << 30);

/// Written by one thread and read by the watchdog. It costs what a plain number does.
#[derive(Default)]
pub struct Count(AtomicU64);

impl Count {
    pub const fn zero() -> Self {
        Self(AtomicU64::new(0))
    }

    #[inline(always)]
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub fn set(&self, value: u64) {
        self.0.store(value, Ordering::Relaxed);
    }

    #[inline(always)]
    pub fn add(&self, more: u64) {
        self.set(self.get() + more);
    }
}

#[derive(Default)]
struct Frame {
    /// Deep frames share their places, and this tells whose it is.
    depth: Count,
    function: AtomicPtr<Function>,
    scalars: [Count; 4],
}

pub struct Lane {
    pub journal: &'static Journal,
    rows: [[Count; 5]; LAST_ROW + 1],
    frames: [Frame; 2 * KEPT],
    open_calls: Count,
    /// 1 while the innermost call has made no call.
    pub at_leaf: Count,
    pub deepest: Count,
    pub uncompared: Count,
    pub is_taken: AtomicBool,
    // The rest is for the lane's own thread alone.
    pub repeats: Repeats,
    pub search: RefCell<Search>,
    is_quiet: Cell<bool>,
    stack_top: Cell<usize>,
    /// The depth that a panic has unwound to, and the count of calls at that depth.
    unwound_to: Cell<(usize, u64)>,
}

// Other threads read only the atomic fields, and `is_taken` hands the rest from thread to thread.
unsafe impl Sync for Lane {}

/// Frees the lane for another thread when its own ends.
struct Lease(Cell<Option<&'static Lane>>);

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(lane) = self.0.get() {
            CURRENT.with(|current| current.set(None));
            lane.is_taken.store(false, Ordering::Release);
        }
    }
}

thread_local! {
    static CURRENT: Cell<Option<&'static Lane>> = const { Cell::new(None) };
    static LEASE: Lease = const { Lease(Cell::new(None)) };
}

impl Lane {
    pub fn new(journal: &'static Journal) -> Lane {
        Lane {
            journal,
            rows: std::array::from_fn(|_| Default::default()),
            frames: std::array::from_fn(|_| Frame::default()),
            open_calls: Count::default(),
            at_leaf: Count::default(),
            deepest: Count::default(),
            uncompared: Count::default(),
            is_taken: AtomicBool::new(true),
            repeats: Repeats::new(),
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
        let journal = Journal::get()?;
        let lane = LEASE.try_with(|lease| {
            lease.0.set(Some(journal.take_lane()));
            lease.0.get()
        });
        CURRENT.with(|current| current.set(lane.unwrap_or(None)));
        lane.unwrap_or(None)
    }

    /// Runs the user's `Debug`, `Hash` or comment, which may call the traced function.
    #[inline(always)]
    pub fn quietly<R>(&self, work: impl FnOnce() -> R) -> R {
        self.is_quiet.set(true);
        let result = work();
        self.is_quiet.set(false);
        result
    }

    /// How many calls are open, which is the depth of the next one.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.open_calls.get() as usize
    }

    #[inline(always)]
    pub fn row(&self, depth: usize) -> &[Count; 5] {
        &self.rows[depth.min(LAST_ROW)]
    }

    pub fn total(&self, column: usize) -> u64 {
        let used = (self.deepest.get() as usize + 1).min(LAST_ROW);
        self.rows[..=used].iter().map(|row| row[column].get()).sum()
    }

    #[inline(always)]
    fn frame(&self, depth: usize) -> &Frame {
        &self.frames[if depth < KEPT { depth } else { KEPT + depth % KEPT }]
    }

    /// Returns the new call's depth.
    #[inline(always)]
    pub fn push(&self, function: &'static Function, scalars: &[u64]) -> usize {
        let depth = self.depth();
        let frame = self.frame(depth);
        frame.depth.set(depth as u64);
        frame.function.store(function as *const Function as *mut Function, Ordering::Relaxed);
        frame.scalars.iter().zip(scalars).for_each(|(kept, &scalar)| kept.set(scalar));
        self.open_calls.set(depth as u64 + 1);
        self.at_leaf.set(1);
        self.row(depth)[CALLS].add(1);
        if depth as u64 > self.deepest.get() {
            self.go_deeper(depth);
        }
        depth
    }

    #[inline(always)]
    pub fn pop(&self) {
        let depth = self.depth() - 1;
        self.open_calls.set(depth as u64);
        self.row(depth)[LEAVES].add(self.at_leaf.get());
        self.at_leaf.set(0);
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
        if self.unwound_to.replace((depth - 1, calls)) != (depth, calls) {
            self.journal.keep_path(self.path());
        }
    }

    /// A `frame` line for each open call that is still known.
    pub fn path(&self) -> String {
        let open = self.depth();
        let depths = (0..open.min(KEPT)).chain(open.saturating_sub(KEPT).max(KEPT)..open);
        depths.filter_map(|depth| self.frame(depth).line(depth)).collect()
    }
}

impl Frame {
    fn line(&self, depth: usize) -> Option<String> {
        let function = unsafe { self.function.load(Ordering::Relaxed).as_ref() }?;
        let values = function.scalars.iter().zip(&self.scalars).map(|(&(name, kind), value)| {
            let value = value.get();
            match kind {
                Scalar::Signed => format!("{name} = {}", value as i64),
                Scalar::Unsigned => format!("{name} = {value}"),
                Scalar::Bool => format!("{name} = {}", value != 0),
                Scalar::Char => {
                    format!("{name} = {:?}", char::from_u32(value as u32).unwrap_or('?'))
                }
            }
        });
        let values = values.collect::<Vec<_>>().join(", ");
        let values = if values.is_empty() { "…" } else { &values };
        let is_current = self.depth.get() == depth as u64;
        is_current.then(|| format!("frame {depth} {}({values})\n", function.name))
    }
}
