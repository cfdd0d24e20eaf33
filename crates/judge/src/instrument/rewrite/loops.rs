//! Finds the loops that take items from a `Vec`, a `VecDeque` or a `BinaryHeap` and put new ones in.

use super::flow::{Descent, inside};
use super::functions::{Items, OwnFunction};
use super::mentions::BodyMentions;
use super::pushes::{self, Push};
use super::steps::{self, Access, Action, ListEnd};
use super::syntax::as_block;
use quote::ToTokens;
use syn::Expr;
use syn::visit::{self, Visit};

pub struct Loop<'a> {
    pub whole: &'a Expr,
    pub body: &'a syn::Block,
    /// As in `queue` or `self.stack`.
    pub container: String,
    pub end: ListEnd,
    /// The first gives an item its turn. Only it may be a peek.
    pub takes: Vec<Access>,
    /// Its other uses of the container.
    pub others: Vec<Access>,
    /// Wherever they are.
    pub pushes: Vec<Push>,
    /// Its own pushes, and its calls that lead to one.
    pub puts: Vec<Descent>,
}

impl<'a> Loop<'a> {
    pub fn all_in(function: &OwnFunction<'a>, items: &Items) -> Vec<Self> {
        let mut finder = Finder { found: Vec::new(), items, file: function.scope.file };
        finder.visit_block(function.body);
        finder.found
    }

    fn of(
        whole: &'a Expr,
        body: &'a syn::Block,
        steps: &[Access],
        container: &str,
        finder: &Finder,
    ) -> Option<Self> {
        let steps = steps.iter().filter(|step| step.container == container).cloned();
        let end = steps.clone().find_map(|step| match step.action {
            Action::Take(end) => Some(end),
            _ => None,
        })?;
        let (mut takes, mut others) = (Vec::new(), Vec::new());
        for step in steps {
            match step.action {
                Action::Take(_) => takes.push(step),
                Action::Peek { end: at, .. } if at == end && takes.is_empty() => takes.push(step),
                _ => others.push(step),
            }
        }
        let is_asked = |it: &Access| it.range.start < inside(body).start;
        let ends_with_it =
            matches!(whole, Expr::Loop(_)) || takes.iter().chain(&others).any(is_asked);
        let is_outer = !BodyMentions::of(&as_block(whole)).bound.contains(container);
        let (pushes, puts) =
            pushes::find(finder.items, finder.file, whole.to_token_stream(), container);
        let grows = !puts.is_empty() || others.iter().any(|it| it.action == Action::Lend);
        let container = container.to_owned();
        let found = Self { whole, body, container, end, takes, others, pushes, puts };
        (grows && ends_with_it && is_outer).then_some(found)
    }

    pub fn peeks(&self) -> bool {
        matches!(self.takes[0].action, Action::Peek { .. })
    }

    /// Whether an item is taken out only when some condition says that it is done.
    pub fn items_stay(&self) -> bool {
        let (first, end) = (&self.takes[0], inside(self.body).end);
        let comes_last = |step: &Access| {
            !self.others.iter().any(|it| (step.range.end..end).contains(&it.range.start))
        };
        self.peeks() && self.takes[1..].iter().all(|it| it.depth > first.depth || comes_last(it))
    }
}

struct Finder<'a, 'b> {
    found: Vec<Loop<'a>>,
    items: &'b Items<'b>,
    file: usize,
}

impl<'a> Visit<'a> for Finder<'a, '_> {
    fn visit_item(&mut self, _: &'a syn::Item) {}

    fn visit_expr(&mut self, whole: &'a Expr) {
        let known = self.found.len();
        visit::visit_expr(self, whole);
        let (Expr::While(syn::ExprWhile { body, .. }) | Expr::Loop(syn::ExprLoop { body, .. })) =
            whole
        else {
            return;
        };
        let steps = steps::of(whole);
        let is_new =
            |it: &&Access| self.found[known..].iter().all(|inner| inner.container != it.container);
        let mut taken =
            steps.iter().filter(|it| matches!(it.action, Action::Take(_))).filter(is_new);
        let found = taken.find_map(|step| Loop::of(whole, body, &steps, &step.container, self));
        self.found.extend(found);
    }
}
