//! Writes the events of a loop's drawn items, whose turns come in any order.

use super::drawn::{self, record};
use super::events::{DrawnNode, Entry, Exit};
use super::lane::Lane;
use super::sites::LoopSite;
use super::values::field;

/// Where a drawn item put another one in.
pub struct PutSite {
    /// The label, the line and the square.
    pub fields: [String; 3],
    /// Whether a comment gave the label.
    pub is_named: bool,
}

struct Drawn {
    /// An index into the searches.
    search: usize,
    index: usize,
    branches: usize,
    /// The nodes, cuts and solutions below it that are not drawn.
    left_out: [u64; 3],
}

pub struct Turns {
    /// The number of each search, and how many nodes it has.
    searches: Vec<(u64, usize)>,
    items: Vec<Drawn>,
    site: &'static LoopSite,
    /// Whether the current turn has yet to show how it began, and what it did.
    is_undescribed: bool,
    is_unseen: bool,
    /// Whether it is not the item's first.
    is_resumed: bool,
}

impl Turns {
    pub fn new(site: &'static LoopSite) -> Self {
        let (searches, items, is_undescribed, is_unseen, is_resumed) = Default::default();
        Self { searches, items, site, is_undescribed, is_unseen, is_resumed }
    }

    pub fn put(lane: &Lane) -> Option<Box<PutSite>> {
        let search = lane.search.borrow();
        lane.journal.write(&format!("{}\tput\n", search.number));
        let node = search.path.last()?;
        let branch = node.next_call?;
        Some(Box::new(PutSite { fields: node.fields(branch), is_named: branch.is_named }))
    }

    /// The new item's index, if it is drawn.
    pub fn open_root(&mut self, lane: &Lane, is_heap: bool) -> Option<usize> {
        let number = drawn::begin_search(lane)?;
        self.searches.push((number, 0));
        let order = if is_heap { "Heap" } else { self.site.order };
        lane.journal
            .write(&format!("{number}\troot\n0\tworklist\t{}\t{order}\n", self.site.function.name));
        Some(self.add(lane, self.searches.len() - 1))
    }

    pub fn open(&mut self, lane: &Lane, parent: usize, origin: Option<&PutSite>) -> usize {
        let parent = &mut self.items[parent];
        parent.branches += 1;
        let (search, index) = (parent.search, parent.index);
        let number = self.searches[search].0;
        let [label, place, square] = origin.map(|it| it.fields.clone()).unwrap_or_default();
        lane.journal.write(&format!(
            "{number}\tat\t{index}\n{number}\tnode\t{label}\n{number}\tfrom\t{place}\t{square}\n"
        ));
        self.add(lane, search)
    }

    fn add(&mut self, lane: &Lane, search: usize) -> usize {
        let index = self.searches[search].1;
        self.searches[search].1 += 1;
        self.items.push(Drawn { search, index, branches: 0, left_out: [0; 3] });
        (self.is_undescribed, self.is_unseen, self.is_resumed) = (true, true, false);
        self.make_current(lane, self.items.len() - 1);
        record(lane, |events| {
            events.add_call(&self.site.function);
            events.add(&["turn"]);
        });
        self.items.len() - 1
    }

    fn make_current(&self, lane: &Lane, item: usize) {
        let (site, Drawn { search, index, branches, .. }) = (self.site, &self.items[item]);
        let mut drawing = lane.search.borrow_mut();
        drawing.number = self.searches[*search].0;
        drawing.path.clear();
        // Only a root is alone on the path.
        drawing.path.extend((*index > 0).then(|| DrawnNode::new(&site.function, 0)));
        drawing
            .path
            .push(DrawnNode { branches: *branches, ..DrawnNode::new(&site.function, *index) });
        drawn::set_drawn(true);
    }

    pub fn resume(&mut self, lane: &Lane, item: usize) {
        let has_room = !lane.journal.is_full();
        (self.is_undescribed, self.is_unseen, self.is_resumed) = (has_room, has_room, true);
        self.make_current(lane, item);
        record(lane, |events| events.add(&["again", &self.items[item].index.to_string()]));
    }

    pub fn describe(&mut self, lane: &Lane, describe: impl FnOnce(&mut Entry)) {
        if std::mem::take(&mut self.is_undescribed) {
            record(lane, |events| {
                describe(&mut Entry(events));
                // A later turn needs only the state, to compare with.
                events.lines.retain(|_| !self.is_resumed);
            });
        }
    }

    pub fn look(&mut self, lane: &Lane, describe: impl FnOnce(&mut Exit)) -> bool {
        let is_due = std::mem::take(&mut self.is_unseen);
        if is_due {
            record(lane, |events| {
                describe(&mut Exit(events));
                events.add_changes("change");
            });
        }
        is_due && !self.is_resumed
    }

    pub fn rest(&mut self, lane: &Lane, item: usize) {
        (self.is_undescribed, self.is_unseen) = (false, false);
        record(lane, |events| {
            let Some(node) = events.search.path.pop() else { return };
            events.search.path.clear();
            self.items[item].branches = node.branches;
            events.add(&["exit", &node.exit.0.to_string(), &field(node.exit.1)]);
            events.add(&["rest"]);
        });
        drawn::set_drawn(false);
    }

    pub fn leave_out(&mut self, item: usize, counts: [u64; 3]) {
        self.items[item].left_out.iter_mut().zip(counts).for_each(|(sum, more)| *sum += more);
    }

    pub fn finish(&self, lane: &Lane) {
        for item in self.items.iter().filter(|item| item.left_out != [0; 3]) {
            let (number, [nodes, cuts, solutions]) = (self.searches[item.search].0, item.left_out);
            let counts = format!("{nodes} 0 {cuts} {solutions}");
            lane.journal.write(&format!("{number}\tleft-out\t{}\t{counts}\n", item.index));
        }
    }
}
