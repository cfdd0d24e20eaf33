//! Finds the calls that a memo answers: each returns at once, with the result of an earlier call
//! that had the same plain arguments and did the work.

use super::repeats::Key;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// How far a call got is the offset of its early exit or of a cut outside loops, or one of these.
pub const WORKED: u32 = u32::MAX;
const ENDED: u32 = WORKED - 1;
/// Hashing may cost this many words at first, and this many more for each call.
const CREDIT: (i64, i64) = (1 << 26, 16);
const MOST_KEYS: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Earlier {
    Open,
    Done { reach: u32, result: u64, search: u64 },
}

pub enum Recall {
    Worked,
    Recalled,
    /// The same arguments took work twice, so they do not decide the result and there is no memo.
    Reworked,
    Nothing,
}

#[derive(Default)]
pub struct Recalls {
    table: RefCell<HashMap<u64, Earlier, BuildHasherDefault<Key>>>,
    /// The key of each open call, and what the table held for it.
    open: RefCell<Vec<(u64, Option<Earlier>)>>,
    spent: Cell<i64>,
}

impl Recalls {
    fn hash(&self, hash: impl FnOnce(&mut Key)) -> Option<u64> {
        let mut key = Key::default();
        hash(&mut key);
        self.spent.set(self.spent.get() + key.cost);
        key.is_whole.then(|| key.finish())
    }

    /// Whether the call is followed, so that [`Self::leave`] or [`Self::forget`] must come.
    #[inline(never)]
    pub fn enter(&self, plain_arguments: impl FnOnce(&mut Key)) -> bool {
        self.spent.set(self.spent.get() - CREDIT.1);
        let size = self.table.borrow().len().max(self.open.borrow().len());
        if self.spent.get() > CREDIT.0 || size >= MOST_KEYS {
            return false;
        }
        let Some(key) = self.hash(plain_arguments) else { return false };
        let earlier = self.table.borrow_mut().insert(key, Earlier::Open);
        self.open.borrow_mut().push((key, earlier));
        true
    }

    pub fn forget(&self) {
        if let Some((key, _)) = self.open.borrow_mut().pop() {
            self.table.borrow_mut().remove(&key);
        }
    }

    /// The call's key, and what it was. `result` hashes the result, and tells whether it has more
    /// than a few possible values, so that two equal ones are no accident.
    #[inline(never)]
    pub fn leave(
        &self,
        reach: u32,
        search: u64,
        result: impl FnOnce(&mut Key) -> bool,
    ) -> (u64, Recall) {
        let Some((key, earlier)) = self.open.borrow_mut().pop() else {
            return (0, Recall::Nothing);
        };
        let mut is_telling = false;
        let hashed = self.hash(|hash| is_telling = result(hash));
        let (is_telling, result) = (is_telling && hashed.is_some(), hashed.unwrap_or(0));
        let reach = if reach == 0 { ENDED } else { reach };
        let own = Earlier::Done { reach, result, search };
        let (kept, finding) = match earlier {
            Some(Earlier::Open) if reach == WORKED => (Earlier::Open, Recall::Reworked),
            Some(Earlier::Open) => (Earlier::Open, Recall::Nothing),
            Some(done @ Earlier::Done { reach: before, result: known, .. }) if reach < before => {
                // A leaf that runs to its end, with little or nothing to return, shows no memo.
                let is_recalled = known == result && (is_telling || reach != ENDED);
                (done, if is_recalled { Recall::Recalled } else { Recall::Nothing })
            }
            Some(Earlier::Done { reach: WORKED, result: known, search: then })
                if then == search && !(is_telling && known == result) =>
            {
                (own, Recall::Reworked)
            }
            _ => (own, Recall::Worked),
        };
        self.table.borrow_mut().insert(key, kept);
        (key, finding)
    }
}
