//! One run of a loop over a stack, a queue or a heap. Beside each waiting item lies a ticket, which
//! names the item that was being handled when it was put in. That is its parent.

use super::call::{Apart, apart};
use super::drawn;
use super::events::{Entry, Exit, short};
use super::lane::Lane;
use super::sites::{LoopSite, Tip};
use super::tally::{CUTS, LEAVES};
use super::turns::{PutSite, Turns};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ptr::from_ref;
use std::rc::Rc;

/// An item that has been taken.
struct Handled {
    depth: usize,
    has_child: Cell<bool>,
    is_answered: Cell<bool>,
    /// Its index among the drawn items, or else that of its nearest drawn ancestor.
    shown: Option<usize>,
    is_drawn: bool,
}

#[derive(Default)]
struct Ticket {
    parent: Option<Rc<Handled>>,
    origin: Option<Box<PutSite>>,
    /// Set once the item is handled, since it may stay where it is.
    handled: Option<Rc<Handled>>,
}

thread_local! {
    /// The innermost loop that has looked at its container, and where that lies. Through this a
    /// push finds its loop from any function.
    static OPEN: Cell<Option<(*const Worklist, *const ())>> = const { Cell::new(None) };
}

pub struct Worklist {
    pub site: &'static LoopSite,
    /// Whether the current item is marked as an answer.
    pub is_answered: Cell<bool>,
    lane: Option<&'static Lane>,
    tickets: RefCell<VecDeque<Ticket>>,
    /// With the count of cuts in its row, less the drawn ones, when its turn began.
    current: RefCell<Option<(Rc<Handled>, u64)>>,
    turns: RefCell<Turns>,
    outer: Option<(*const Worklist, *const ())>,
    _apart: Apart,
}

impl Worklist {
    pub fn new(site: &'static LoopSite) -> Self {
        let (_apart, lane, outer) = (apart(), Lane::current(), OPEN.get());
        let (is_answered, tickets, current) = Default::default();
        let turns = RefCell::new(Turns::new(site));
        Self { site, is_answered, lane, tickets, current, turns, outer, _apart }
    }

    /// Runs `work` on the loop over `container`, if there is one.
    #[inline]
    pub fn with_open<T>(container: &T, work: impl FnOnce(&Self)) {
        if let Some((list, _)) = OPEN.get().filter(|it| it.1 == from_ref(container).cast()) {
            // A list stays where it is once it is used, and leaves `OPEN` as it is dropped.
            work(unsafe { &*list });
        }
    }

    /// Whether the loop is traced. It catches up with what was put in or cleared away unseen.
    #[inline]
    pub fn follows<T>(&self, container: &T, len: usize, is_heap: bool) -> bool {
        let Some(lane) = self.lane else { return false };
        OPEN.set(Some((self, from_ref(container).cast())));
        let known = self.tickets.borrow().len();
        if known != len {
            if is_heap && len > known && known > 0 {
                lane.journal.end_program("lost");
            }
            (known..len).for_each(|_| self.put(Tip::Back));
            self.tickets.borrow_mut().truncate(len);
        }
        true
    }

    pub fn put(&self, end: Tip) {
        let parent = self.current.borrow().as_ref().map(|(current, _)| current.clone());
        let origin = self.lane.filter(|_| drawn::is_drawn()).and_then(Turns::put);
        let (ticket, mut tickets) =
            (Ticket { parent, origin, handled: None }, self.tickets.borrow_mut());
        if end == Tip::Back { tickets.push_back(ticket) } else { tickets.push_front(ticket) }
    }

    pub fn swap(&self, a: usize, b: usize) {
        self.tickets.borrow_mut().swap(a, b);
    }

    pub fn remove(&self, end: Tip) {
        let mut tickets = self.tickets.borrow_mut();
        drop(if end == Tip::Back { tickets.pop_back() } else { tickets.pop_front() });
    }

    fn is_current(&self, ticket: &Ticket) -> bool {
        let current = self.current.borrow();
        ticket.handled.as_ref().zip(current.as_ref()).is_some_and(|(a, (b, _))| Rc::ptr_eq(a, b))
    }

    /// Whether the item at `place` has the turn already.
    pub fn goes_on_with(&self, place: usize) -> bool {
        self.tickets.borrow().get(place).is_some_and(|ticket| self.is_current(ticket))
    }

    /// Gives the turn to the item at `place`. Tells whether that is a new one, and drawn.
    pub fn handle(&self, place: usize, is_heap: bool, show: impl FnOnce() -> String) -> bool {
        let ticket = &mut self.tickets.borrow_mut()[place];
        let Some(lane) = self.lane.filter(|_| !self.is_current(ticket)) else { return false };
        self.end_turn(lane);
        let is_new = ticket.handled.is_none();
        let item = ticket.handled.clone().unwrap_or_else(|| self.open(lane, ticket, is_heap, show));
        if !is_new {
            lane.keep_open(item.depth + 1);
            if let (Some(shown), true) = (item.shown, item.is_drawn) {
                self.turns.borrow_mut().resume(lane, shown);
            }
        }
        self.is_answered.set(item.is_answered.get());
        ticket.handled = Some(item.clone());
        let (is_drawn, cuts) = (item.is_drawn, undrawn_cuts(lane, item.depth));
        self.current.replace(Some((item, cuts)));
        is_new && is_drawn
    }

    fn open(
        &self,
        lane: &Lane,
        ticket: &Ticket,
        is_heap: bool,
        show: impl FnOnce() -> String,
    ) -> Rc<Handled> {
        let parent = ticket.parent.as_deref();
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        lane.push(depth, &self.site.function, &[]);
        // An item counts as a leaf until a child of it is taken.
        lane.at_leaf.set(0);
        lane.row(depth)[LEAVES].add(1);
        if parent.is_some_and(|parent| !parent.has_child.replace(true)) {
            let leaves = &lane.row(depth - 1)[LEAVES];
            leaves.set(leaves.get() - 1);
        }
        let (mut turns, above) = (self.turns.borrow_mut(), parent.and_then(|parent| parent.shown));
        let own = match parent {
            None => turns.open_root(lane, is_heap),
            Some(parent) => above
                .filter(|_| parent.is_drawn && lane.journal.take_room(depth))
                .map(|above| turns.open(lane, above, ticket.origin.as_deref())),
        };
        match (own, above) {
            (Some(_), _) => {
                drawn::record(lane, |events| events.add(&["item", &short(&show())]));
            }
            (None, Some(above)) => turns.leave_out(above, [1, 0, 0]),
            _ => {}
        }
        let (has_child, is_answered) = Default::default();
        let (shown, is_drawn) = (own.or(above), own.is_some());
        Rc::new(Handled { depth, has_child, is_answered, shown, is_drawn })
    }

    fn end_turn(&self, lane: &Lane) {
        let Some((item, cuts)) = self.current.take() else { return };
        let is_answered = self.is_answered.get();
        let is_new_answer = !item.is_answered.replace(is_answered) && is_answered;
        let Some(shown) = item.shown else { return };
        let cuts = undrawn_cuts(lane, item.depth).wrapping_sub(cuts);
        let mut turns = self.turns.borrow_mut();
        turns.leave_out(shown, [0, cuts, u64::from(is_new_answer && !item.is_drawn)]);
        if item.is_drawn {
            turns.rest(lane, shown);
        }
    }

    /// Comes where the names that the item is bound to are known.
    #[inline]
    pub fn describe(&self, describe: impl FnOnce(&mut Entry)) {
        if let Some(lane) = self.lane.filter(|_| drawn::is_drawn()) {
            self.turns.borrow_mut().describe(lane, describe);
        }
    }

    /// Whether this ends the first turn of a drawn item.
    #[inline]
    pub fn look(&self, describe: impl FnOnce(&mut Exit)) -> bool {
        let lane = self.lane.filter(|_| drawn::is_drawn());
        lane.is_some_and(|lane| self.turns.borrow_mut().look(lane, describe))
    }

    /// Names the items at `places`, but for the current one.
    pub fn note_waiting(&self, event: &str, places: &[usize], show: impl Fn(usize) -> String) {
        let (Some(lane), tickets) = (self.lane, self.tickets.borrow()) else { return };
        drawn::record(lane, |events| {
            let others = places.iter().filter(|&&place| !self.is_current(&tickets[place]));
            let names = others.map(|&place| match tickets[place].origin.as_deref() {
                Some(PutSite { fields: [label, ..], is_named: true }) => label.clone(),
                _ => short(&show(place)),
            });
            let names: Vec<String> = names.collect();
            let count = tickets.len() - (places.len() - names.len());
            let fields = [event.to_owned(), count.to_string()].into_iter().chain(names);
            events.add(&[&fields.collect::<Vec<_>>().join("\t")]);
        });
    }
}

/// A count that grows with each cut below `depth` that is not drawn.
fn undrawn_cuts(lane: &Lane, depth: usize) -> u64 {
    lane.row(depth + 1)[CUTS].get().wrapping_sub(lane.search.borrow().written[1])
}

impl Drop for Worklist {
    fn drop(&mut self) {
        OPEN.set(self.outer);
        let Some(lane) = self.lane else { return };
        if std::thread::panicking() {
            lane.note_panic();
            drawn::set_drawn(false);
        } else {
            if drawn::is_drawn() && self.tickets.borrow().iter().any(|it| it.handled.is_none()) {
                drawn::stop();
            }
            self.end_turn(lane);
        }
        self.turns.borrow().finish(lane);
        lane.keep_open(0);
    }
}
