//! One call, from entry to exit. Past the caps of the drawing, it is only counted.

use super::drawn;
use super::events::{Entry, Exit};
use super::lane::{Lane, cold};
use super::recalls::{Recall, WORKED};
use super::repeats::Key;
use super::sites::{Branch, FunctionSite};
use super::tally::{CALLS, CUTS, Count, RECALLED, RECALLED_REPEATS, REPEATS, SOLUTIONS};
use std::cell::Cell;
use std::hash::Hasher;
use std::marker::PhantomData;

/// Dropped only by a panic; any other way out goes through [`OpenCall::leave`].
pub struct OpenCall {
    /// `None` if the tool did not start the program, or if tracing itself made this call.
    lane: Option<&'static Lane>,
    /// The flags share a word so that a `OpenCall` stays in two registers.
    flags: usize,
}

const DRAWN: usize = 1;
const PARENT_DRAWN: usize = 2;
/// The call may be answered from a memo, or do the work for one.
const FOLLOWED: usize = 4;
const REPEAT: usize = 8;

impl OpenCall {
    /// `fixed` hashes the arguments that stay the same in a search, and `varying` the others.
    /// `plain` hashes those of the others that are no state.
    #[inline(always)]
    pub fn enter(
        function: &'static FunctionSite,
        scalars: &[u64],
        fixed: impl FnOnce(&mut Key),
        varying: impl FnOnce(&mut Key),
        plain: impl FnOnce(&mut Key),
        describe: impl FnOnce(&mut Entry),
    ) -> OpenCall {
        let Some(lane) = Lane::current() else { return OpenCall { lane: None, flags: 0 } };
        let depth = lane.depth();
        lane.push(depth, function, scalars);
        let is_apart =
            depth == 0 && !cold(move || lane.quietly(|| lane.repeats.begin_search(fixed)));
        let seen = lane.repeats.look_up(function, |key| lane.quietly(|| varying(key)));
        match seen {
            Some((_, true)) if !is_apart => lane.row(depth)[REPEATS].add(1),
            Some((_, false)) if !is_apart => lane.different.add(1),
            _ => lane.uncompared.add(1),
        }
        let mut flags = if drawn::is_drawn() { PARENT_DRAWN } else { 0 };
        if (flags != 0 || depth == 0) && cold(move || drawn::enter(lane, function, seen, describe))
        {
            flags |= DRAWN;
        }
        if function.may_recall && lane.journal.may_recall() {
            let plain = |key: &mut Key| {
                key.write_u64(u64::from(function.file) << 32 | u64::from(function.line));
                lane.quietly(|| plain(key));
            };
            if lane.recalls.enter(plain) {
                flags |= FOLLOWED | if matches!(seen, Some((_, true))) { REPEAT } else { 0 };
            }
        }
        OpenCall { lane: Some(lane), flags }
    }

    /// `reach` and `result` are for [`Recalls::leave`](super::recalls::Recalls::leave).
    #[inline(always)]
    pub fn leave(
        self,
        reach: u32,
        result: impl FnOnce(&mut Key) -> bool,
        describe: impl FnOnce(&mut Exit),
    ) {
        let OpenCall { lane, flags } = *std::mem::ManuallyDrop::new(self);
        let Some(lane) = lane else { return };
        if flags != 0 {
            cold(move || {
                if flags & FOLLOWED != 0 {
                    recall(lane, flags, reach, result);
                }
                if flags & DRAWN != 0 {
                    drawn::leave(lane, describe);
                }
                drawn::set_drawn(flags & PARENT_DRAWN != 0);
            });
        }
        lane.pop();
    }
}

fn recall(lane: &Lane, flags: usize, reach: u32, result: impl FnOnce(&mut Key) -> bool) {
    let reach = if lane.at_leaf.get() == 0 { WORKED } else { reach };
    let search = lane.row(0)[CALLS].get();
    let (key, finding) = lane.recalls.leave(reach, search, |key| lane.quietly(|| result(key)));
    let event = match finding {
        Recall::Nothing => return,
        Recall::Reworked => return lane.journal.deny_memo(),
        Recall::Worked => "worked",
        Recall::Recalled => {
            let row = lane.row(lane.depth() - 1);
            row[RECALLED].add(1);
            row[RECALLED_REPEATS].add(u64::from(flags & REPEAT != 0));
            "recalled"
        }
    };
    if flags & DRAWN != 0 {
        lane.journal.write(&format!("{}\t{event}\t{key}\n", lane.search.borrow().number));
    }
}

impl Drop for OpenCall {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(lane) = self.lane {
            unwind(lane, self.flags);
        }
    }
}

#[cold]
#[inline(never)]
fn unwind(lane: &Lane, flags: usize) {
    lane.note_panic();
    if flags & FOLLOWED != 0 {
        lane.recalls.forget();
    }
    if flags & DRAWN != 0 {
        drawn::unwind(lane);
    }
    drawn::set_drawn(flags & PARENT_DRAWN != 0);
    lane.pop();
}

/// Runs the function's body, so that `return` and `?` come back to the caller of this.
#[inline(always)]
pub fn run<R>(_: PhantomData<R>, body: impl FnOnce() -> R) -> R {
    body()
}

/// Only for the compiler to infer a type by.
pub fn value_of<R>(_: PhantomData<R>) -> R {
    unreachable!()
}

/// While it lives, a search that begins inside another is one of its own.
pub struct Apart(Option<(&'static Lane, bool)>);

pub fn apart() -> Apart {
    Apart(Lane::searching().map(|outer| {
        let was_drawn = drawn::is_drawn();
        outer.step_aside();
        drawn::set_drawn(false);
        (outer, was_drawn)
    }))
}

impl Drop for Apart {
    fn drop(&mut self) {
        if let Some((outer, was_drawn)) = self.0 {
            outer.come_back();
            drawn::set_drawn(was_drawn);
        }
    }
}

/// Notes how far the call has got.
#[inline(always)]
pub fn reaches(reach: &Cell<u32>, offset: u32) {
    reach.set(reach.get().max(offset));
}

/// Where the innermost call of this thread counts its cuts.
#[inline(always)]
pub fn cuts() -> &'static Count {
    static UNTRACED: Count = Count::zero();
    Lane::searching().map_or(&UNTRACED, |lane| &lane.row(lane.depth())[CUTS])
}

#[inline(always)]
pub fn cut(cuts: &Count, branch: &'static Branch, reason: impl FnOnce() -> String) {
    cuts.add(1);
    if drawn::is_drawn() {
        cold(move || Lane::searching().map(|lane| drawn::cut(lane, branch, reason)));
    }
}

#[inline(always)]
pub fn answer(is_marked: &Cell<bool>, line: u32) {
    if let (Some(lane), false) = (Lane::searching(), is_marked.replace(true)) {
        lane.row(lane.depth() - 1)[SOLUTIONS].add(1);
        if drawn::is_drawn() {
            drawn::answer(lane, line);
        }
    }
}
