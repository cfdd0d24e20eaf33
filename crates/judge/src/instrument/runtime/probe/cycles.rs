//! Finds a call that is on the stack already, in the same state.
//!
//! Only deep calls are looked at, and the whole state only of those whose plain arguments have come
//! round. The file `cycle` holds the statement that closes the loop, the number of the function
//! that it calls, and then the loop's calls, a line each. It is removed if that call returns.

use super::super::repeats::Key;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::Hasher;

/// The words that may be hashed before the looking starts again, twice as deep.
const EFFORT: i64 = 1 << 24;
/// What keeping one call costs, in the same unit.
const CALL_EFFORT: i64 = 64;

struct Frame {
    depth: usize,
    /// What it has put into `open`.
    keys: [Option<u64>; 2],
    label: Option<String>,
}

#[derive(Default)]
struct Stack {
    frames: Vec<Frame>,
    /// The index of the frame that has a key.
    open: HashMap<u64, usize>,
    effort: i64,
}

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// The least depth that is looked at.
    static DEEP: Cell<usize> = const { Cell::new(64) };
    /// The depth of the call that has been reported.
    static REPORTED: Cell<usize> = const { Cell::new(0) };
    static STACK: RefCell<Stack> = RefCell::default();
}

pub struct DepthGuard(());

type Hashing<'a> = &'a dyn Fn(&mut Key);

/// `plain` hashes the arguments that are numbers, and `whole` all that steers the search.
#[inline(always)]
pub fn enter(
    function: u32,
    plain: Hashing,
    whole: Hashing,
    label: &dyn Fn() -> String,
) -> DepthGuard {
    DEPTH.set(DEPTH.get() + 1);
    if DEPTH.get() >= DEEP.get() {
        look(function, plain, whole, label);
    }
    DepthGuard(())
}

impl Drop for DepthGuard {
    #[inline(always)]
    fn drop(&mut self) {
        let depth = DEPTH.replace(DEPTH.get() - 1);
        if depth >= DEEP.get() || depth == REPORTED.get() {
            leave(depth);
        }
    }
}

/// Does nothing inside itself, as when a user's `Debug` is recursive.
fn with_stack(work: impl FnOnce(&mut Stack, u32)) {
    let caller = super::outer();
    super::at(0);
    let _ = STACK.try_with(|stack| stack.try_borrow_mut().map(|mut it| work(&mut it, caller.0)));
}

#[cold]
fn look(function: u32, plain: Hashing, whole: Hashing, label: &dyn Fn() -> String) {
    with_stack(|stack, caller| {
        let (depth, index) = (DEPTH.get(), stack.frames.len());
        let mut key = Key::default();
        key.write_u32(function);
        plain(&mut key);
        let mut frame = Frame { depth, keys: [None; 2], label: None };
        if *stack.open.entry(key.finish()).or_insert(index) == index {
            frame.keys[0] = Some(key.finish());
        } else {
            key.write_u8(0);
            whole(&mut key);
            frame.label = Some(label().replace('\n', " "));
            frame.keys[1] = key.is_whole.then(|| key.finish());
        }
        let earlier = frame.keys[1].map_or(index, |key| *stack.open.entry(key).or_insert(index));
        stack.frames.push(frame);
        stack.effort += key.cost + CALL_EFFORT;
        if earlier < index {
            let labels =
                stack.frames[earlier..].iter().map(|it| it.label.as_deref().unwrap_or("…"));
            let labels: Vec<&str> = labels.collect();
            super::save("cycle", &format!("{caller}\n{function}\n{}", labels.join("\n")));
            REPORTED.set(depth);
            DEEP.set(usize::MAX);
        } else if stack.effort > EFFORT {
            *stack = Stack::default();
            DEEP.set(depth * 2);
        }
    });
}

#[cold]
fn leave(depth: usize) {
    with_stack(|stack, _| {
        if depth == REPORTED.get() && !std::thread::panicking() {
            REPORTED.set(0);
            let _ = std::fs::remove_file(super::path("cycle"));
        }
        if stack.frames.last().is_some_and(|top| top.depth == depth) {
            for key in stack.frames.pop().into_iter().flat_map(|top| top.keys).flatten() {
                stack.open.remove(&key);
            }
        }
    });
}
