//! Finds calls whose arguments came before, by a 64-bit hash, within a budget of time and memory.

use super::sites::FunctionSite;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

/// Hashing may cost this many words at first, and this many more for each call.
const CREDIT: (i64, i64) = (1 << 27, 8);
/// These take 36 MiB.
const MOST_KEYS: usize = 1 << 21;

pub struct Key {
    hash: u64,
    /// The work done, in words.
    pub cost: i64,
    /// Whether all that the call depends on could be read.
    pub is_whole: bool,
}

impl Default for Key {
    #[inline(always)]
    fn default() -> Key {
        Key { hash: 0, cost: 0, is_whole: true }
    }
}

impl Hasher for Key {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.hash = product as u64 ^ (product >> 64) as u64;
        self.cost += 1;
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for chunk in &mut words {
            let mut word = [0; 8];
            word.copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        if !words.remainder().is_empty() {
            self.write_u64(words.remainder().iter().fold(1, |word, &b| word << 8 | u64::from(b)));
        }
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}

pub struct Repeats {
    credit: Cell<i64>,
    /// The hash of the arguments that stay the same in this search.
    fixed: Cell<u64>,
    keys: RefCell<HashSet<u64, BuildHasherDefault<Key>>>,
}

impl Repeats {
    pub fn new() -> Repeats {
        Repeats { credit: Cell::new(CREDIT.0), fixed: Cell::new(0), keys: RefCell::default() }
    }

    /// Whether the search is compared with earlier ones. If its fixed arguments cannot be read, or
    /// little credit is left, it gets a hash of its own and is compared only with itself.
    pub fn begin_search(&self, hash: impl FnOnce(&mut Key)) -> bool {
        let mut key = Key::default();
        if self.credit.get() > CREDIT.0 / 2 || std::mem::size_of_val(&hash) == 0 {
            hash(&mut key);
            self.credit.set(self.credit.get() - key.cost);
        } else {
            key.is_whole = false;
        }
        let previous = self.fixed.get();
        if !key.is_whole {
            key.write_u64(previous);
        }
        self.fixed.set(key.hash);
        key.is_whole || previous == 0
    }

    /// The call's hash and whether it came before, or `None` if it is not compared.
    #[inline(always)]
    pub fn look_up(
        &self,
        function: &FunctionSite,
        hash: impl FnOnce(&mut Key),
    ) -> Option<(u64, bool)> {
        let credit = self.credit.get() + CREDIT.1;
        self.credit.set(credit);
        if credit < 0 {
            return None;
        }
        let mut key = Key::default();
        // This much is worked out by the compiler.
        key.write_u64(u64::from(function.file) << 32 | u64::from(function.line));
        key.write_u64(function.name.len() as u64);
        key.hash ^= self.fixed.get();
        hash(&mut key);
        self.credit.set(credit - key.cost);
        key.is_whole.then(|| (key.hash, self.insert(key.hash)))
    }

    /// Whether the key was there already.
    #[inline(never)]
    fn insert(&self, key: u64) -> bool {
        let mut keys = self.keys.borrow_mut();
        if keys.len() >= MOST_KEYS {
            self.credit.set(i64::MIN / 2);
        }
        !keys.insert(key)
    }
}
