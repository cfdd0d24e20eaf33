//! The state that is meant to outlast a call, and so needs no undo though a cut reads it.
//!
//! One kind is a best result. The other is a mark by which a loop picks where to search next, as
//! in a flood fill. A mark that only one search uses cannot be told from a forgotten undo.

use super::functions::Function;
use super::mentions::{member_name, variable};
use super::syntax::{mentions, words};
use super::targets::Part;
use crate::project::source::range_of;
use quote::ToTokens;
use syn::Expr;
use syn::visit::{self, Visit};

/// The names of such variables and fields, for the search that has these `parts`.
pub fn names(functions: &[Function], parts: &[Part]) -> Vec<String> {
    let (bests, tested, written) = Default::default();
    let mut finder = Finder { parts, function: 0, is_at_end: false, bests, tested, written };
    for (index, function) in functions.iter().enumerate() {
        finder.function = index;
        finder.visit_block(function.body);
    }
    let Finder { bests, mut tested, written, .. } = finder;
    // A second write may be an undo that some path misses.
    tested.retain(|name| written.iter().filter(|other| *other == name).count() == 1);
    [bests, tested].concat()
}

struct Finder<'a> {
    parts: &'a [Part],
    function: usize,
    /// Whether this is in an `if` that does not search on.
    is_at_end: bool,
    bests: Vec<String>,
    /// The words of the conditions under which a loop outside starts a search.
    tested: Vec<String>,
    /// A name for each place at which the search writes.
    written: Vec<String>,
}

/// `seen`, of `self.seen[v]` or `*seen`.
fn last_name(place: &Expr) -> Option<String> {
    match place {
        Expr::Field(field) => Some(member_name(&field.member)),
        Expr::Index(syn::ExprIndex { expr, .. }) | Expr::Unary(syn::ExprUnary { expr, .. }) => {
            last_name(expr)
        }
        _ => variable(place),
    }
}

impl Finder<'_> {
    fn searches(&self, code: &impl ToTokens) -> bool {
        words(code).iter().any(|word| self.parts.iter().any(|part| part.name == *word))
    }

    fn is_in_search(&self, expression: &Expr) -> bool {
        let start = range_of(expression).start;
        self.parts.iter().any(|part| part.function == self.function && part.body.contains(&start))
    }

    fn note_tests(&mut self, body: &syn::Block) {
        for statement in &body.stmts {
            if let syn::Stmt::Expr(Expr::If(syn::ExprIf { cond, then_branch, .. }), _) = statement
                && !self.searches(cond)
                && (self.searches(then_branch)
                    || mentions(then_branch, "continue") && self.searches(body))
            {
                self.tested.extend(words(cond));
            }
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr(&mut self, expression: &Expr) {
        let was_at_end = self.is_at_end;
        match expression {
            Expr::ForLoop(each) if !self.is_in_search(expression) => self.note_tests(&each.body),
            Expr::If(branch) if self.is_in_search(expression) => {
                self.is_at_end = !self.searches(branch);
            }
            Expr::Assign(syn::ExprAssign { left, right, .. }) if self.is_in_search(expression) => {
                let name = last_name(left).unwrap_or_default();
                let is_extreme = mentions(right, "min") || mentions(right, "max");
                let is_record = self.is_at_end && !mentions(right, &name);
                if (is_extreme || is_record) && !matches!(**left, Expr::Index(_)) {
                    self.bests.push(name.clone());
                }
                self.written.push(name);
            }
            Expr::MethodCall(call)
                if (call.method == "insert" || call.method == "remove")
                    && self.is_in_search(expression) =>
            {
                self.written.extend(last_name(&call.receiver));
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
        self.is_at_end = was_at_end;
    }
}
