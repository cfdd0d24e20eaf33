//! The counts and the path of one thread, in a fixed amount of memory that other threads may read.

use super::sites::{FunctionSite, Scalar};
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering};

/// This depth and all below it share one row.
pub const LAST_ROW: usize = 65;
pub const CALLS: usize = 0;
pub const LEAVES: usize = 1;
pub const CUTS: usize = 2;
pub const SOLUTIONS: usize = 3;
pub const REPEATS: usize = 4;
/// The calls that a memo answers, and those of them that are counted as repeats too.
pub const RECALLED: usize = 5;
pub const RECALLED_REPEATS: usize = 6;

/// How many calls are kept at each end of the path.
pub const KEPT: usize = 32;

/// In place of the number of a choice.
pub const UNNAMED: i64 = i64::MIN;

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
    function: AtomicPtr<FunctionSite>,
    scalars: [Count; 4],
}

pub struct Tally {
    rows: [[Count; 8]; LAST_ROW + 1],
    frames: [Frame; 2 * KEPT],
    open_calls: Count,
    /// 1 while the innermost call has made no call.
    pub at_leaf: Count,
    pub deepest: Count,
    pub uncompared: Count,
    pub different: Count,
}

impl Tally {
    pub fn new() -> Tally {
        Tally {
            rows: std::array::from_fn(|_| Default::default()),
            frames: std::array::from_fn(|_| Frame::default()),
            open_calls: Count::default(),
            at_leaf: Count::default(),
            deepest: Count::default(),
            uncompared: Count::default(),
            different: Count::default(),
        }
    }

    /// How many calls are open, which is the depth of the next one.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.open_calls.get() as usize
    }

    #[inline(always)]
    pub fn row(&self, depth: usize) -> &[Count; 8] {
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

    /// Counts a call at `depth`, and makes it the innermost one.
    #[inline(always)]
    pub fn enter(&self, depth: usize, function: &'static FunctionSite, scalars: &[u64]) {
        let frame = self.frame(depth);
        frame.depth.set(depth as u64);
        frame
            .function
            .store(function as *const FunctionSite as *mut FunctionSite, Ordering::Relaxed);
        frame.scalars.iter().zip(scalars).for_each(|(kept, &scalar)| kept.set(scalar));
        self.open_calls.set(depth as u64 + 1);
        self.at_leaf.set(1);
        self.row(depth)[CALLS].add(1);
    }

    #[inline(always)]
    pub fn name_next(&self, choice: i64) {
        self.frame(self.depth()).scalars[0].set(choice as u64);
    }

    /// Leaves all calls but the first `count`, or goes back into those.
    pub fn keep_open(&self, count: usize) {
        self.open_calls.set(count as u64);
    }

    #[inline(always)]
    pub fn pop(&self) {
        let depth = self.depth() - 1;
        self.open_calls.set(depth as u64);
        self.row(depth)[LEAVES].add(self.at_leaf.get());
        self.at_leaf.set(0);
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
        let is_partial = function.has_more || function.scalars.is_empty();
        let values: Vec<String> = values.chain(is_partial.then(|| "…".to_owned())).collect();
        let values = values.join(", ");
        let is_current = self.depth.get() == depth as u64;
        let name = match (function.name, self.scalars[0].get() as i64) {
            ("", _) if depth == 0 => String::new(),
            ("", UNNAMED) => "…".to_owned(),
            ("", choice) => choice.to_string(),
            (name, _) => format!("{name}({values})"),
        };
        is_current.then(|| format!("frame {depth} {name}\n"))
    }
}
