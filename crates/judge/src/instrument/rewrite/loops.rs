//! Finds the loops that take items from a `Vec`, a `VecDeque` or a `BinaryHeap` and put new ones in.

use super::flow::inside;
use super::functions::Function;
use super::mentions::Mentions;
use super::steps::{self, Access, Action, Side};
use super::syntax::{as_block, words};
use syn::Expr;
use syn::visit::{self, Visit};

pub struct Loop<'a> {
    pub whole: &'a Expr,
    pub body: &'a syn::Block,
    /// As in `queue` or `self.stack`.
    pub container: String,
    pub end: Side,
    /// The first gives an item its turn. Only it may be a peek.
    pub takes: Vec<Access>,
    /// Its other uses of the container.
    pub others: Vec<Access>,
}

impl<'a> Loop<'a> {
    /// `functions` are all those of the crate.
    pub fn all_in(function: &Function<'a>, functions: &[Function]) -> Vec<Self> {
        let mut finder = Finder { found: Vec::new(), functions, macros: Vec::new() };
        finder.visit_block(function.body);
        finder.found
    }

    /// `helpers` has the words of the loop, and of the methods and macros that it calls.
    fn of(
        whole: &'a Expr,
        body: &'a syn::Block,
        steps: &[Access],
        container: &str,
        helpers: &[String],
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
        let adds =
            |it: &Access| matches!(it.action, Action::Put(..) | Action::Extend(_) | Action::Lend);
        let is_asked = |it: &Access| it.range.start < inside(body).start;
        let ends_with_it =
            matches!(whole, Expr::Loop(_)) || takes.iter().chain(&others).any(is_asked);
        let is_outer = !Mentions::of(&as_block(whole)).bound.contains(container);
        let name = container.rsplit('.').next().unwrap_or_default();
        let pushes = |it: &[String]| it[0] == name && it[1] == "." && it[2].starts_with("push");
        let grows = others.iter().any(adds) || helpers.windows(3).any(pushes);
        (grows && ends_with_it && is_outer).then(|| Self {
            whole,
            body,
            container: container.to_owned(),
            end,
            takes,
            others,
        })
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
    functions: &'b [Function<'b>],
    /// Those that the function defines, since only they can name its variables.
    macros: Vec<&'a syn::ItemMacro>,
}

impl Finder<'_, '_> {
    /// The words of `code`, and of the methods and macros that it names.
    fn with_helpers(&self, code: &Expr) -> Vec<String> {
        let own = words(code);
        let methods =
            self.functions.iter().filter(|it| it.owner.is_some() && own.contains(&it.name));
        let macros = self.macros.iter().filter(|it| own.contains(&words(&it.ident).concat()));
        let called = methods.flat_map(|it| words(it.body)).chain(macros.flat_map(words));
        called.chain(own.iter().cloned()).collect()
    }
}

impl<'a> Visit<'a> for Finder<'a, '_> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        if let syn::Item::Macro(defined) = item {
            self.macros.push(defined);
        }
    }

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
        let found = taken.find_map(|step| {
            Loop::of(whole, body, &steps, &step.container, &self.with_helpers(whole))
        });
        self.found.extend(found);
    }
}
