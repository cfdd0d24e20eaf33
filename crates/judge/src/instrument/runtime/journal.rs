//! What all threads share: the tool's request, and the files that answer it.

use super::tally::{
    CALLS, CUTS, LAST_ROW, LEAVES, RECALLED, RECALLED_REPEATS, REPEATS, SOLUTIONS, Tally,
};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};

static JOURNAL: OnceLock<Option<Journal>> = OnceLock::new();

pub struct Journal {
    max_nodes: usize,
    pub max_depth: Option<usize>,
    pub wants_pictures: bool,
    /// How many nodes and cuts have asked for room in the drawing.
    asked: AtomicUsize,
    searches: AtomicU64,
    /// Whether calls may be answered from a memo, for all that is known so far.
    may_recall: AtomicBool,
    /// Whether the tool sets a time limit, and so wants no other.
    pub is_timed: bool,
    counts: File,
    events: File,
    progress: File,
    /// Stdout without its lock and its buffer.
    stdout: Option<File>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    lanes: Vec<&'static Tally>,
    /// The path at the latest panic.
    kept_path: String,
    why_ended: Option<&'static str>,
    is_ended: bool,
}

unsafe extern "C" {
    fn atexit(handler: extern "C" fn()) -> i32;
}

pub extern "C" fn finish_if_open() {
    if let Some(journal) = JOURNAL.get().and_then(Option::as_ref) {
        journal.save(&mut journal.state(), true);
    }
}

impl Journal {
    pub fn get() -> Option<&'static Journal> {
        JOURNAL.get_or_init(|| Journal::open(&std::env::var("JUDGE_TRACE").ok()?)).as_ref()
    }

    fn open(request: &str) -> Option<Journal> {
        let mut words = request.splitn(5, ' ');
        let max_nodes = words.next()?.parse().ok()?;
        let max_depth = words.next()?.parse().ok();
        let wants_pictures = words.next()?.parse().ok()?;
        let is_timed = words.next()?.parse().ok()?;
        let folder = Path::new(words.next()?);
        let create = |name| or_exit(File::create(folder.join(name)));
        let journal = Journal {
            max_nodes,
            max_depth,
            wants_pictures,
            asked: AtomicUsize::new(0),
            searches: AtomicU64::new(0),
            may_recall: AtomicBool::new(true),
            is_timed,
            counts: create("counts"),
            events: create("events"),
            progress: create("progress"),
            stdout: raw_stdout().ok(),
            state: Mutex::default(),
        };
        journal.checkpoint();
        unsafe { atexit(finish_if_open) };
        Some(journal)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub fn follow(&self, lane: &'static Tally) {
        self.state().lanes.push(lane);
    }

    pub fn lanes(&self) -> Vec<&'static Tally> {
        self.state().lanes.clone()
    }

    #[inline(always)]
    pub fn may_recall(&self) -> bool {
        self.may_recall.load(Ordering::Relaxed)
    }

    /// Takes back every finding that a memo answered a call.
    pub fn deny_memo(&self) {
        if self.may_recall.swap(false, Ordering::Relaxed) {
            self.write("0\tno-memo\n");
        }
    }

    pub fn draws(&self) -> bool {
        self.max_nodes > 0
    }

    pub fn is_full(&self) -> bool {
        self.asked.load(Ordering::Relaxed) > self.max_nodes
    }

    /// Claims a place in the drawing for a node or a cut, if one is left.
    pub fn take_room(&self, depth: usize) -> bool {
        if self.is_full() || self.max_depth.is_some_and(|max| depth > max) {
            return false;
        }
        let taken = self.asked.fetch_add(1, Ordering::Relaxed);
        if taken == self.max_nodes {
            self.write("0\tfull\n");
        }
        taken < self.max_nodes
    }

    /// The number of a new search, from 1, if it is drawn. The first root takes no room.
    pub fn begin_search(&self) -> Option<u64> {
        if !self.draws() || self.is_full() {
            return None;
        }
        let number = self.searches.fetch_add(1, Ordering::Relaxed) + 1;
        (number == 1 || self.take_room(0)).then_some(number)
    }

    /// Unbuffered, because the program may die at any moment.
    pub fn write(&self, lines: &str) {
        or_exit((&self.events).write_all(lines.as_bytes()));
    }

    /// Tells the reader of stdout whose output follows.
    pub fn mark_output(&self, search: u64, node: usize, branches: usize) {
        if let Some(mut stdout) = self.stdout.as_ref() {
            let _ = stdout.write_all(format!("\0trace {search} {node} {branches}\0").as_bytes());
        }
    }

    pub fn show_progress(&self, steps: u64) {
        overwrite(&self.progress, &steps.to_string());
    }

    pub fn keep_path(&self, path: String) {
        self.state().kept_path = path;
        self.checkpoint();
    }

    pub fn checkpoint(&self) {
        self.save(&mut self.state(), false);
    }

    /// Ends a program that would not end by itself soon enough, and says why.
    pub fn end_program(&self, why: &'static str) -> ! {
        let mut state = self.state();
        state.why_ended = Some(why);
        self.save(&mut state, false);
        state.is_ended = true;
        drop(state);
        std::process::exit(0)
    }

    fn save(&self, state: &mut State, is_final: bool) {
        if state.is_ended {
            return;
        }
        state.is_ended = is_final;
        let lanes = || state.lanes.iter();
        let sum =
            |depth, column: usize| lanes().map(|lane| lane.row(depth)[column].get()).sum::<u64>();
        let deepest = lanes().map(|lane| lane.deepest.get() as usize).max().unwrap_or(0);
        let depths = 0..=(deepest + 1).min(LAST_ROW);

        let mut text = format!("{} {} {deepest}\n", u8::from(!is_final), sum(0, CALLS));
        for depth in depths.clone() {
            let nodes = if depth == 0 { 0 } else { sum(depth, CALLS) };
            let ends_here = lanes().filter(|lane| lane.depth().min(LAST_ROW + 1) == depth + 1);
            let leaves = sum(depth, LEAVES) + ends_here.map(|lane| lane.at_leaf.get()).sum::<u64>();
            text += &format!("{nodes} {leaves} {} {}\n", sum(depth, CUTS), sum(depth, SOLUTIONS));
        }
        text += &format!("repeats {}", lanes().map(|lane| lane.uncompared.get()).sum::<u64>());
        let with_memo = |depth, column| if self.may_recall() { sum(depth, column) } else { 0 };
        let repeats =
            |depth| sum(depth, REPEATS).saturating_sub(with_memo(depth, RECALLED_REPEATS));
        text.extend(depths.clone().map(|depth| format!(" {}", repeats(depth))));
        text += &format!("\nrecalled {}\n", depths.map(|at| with_memo(at, RECALLED)).sum::<u64>());
        text += &format!("different {}\n", lanes().map(|it| it.different.get()).sum::<u64>());
        match lanes().max_by_key(|lane| lane.depth()) {
            Some(lane) if state.kept_path.is_empty() => text += &lane.path(),
            _ => text += &state.kept_path,
        }
        text.extend(state.why_ended.map(|why| format!("ended {why}\n")));
        overwrite(&self.counts, &(text + "end\n"));
    }
}

#[cfg(not(windows))]
fn raw_stdout() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn raw_stdout() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned().map(File::from)
}

fn overwrite(mut file: &File, text: &str) {
    or_exit(file.rewind().and_then(|()| file.write_all(text.as_bytes())));
}

/// Aborts, since `exit` would come back here to save the counts.
pub fn or_exit<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        eprintln!("cannot write the trace: {error}");
        std::process::abort()
    })
}
