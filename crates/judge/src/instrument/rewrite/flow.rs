//! Which branches of a body lead to a recursive call, and so which ones are cuts.
//!
//! A cut is a `continue` before the call in its loop, a false `if` around the call unless the other
//! way recurses too, or a false `a` in `if a && dfs(…)`. An early `return` from a call is no cut,
//! because that call was made.

use crate::project::source::range_of;
use std::ops::Range;

/// A recursive call, or the place where a loop puts an item in.
#[derive(Clone)]
pub struct Descent {
    pub range: Range<usize>,
    /// Names a cut that no loop variable does: the arguments that change, or else the function.
    /// In a loop it is the item, if that is in sight.
    pub text: String,
}

/// A loop around the code that is being visited.
pub struct Around {
    pub label: Option<syn::Ident>,
    pub range: Range<usize>,
}

#[derive(Default)]
pub struct Flow {
    pub calls: Vec<Descent>,
    /// In a traced loop, the offsets at which it takes an item or looks at the next one.
    pub takes: Vec<usize>,
    /// Whether an item stays on the stack for further turns.
    pub items_stay: bool,
    /// The variables that a traced loop declares, each with its offset.
    pub declared: Vec<(String, usize)>,
    pub loops: Vec<Around>,
}

pub fn inside(block: &syn::Block) -> Range<usize> {
    block.brace_token.span.open().byte_range().end
        ..block.brace_token.span.close().byte_range().start
}

impl Flow {
    pub fn call_in(&self, range: Range<usize>) -> Option<&Descent> {
        let mut calls = self.calls.iter();
        calls.find(|call| range.start <= call.range.start && call.range.end <= range.end)
    }

    pub fn takes_in(&self, range: Range<usize>) -> bool {
        self.takes.iter().any(|take| range.contains(take))
    }

    /// The loop that a `continue` or a `break` means, unless it lies outside the body.
    pub fn target(&self, label: &Option<syn::Lifetime>) -> Option<&Around> {
        let label = label.as_ref().map(|label| &label.ident);
        self.loops.iter().rfind(|outer| label.is_none() || outer.label.as_ref() == label)
    }

    /// Whether an item is done once this loop goes round, as a call is once it returns.
    pub fn ends_item(&self, around: &Around) -> bool {
        !self.items_stay && self.takes_in(around.range.clone())
    }

    /// The call that `block` skips, if it ends in a `continue` that comes before one in its loop.
    pub fn skipped_by(&self, block: &syn::Block) -> Option<&Descent> {
        let syn::Stmt::Expr(syn::Expr::Continue(jump), _) = block.stmts.last()? else {
            return None;
        };
        let target = self.target(&jump.label).filter(|target| !self.ends_item(target))?;
        self.call_in(inside(block).end..target.range.end).filter(|_| !self.leads_on(inside(block)))
    }

    /// The call that is skipped when the condition of `branch` is false.
    pub fn skipped_unless(&self, branch: &syn::ExprIf) -> Option<&Descent> {
        let (then, other) = (&branch.then_branch, branch.else_branch.as_ref());
        let asks_for_item = self.takes.first().is_some_and(|it| range_of(branch).contains(it));
        let leads_on = other.is_some_and(|(_, other)| self.leads_on(range_of(other)));
        self.call_in(inside(then)).filter(|_| !(asks_for_item || leads_on || self.goes_on(then)))
    }

    fn leads_on(&self, range: Range<usize>) -> bool {
        self.call_in(range.clone()).is_some() || self.takes_in(range)
    }

    /// Whether `block` leaves before a later call, which is then as good as its `else`.
    fn goes_on(&self, block: &syn::Block) -> bool {
        let end = self.loops.last().map_or(usize::MAX, |innermost| innermost.range.end);
        let Some(syn::Stmt::Expr(last, _)) = block.stmts.last() else { return false };
        matches!(last, syn::Expr::Return(_) | syn::Expr::Continue(_))
            && self.leads_on(inside(block).end..end)
    }
}
