//! Records searches for `cargo judge trace`. The walks stay as they are: they walk a [`Traced`]
//! search, which passes every call on and tells a recorder about it.

mod counts;
mod journal;
mod recorder;

use crate::Search;
use recorder::Recorder;
use std::cell::RefCell;
use std::ops::ControlFlow;

pub struct Traced<'a, S: Search> {
    pub search: &'a mut S,
    /// `None` unless the tool started this program.
    recorder: Option<RefCell<Recorder<S>>>,
}

impl<'a, S: Search> Traced<'a, S> {
    pub fn new(search: &'a mut S) -> Self {
        let recorder = Recorder::start(search).map(RefCell::new);
        Self { search, recorder }
    }

    /// Shows an answer to `visit`, and notes if that ends the search.
    pub fn visit<B>(&self, visit: impl FnOnce(&S) -> ControlFlow<B>) -> ControlFlow<B> {
        let flow = visit(self.search);
        if flow.is_break() {
            self.record(Recorder::stop);
        }
        flow
    }

    #[inline]
    fn record(&self, event: impl FnOnce(&mut Recorder<S>)) {
        if let Some(recorder) = &self.recorder {
            event(&mut recorder.borrow_mut());
        }
    }
}

impl<S: Search> Search for Traced<'_, S> {
    type Choice = S::Choice;

    fn is_exit(&self) -> bool {
        self.search.is_exit()
    }

    #[inline]
    fn is_answer(&self) -> bool {
        let is_answer = self.search.is_answer();
        if is_answer {
            self.record(Recorder::answer);
        }
        is_answer
    }

    fn branches(&self) -> impl Iterator<Item = S::Choice> + 'static {
        self.record(|recorder| recorder.expand(self.search));
        self.search.branches()
    }

    #[inline]
    fn prune(&self, choice: S::Choice) -> bool {
        let pruned = self.search.prune(choice);
        self.record(|recorder| recorder.offer(self.search, choice, pruned));
        pruned
    }

    #[inline]
    fn choose(&mut self, choice: S::Choice) {
        match &mut self.recorder {
            Some(recorder) => recorder.get_mut().choose(self.search, choice),
            None => self.search.choose(choice),
        }
    }

    #[inline]
    fn undo(&mut self, choice: S::Choice) {
        if let Some(recorder) = &mut self.recorder {
            recorder.get_mut().leave(self.search);
        }
        self.search.undo(choice);
    }
}

impl<S: Search> Drop for Traced<'_, S> {
    fn drop(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            recorder.into_inner().finish(self.search);
        }
    }
}
