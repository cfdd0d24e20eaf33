//! Tells how `BinaryHeap` is about to move its items, so that a list beside it can move alike.
//! Equal items cannot be told apart in any other way.

use std::collections::HashMap;

/// An item that is added at the end of `heap` rises to its place by these swaps.
pub fn push<T: Ord>(heap: &[T], item: &T, mut swap: impl FnMut(usize, usize)) {
    let mut place = heap.len();
    while place > 0 && *item > heap[(place - 1) / 2] {
        swap(place, (place - 1) / 2);
        place = (place - 1) / 2;
    }
}

/// The swaps, in order, that take the top of a heap of `len` items to its end, and mend the rest.
pub fn pop<'a, T: Ord + 'a>(len: usize, at: impl Fn(usize) -> &'a T) -> Vec<(usize, usize)> {
    let (last, mut place) = (len - 1, 0);
    let mut swaps = vec![(0, last)];
    // The last item sinks to the bottom along the greater children, and then rises again.
    while 2 * place + 1 < last {
        let left = 2 * place + 1;
        let child = left + usize::from(left + 1 < last && at(left) <= at(left + 1));
        swaps.push((std::mem::replace(&mut place, child), child));
    }
    while place > 0 && at(last) > at(place) {
        swaps.pop();
        place = (place - 1) / 2;
    }
    swaps
}

/// The places of the first `count` items that `heap` would give.
pub fn upcoming<T: Ord>(heap: &[T], count: usize) -> Vec<usize> {
    let mut moved: HashMap<usize, usize> = HashMap::new();
    let origin = |moved: &HashMap<usize, usize>, place| *moved.get(&place).unwrap_or(&place);
    let places = (1..=heap.len()).rev().take(count).map(|len| {
        for (a, b) in pop(len, |place| &heap[origin(&moved, place)]) {
            let (from_a, from_b) = (origin(&moved, a), origin(&moved, b));
            moved.extend([(a, from_b), (b, from_a)]);
        }
        origin(&moved, len - 1)
    });
    places.collect()
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;
    use std::collections::BinaryHeap;

    /// Ordered by its first field alone, so that ties abound.
    #[derive(PartialEq, Eq)]
    struct Tied(u8, usize);

    impl Ord for Tied {
        fn cmp(&self, other: &Self) -> Ordering {
            self.0.cmp(&other.0)
        }
    }

    impl PartialOrd for Tied {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }

    #[test]
    fn a_list_follows_the_standard_heap_through_ties() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut heap, mut names) = (BinaryHeap::new(), Vec::new());
        for name in 0..2000 {
            if heap.is_empty() || random.u8(..9) < 5 {
                let item = Tied(random.u8(..4), name);
                names.push(name);
                super::push(heap.as_slice(), &item, |a, b| names.swap(a, b));
                heap.push(item);
            } else {
                let swaps = super::pop(heap.len(), |place| &heap.as_slice()[place]);
                swaps.into_iter().for_each(|(a, b)| names.swap(a, b));
                assert_eq!(names.pop(), heap.pop().map(|item| item.1));
            }
        }
        let foretold = super::upcoming(heap.as_slice(), 50).into_iter().map(|place| names[place]);
        assert!(foretold.eq((0..50).map(|_| heap.pop().unwrap().1)));
    }
}
