//! Which state needs an undo, because the search reads it to refuse a step.
//!
//! Some is meant to outlast a call though a cut reads it: a best result, a memo, and the mark of a
//! flood fill, by which a loop picks where to search next. A search for paths that forgets its undo
//! runs exactly as a flood does, so only the signs of its purpose tell them apart.

use super::mentions::{member_name, variable};
use super::reads;
use super::syntax::{code, is_among, mentions, words};
use super::targets::{ParsedCrate, Part};
use crate::project::source::range_of;
use quote::ToTokens;
use std::collections::HashSet;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

/// The names of such variables and fields, for the search that has these `parts`. `cuts` has the
/// words of its cuts' conditions.
pub fn needing_undo(parsed: &ParsedCrate, parts: &[Part], cuts: Vec<String>) -> HashSet<String> {
    let mut signs = Signs { parts, ..Signs::default() };
    for (index, function) in parsed.graph.items.functions.iter().enumerate() {
        (signs.function, signs.calls) = (index, parsed.recursive_calls(index));
        signs.visit_block(function.body);
    }
    let own: Vec<_> = parts.iter().map(|part| (part.function, part.body.clone())).collect();
    let position = reads::names(&parsed.graph, &own, signs.position);
    let seeks_paths = signs.seeks_paths || signs.summed.iter().any(|it| !position.contains(it));
    let exits = if seeks_paths { signs.exits } else { Vec::new() };
    let mut names = reads::names(&parsed.graph, &own, [cuts, exits].concat());
    names.retain(|name| {
        // A second write is an undo, which the search lacks on some way out.
        let writes =
            |is_inside| signs.written.iter().filter(move |it| it.0 == *name && it.1 == is_inside);
        let is_flooded = writes(true).count() == 1 && writes(false).count() <= 1 && !seeks_paths;
        !(signs.results.contains(name) || is_flooded && signs.tested.contains(name))
    });
    names
}

#[derive(Default)]
struct Signs<'a> {
    parts: &'a [Part],
    /// The function that is being visited, and where its calls of a search start.
    function: usize,
    calls: Vec<usize>,
    /// Whether this is in an `if` that does not search on, and in a loop that starts searches.
    is_at_end: bool,
    is_in_starter: bool,
    /// Best results, and tables whose entries are returned.
    results: Vec<String>,
    /// The words of the conditions under which a loop outside starts a search.
    tested: Vec<String>,
    /// Those under which a call returns a constant. A memo returns what it holds.
    exits: Vec<String>,
    /// A name for each write, and whether the search makes it or the loop outside.
    written: Vec<(String, bool)>,
    /// The words that say where the search writes, and the variables that a call adds to. What is
    /// added to and is no position, such as a length, belongs to the path.
    position: Vec<String>,
    summed: Vec<String>,
    /// Whether it takes a step back, reports reaching a goal, or picks the best of its calls.
    seeks_paths: bool,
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

/// `memo`, of `memo[n]` or `memo[n].unwrap()`.
fn table(value: &Expr) -> Option<String> {
    match value {
        Expr::MethodCall(call) if call.args.is_empty() => table(&call.receiver),
        Expr::Index(_) => last_name(value),
        _ => None,
    }
}

impl Signs<'_> {
    fn searches(&self, code: &impl ToTokens) -> bool {
        let range = range_of(code);
        self.calls.iter().any(|call| range.contains(call))
            || words(code).iter().any(|word| self.parts.iter().any(|part| part.name == *word))
    }

    fn note_tests(&mut self, body: &syn::Block) {
        for statement in &body.stmts {
            if let Stmt::Expr(Expr::If(syn::ExprIf { cond, then_branch, .. }), _) = statement
                && !self.searches(cond)
                && (self.searches(then_branch) || mentions(then_branch, "continue"))
            {
                self.tested.extend(words(cond));
            }
        }
    }

    fn note_write(&mut self, place: &Expr, whole: &Expr, is_inside: bool) {
        self.written.extend(last_name(place).map(|name| (name, is_inside)));
        self.position.extend(words(whole).into_iter().filter(|_| is_inside));
    }

    fn note_exit(&mut self, branch: &syn::ExprIf) {
        let Some(Stmt::Expr(Expr::Return(exit), _)) = branch.then_branch.stmts.last() else {
            return;
        };
        let value = exit.expr.as_deref();
        if matches!(value, None | Some(Expr::Lit(_))) {
            self.exits.extend(words(&branch.cond));
        }
        let done = words(&branch.then_branch);
        self.seeks_paths |= value.is_some_and(|value| code(value) == "1")
            || done.windows(2).any(|it| it == ["+", "="] || is_among("println push", &it[0]));
    }

    fn note_call<'a>(&mut self, call: &Expr, name: &str, given: impl Iterator<Item = &'a Expr>) {
        self.seeks_paths |= name == "max" && self.searches(call);
        for argument in given.filter(|_| self.calls.contains(&range_of(call).start)) {
            if let Expr::Binary(sum) = argument
                && matches!(sum.op, BinOp::Add(_) | BinOp::Sub(_))
            {
                self.summed.extend(variable(&sum.left));
            }
        }
    }

    fn is_in_search(&self, code: &Expr) -> bool {
        let mut own = self.parts.iter().filter(|part| part.function == self.function);
        own.any(|part| part.body.contains(&range_of(code).start))
    }
}

impl Visit<'_> for Signs<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(whole, _) if !self.is_in_search(whole) => {}
            Stmt::Expr(Expr::MethodCall(call), Some(_)) => self.seeks_paths |= call.method == "pop",
            Stmt::Expr(Expr::Return(it), _) => {
                self.results.extend(it.expr.as_deref().and_then(table))
            }
            Stmt::Expr(value, None) => self.results.extend(table(value)),
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let outer = (self.is_at_end, self.is_in_starter);
        match expression {
            Expr::ForLoop(each) if !self.is_in_search(expression) && self.searches(&each.body) => {
                self.is_in_starter = true;
                self.note_tests(&each.body);
            }
            Expr::If(branch) if self.is_in_search(expression) => {
                self.is_at_end = !self.searches(branch);
                self.note_exit(branch);
            }
            Expr::Assign(syn::ExprAssign { left, right, .. }) if self.is_in_search(expression) => {
                let name = last_name(left).unwrap_or_default();
                let is_extreme = mentions(right, "min") || mentions(right, "max");
                let is_record = self.is_at_end && !mentions(right, &name);
                if (is_extreme || is_record) && !matches!(**left, Expr::Index(_)) {
                    self.results.push(name);
                }
                self.note_write(left, left, true);
            }
            Expr::Assign(it) if self.is_in_starter => self.note_write(&it.left, &it.left, false),
            Expr::MethodCall(call) if self.is_in_search(expression) => {
                if call.method == "insert" || call.method == "remove" {
                    self.note_write(&call.receiver, expression, true);
                }
                self.note_call(expression, &call.method.to_string(), call.args.iter());
            }
            Expr::Call(call) if self.is_in_search(expression) => {
                let name = words(&call.func).pop().unwrap_or_default();
                self.note_call(expression, &name, call.args.iter());
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
        (self.is_at_end, self.is_in_starter) = outer;
    }
}
