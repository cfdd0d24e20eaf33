//! For a generic walk: names its choices, and shows as cuts those that its iterator leaves out.

use super::call::cuts;
use super::drawn;
use super::lane::Lane;
use super::tally::{Count, UNNAMED};
use super::values::field;
use std::collections::VecDeque;
use std::fmt::Debug;

/// Names the next call on the path to where a run stops. Only an integer is cheap enough to keep.
#[inline(always)]
pub fn chooses<T>(choice: &T) {
    let at = std::ptr::from_ref(choice);
    let number = unsafe {
        match std::any::type_name::<T>() {
            "usize" | "isize" => *at.cast::<isize>() as i64,
            "u64" | "i64" => *at.cast::<i64>(),
            "u32" => (*at.cast::<u32>()).into(),
            "i32" => (*at.cast::<i32>()).into(),
            "u8" => (*at.cast::<u8>()).into(),
            _ => UNNAMED,
        }
    };
    if let Some(lane) = Lane::searching() {
        lane.name_next(number);
    }
}

/// Yields what `offered` does with `false`, and in a drawn call the rest of `listed` with `true`.
pub struct Candidates<I: Iterator<Item: Copy + Debug>> {
    offered: std::iter::Fuse<I>,
    /// Those that are not yet accounted for.
    listed: VecDeque<I::Item>,
    has_list: bool,
    /// How many of them are yielded as left out before the choice that is `held`.
    due: usize,
    held: Option<I::Item>,
    /// How many choices were offered without being looked up, and the latest. Choices can be
    /// compared only by their `Debug` text, which is too slow for calls that are just counted.
    unmatched: Option<(usize, I::Item)>,
    cuts: &'static Count,
}

pub fn candidates<T: Copy + Debug, I: IntoIterator<Item = T>>(
    listed: impl IntoIterator<Item = T>,
    offered: I,
) -> Candidates<I::IntoIter> {
    let (offered, listed) = (offered.into_iter().fuse(), VecDeque::from_iter(listed));
    let has_list = !listed.is_empty();
    Candidates { offered, listed, has_list, due: 0, held: None, unmatched: None, cuts: cuts() }
}

impl<I: Iterator<Item: Copy + Debug>> Candidates<I> {
    fn place_of(&self, from: usize, wanted: I::Item) -> Option<usize> {
        let wanted = format!("{wanted:?}");
        self.listed.iter().skip(from).position(|choice| format!("{choice:?}") == wanted)
    }

    /// Asks for the next choice. `false` if it is not looked up.
    fn look_ahead(&mut self) -> bool {
        self.held = self.offered.next();
        let unmatched = self.unmatched.map_or(0, |(count, _)| count);
        let is_matching = unmatched == 0 && drawn::is_drawn();
        let Some(choice) = self.held else {
            if !is_matching {
                self.cuts.add(self.listed.len().saturating_sub(unmatched) as u64);
                self.listed.clear();
            }
            self.due = self.listed.len();
            return true;
        };
        if is_matching {
            if let Some(position) = self.place_of(0, choice) {
                self.due = position;
                return true;
            }
            if let Some(lane) = Lane::searching() {
                lane.journal.write(&format!("0\tunlisted\t{}\n", field(&format!("{choice:?}"))));
            }
        }
        self.unmatched = Some((unmatched + 1, choice));
        false
    }
}

impl<I: Iterator<Item: Copy + Debug>> Iterator for Candidates<I> {
    type Item = (bool, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.due == 0 && self.held.is_none() {
            if !self.has_list {
                return Some((false, self.offered.next()?));
            }
            if !self.look_ahead() {
                return Some((false, self.held.take()?));
            }
        }
        let listed = self.listed.pop_front();
        if self.due > 0 {
            self.due -= 1;
            return Some((true, listed?));
        }
        Some((false, self.held.take()?))
    }
}

/// When the loop is left early, only the candidates before the latest choice were passed over.
impl<I: Iterator<Item: Copy + Debug>> Drop for Candidates<I> {
    fn drop(&mut self) {
        if let Some((count, latest)) = self.unmatched.filter(|_| !self.listed.is_empty()) {
            self.cuts.add(self.place_of(count - 1, latest).unwrap_or(0) as u64);
        }
    }
}
