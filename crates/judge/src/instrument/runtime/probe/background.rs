//! Notices when a recursion works on state that the count of repeats does not compare, and that
//! changes. Calls with the same arguments may then differ, and the file `hidden-FUNCTION` is written.

use super::super::repeats::Key;
use std::cell::Cell;
use std::hash::Hasher;

thread_local! {
    static CALLS: Cell<u64> = const { Cell::new(0) };
    static LATEST: Cell<Option<(u32, u64)>> = const { Cell::new(None) };
}

/// For each call. The state is read at ever longer intervals.
#[inline(always)]
pub fn check(function: u32, state: &dyn Fn(&mut Key)) {
    CALLS.set(CALLS.get() + 1);
    if CALLS.get().is_power_of_two() {
        compare(function, state);
    }
}

#[cold]
fn compare(function: u32, state: &dyn Fn(&mut Key)) {
    let _caller = super::outer();
    super::at(0);
    let mut key = Key::default();
    state(&mut key);
    let latest = LATEST.get().filter(|latest| latest.0 == function);
    LATEST.set(Some((function, key.finish())));
    if !key.is_whole || latest.is_some_and(|latest| latest.1 != key.finish()) {
        super::save(&format!("hidden-{function}"), "");
    }
}
