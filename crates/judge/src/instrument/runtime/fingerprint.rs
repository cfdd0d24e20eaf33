//! Hashes a `Debug` text so that the order of a hash table's entries makes no difference.

const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The inside of one pair of braces.
#[derive(Default)]
struct Level {
    /// Of the finished entries. A sum is the same in any order.
    sum: u64,
    entry: u64,
    open_brackets: isize,
}

impl Level {
    fn add(&mut self, word: u64) {
        let mixed = (self.entry ^ word).wrapping_add(1).wrapping_mul(MULTIPLIER);
        self.entry = mixed ^ mixed >> 29;
    }

    fn end_entry(&mut self) -> u64 {
        self.add(0);
        self.sum = self.sum.wrapping_add(std::mem::take(&mut self.entry));
        self.sum
    }
}

pub fn fingerprint(text: &str) -> u64 {
    let (mut level, mut outer) = (Level::default(), Vec::new());
    let (mut quote, mut is_escaped) = (None, false);
    for byte in text.bytes() {
        match (quote, byte) {
            _ if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(mark), _) => quote = quote.filter(|_| mark != byte),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b' ') => continue,
            (None, b'[' | b'(') => level.open_brackets += 1,
            (None, b']' | b')') => level.open_brackets -= 1,
            (None, b'{') => {
                outer.push(std::mem::take(&mut level));
                continue;
            }
            (None, b',') if level.open_brackets == 0 && !outer.is_empty() => {
                level.end_entry();
                continue;
            }
            (None, b'}') if !outer.is_empty() => {
                let entries = level.end_entry();
                level = outer.pop().unwrap_or_default();
                level.add(entries);
            }
            _ => {}
        }
        level.add(byte.into());
    }
    for mut unclosed in outer {
        level.add(unclosed.end_entry());
    }
    level.end_entry()
}

#[cfg(test)]
mod tests {
    use super::fingerprint;
    use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

    #[test]
    fn tables_have_one_fingerprint_exactly_when_they_are_equal() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut by_value, mut by_print) = (HashMap::new(), HashMap::new());
        for _ in 0..3000 {
            let mut sorted: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
            let mut hashed: HashMap<_, HashSet<_>> = HashMap::new();
            for _ in 0..random.usize(..5) {
                let key = ["", " ", "{,", "\"}"][random.usize(..4)];
                let cell = (random.u8(..2), random.u8(..2));
                sorted.entry(key).or_default().insert(cell);
                hashed.entry(key).or_default().insert(cell);
            }
            let print = fingerprint(&format!("{hashed:?}"));
            assert_eq!(*by_value.entry(sorted.clone()).or_insert(print), print);
            assert_eq!(*by_print.entry(print).or_insert(sorted.clone()), sorted);
        }
    }
}
