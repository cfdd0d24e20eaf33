//! One call, from entry to exit. Past the caps of the drawing, it is only counted.

use super::drawn;
use super::events::{Entry, Exit};
use super::lane::{Lane, cold};
use super::repeats::Key;
use super::sites::{Branch, Function};
use super::tally::{CUTS, Count, REPEATS, SOLUTIONS};
use std::cell::Cell;

/// Dropped only by a panic; any other way out goes through [`Call::leave`].
pub struct Call {
    /// `None` if the tool did not start the program, or if tracing itself made this call.
    lane: Option<&'static Lane>,
    /// The two flags share a word so that a `Call` stays in two registers.
    flags: usize,
}

const DRAWN: usize = 1;
const PARENT_DRAWN: usize = 2;

impl Call {
    /// `fixed` hashes the arguments that stay the same in a search, and `varying` the others.
    #[inline(always)]
    pub fn enter(
        function: &'static Function,
        scalars: &[u64],
        fixed: impl FnOnce(&mut Key),
        varying: impl FnOnce(&mut Key),
        describe: impl FnOnce(&mut Entry),
    ) -> Call {
        let Some(lane) = Lane::current() else { return Call { lane: None, flags: 0 } };
        let depth = lane.push(function, scalars);
        let is_apart =
            depth == 0 && !cold(move || lane.quietly(|| lane.repeats.begin_search(fixed)));
        let seen = lane.repeats.look_up(function, |key| lane.quietly(|| varying(key)));
        match seen {
            Some((_, is_repeat)) if !is_apart => lane.row(depth)[REPEATS].add(u64::from(is_repeat)),
            _ => lane.uncompared.add(1),
        }
        let mut flags = if drawn::is_drawn() { PARENT_DRAWN } else { 0 };
        if (flags != 0 || depth == 0) && cold(move || drawn::enter(lane, function, seen, describe))
        {
            flags |= DRAWN;
        }
        Call { lane: Some(lane), flags }
    }

    #[inline(always)]
    pub fn leave(self, describe: impl FnOnce(&mut Exit)) {
        let Call { lane, flags } = *std::mem::ManuallyDrop::new(self);
        let Some(lane) = lane else { return };
        if flags != 0 {
            cold(move || {
                if flags & DRAWN != 0 {
                    drawn::leave(lane, describe);
                }
                drawn::set_drawn(flags & PARENT_DRAWN != 0);
            });
        }
        lane.pop();
    }
}

impl Drop for Call {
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
    if flags & DRAWN != 0 {
        drawn::unwind(lane);
    }
    drawn::set_drawn(flags & PARENT_DRAWN != 0);
    lane.pop();
}

/// Runs the function's body, so that `return` and `?` come back to the caller of this.
#[inline(always)]
pub fn run<R>(body: impl FnOnce() -> R) -> R {
    body()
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

/// State that outlives the call: what a `&mut` argument points to, or a `static mut`. The body
/// owns the reference, and may move it or return a part of it, so only a pointer can see the state
/// afterwards. It is used just before and just after the body, never during it.
pub struct Watch<T: ?Sized>(pub *mut T);

impl<T: ?Sized> Watch<T> {
    /// For state that changes behind `&`. It is only ever read.
    #[inline(always)]
    pub fn shared(state: &T) -> Self {
        Self(std::ptr::from_ref(state).cast_mut())
    }

    #[inline(always)]
    pub fn get(&self) -> &T {
        unsafe { &*self.0 }
    }

    #[allow(clippy::mut_from_ref)]
    pub fn get_mut(&self) -> &mut T {
        unsafe { &mut *self.0 }
    }
}
