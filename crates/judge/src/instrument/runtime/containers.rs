//! The methods that a traced loop calls on its `Vec`, `VecDeque` or `BinaryHeap`.

use super::events::Exit;
use super::heap;
use super::sites::Tip;
use super::worklist::Worklist;
use std::borrow::Borrow;
use std::collections::{BinaryHeap, VecDeque};

/// How many of the waiting items are named.
const NAMED: usize = 16;

type Show<T> = fn(&T) -> String;

pub trait __Container: Sized {
    type Item;
    const IS_HEAP: bool = false;

    fn __len(&self) -> usize;
    fn __at(&self, place: usize) -> &Self::Item;
    fn __add(&mut self, end: Tip, item: Self::Item);

    /// Moves the newest ticket, which is the last, to where `item` will be.
    fn __sort_in(&self, _: &Worklist, _: &Self::Item) {}

    /// Moves the first ticket to the end, and the others to where their items will be without it.
    fn __sort_out(&self, _: &Worklist) {}

    /// The places of the items that would be taken first.
    fn __upcoming(&self, end: Tip, count: usize) -> Vec<usize> {
        match end {
            Tip::Front => (0..self.__len()).take(count).collect(),
            Tip::Back => (0..self.__len()).rev().take(count).collect(),
        }
    }

    #[inline]
    fn __follows(&self, list: &Worklist) -> bool {
        list.follows(self, self.__len(), Self::IS_HEAP)
    }

    /// Gives `item` a ticket, if a loop is taking items from this container.
    #[inline]
    fn __admit(&self, end: Tip, item: &Self::Item) {
        Worklist::with_open(self, |list| {
            self.__follows(list);
            list.put(end);
            self.__sort_in(list, item);
        });
    }

    /// Stands for `push`, `push_back` and `push_front`.
    #[inline]
    fn __put(&mut self, end: Tip, item: Self::Item) {
        self.__admit(end, &item);
        self.__add(end, item);
    }

    fn __extend<T: Borrow<Self::Item>>(&mut self, all: impl IntoIterator<Item = T>)
    where
        Self: Extend<T>,
    {
        for item in all {
            self.__admit(Tip::Back, item.borrow());
            self.extend([item]);
        }
    }

    /// Comes just before the item at `end` is taken out.
    #[inline]
    fn __take(
        &mut self,
        list: &Worklist,
        end: Tip,
        show: Show<Self::Item>,
        at: impl FnOnce(&mut Exit),
    ) -> &mut Self {
        if !list.site.peeks {
            self.__look(list, show, at);
        }
        if self.__give_turn(list, end, show) {
            self.__sort_out(list);
            list.remove(if Self::IS_HEAP { Tip::Back } else { end });
        }
        self
    }

    /// Comes just before the next item is read where it lies.
    #[inline]
    fn __peek(&self, list: &Worklist, show: Show<Self::Item>, at: impl FnOnce(&mut Exit)) -> &Self {
        let is_traced = self.__follows(list);
        if is_traced && !list.goes_on_with(self.__place(list.site.end)) {
            self.__look(list, show, at);
            self.__give_turn(list, list.site.end, show);
        }
        self
    }

    #[inline]
    fn __peek_mut(
        &mut self,
        list: &Worklist,
        show: Show<Self::Item>,
        at: impl FnOnce(&mut Exit),
    ) -> &mut Self {
        self.__peek(list, show, at);
        self
    }

    fn __place(&self, end: Tip) -> usize {
        if end == Tip::Back && !Self::IS_HEAP { self.__len().saturating_sub(1) } else { 0 }
    }

    /// Whether there is an item at `end` to follow.
    #[inline]
    fn __give_turn(&self, list: &Worklist, end: Tip, show: Show<Self::Item>) -> bool {
        if !self.__follows(list) || self.__len() == 0 {
            return false;
        }
        let place = self.__place(end);
        if list.handle(place, Self::IS_HEAP, || show(self.__at(place))) {
            list.note_waiting("waiting", &self.__upcoming(end, NAMED + 1), |at| {
                show(self.__at(at))
            });
        }
        true
    }

    /// Comes where a turn may have ended, to note what it has changed.
    #[inline]
    fn __look(&self, list: &Worklist, show: Show<Self::Item>, at: impl FnOnce(&mut Exit)) {
        if self.__follows(list) && list.look(at) {
            let upcoming = self.__upcoming(list.site.end, NAMED + 1);
            list.note_waiting("waiting-after", &upcoming, |at| show(self.__at(at)));
        }
    }
}

impl<T> __Container for Vec<T> {
    type Item = T;

    fn __len(&self) -> usize {
        self.len()
    }

    fn __at(&self, place: usize) -> &T {
        &self[place]
    }

    fn __add(&mut self, end: Tip, item: T) {
        if end == Tip::Back { self.push(item) } else { self.insert(0, item) }
    }
}

impl<T> __Container for VecDeque<T> {
    type Item = T;

    fn __len(&self) -> usize {
        self.len()
    }

    fn __at(&self, place: usize) -> &T {
        &self[place]
    }

    fn __add(&mut self, end: Tip, item: T) {
        if end == Tip::Back { self.push_back(item) } else { self.push_front(item) }
    }
}

impl<T: Ord> __Container for BinaryHeap<T> {
    type Item = T;
    const IS_HEAP: bool = true;

    fn __len(&self) -> usize {
        self.len()
    }

    fn __at(&self, place: usize) -> &T {
        &self.as_slice()[place]
    }

    fn __add(&mut self, _: Tip, item: T) {
        self.push(item);
    }

    fn __sort_in(&self, list: &Worklist, item: &T) {
        heap::push(self.as_slice(), item, |a, b| list.swap(a, b));
    }

    fn __sort_out(&self, list: &Worklist) {
        let swaps = heap::pop(self.len(), |place| self.__at(place));
        swaps.into_iter().for_each(|(a, b)| list.swap(a, b));
    }

    fn __upcoming(&self, _: Tip, count: usize) -> Vec<usize> {
        heap::upcoming(self.as_slice(), count)
    }
}
