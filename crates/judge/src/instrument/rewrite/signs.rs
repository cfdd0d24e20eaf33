//! What the code of a search, and of the loops that start it, says about its purpose.

use super::mentions::{member_name, root, variable};
use super::syntax::{code, is_among, mentions, words};
use super::targets::{ParsedCrate, Part};
use crate::project::source::range_of;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

#[derive(Default)]
pub struct Signs<'a> {
    parts: &'a [Part],
    /// The function that is being visited, and where the search's calls of itself start in it.
    function: usize,
    calls: Vec<usize>,
    /// Whether this is in an `if` that does not search on, and in a loop that starts searches.
    is_at_end: bool,
    is_in_starter: bool,
    /// Whether a loop outside looks each place up before it starts a search there.
    pub has_starter: bool,
    /// Whether the search takes a step back, or reports reaching a goal.
    pub seeks_paths: bool,
    /// Whether it does more than refuse a step in some case.
    pub may_have_goal: bool,
    /// Whether it picks the best of its calls, and the words of what else it compares.
    pub ranks_calls: bool,
    pub ranked: Vec<String>,
    /// Best results, and tables whose entries are returned.
    pub results: Vec<String>,
    /// The words of the conditions under which a call returns a constant. A memo returns what it holds.
    pub exits: Vec<String>,
    /// A name for each write.
    pub written: Vec<String>,
    pub written_by_starter: Vec<String>,
    /// The words that say where the search writes, and the variables that a call adds to or shortens.
    pub position: Vec<String>,
    pub summed: Vec<String>,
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

impl<'a> Signs<'a> {
    pub fn of(parsed: &ParsedCrate, parts: &'a [Part]) -> Self {
        let mut signs = Self { parts, ..Self::default() };
        for (index, function) in parsed.graph.items.functions.iter().enumerate() {
            signs.function = index;
            let calls = parsed.recursive_calls(index).into_iter();
            signs.calls = calls.filter(|&call| signs.is_in_search(call)).collect();
            signs.visit_block(function.body);
        }
        signs
    }

    fn is_in_search(&self, offset: usize) -> bool {
        self.parts.iter().any(|part| part.function == self.function && part.body.contains(&offset))
    }

    fn searches(&self, code: &impl ToTokens) -> bool {
        let range = range_of(code);
        self.calls.iter().any(|call| range.contains(call))
            || self.parts.iter().any(|part| mentions(code, &part.name))
    }

    fn note_outside(&mut self, expression: &Expr) {
        match expression {
            Expr::ForLoop(syn::ExprForLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. }) => self.is_in_starter = self.searches(body),
            _ if !self.is_in_starter => {}
            Expr::If(syn::ExprIf { cond, then_branch, .. }) => {
                self.has_starter |= (code(cond).contains('[') || mentions(cond, "contains"))
                    && !self.searches(cond)
                    && (self.searches(then_branch) || mentions(then_branch, "continue"));
            }
            Expr::Assign(assign) => self.written_by_starter.extend(last_name(&assign.left)),
            _ => {}
        }
    }

    fn note_inside(&mut self, expression: &Expr) {
        match expression {
            Expr::If(branch) => self.note_branch(branch),
            Expr::Match(_) => self.may_have_goal = true,
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => {
                self.results.extend(table(value));
                self.may_have_goal |= !is_among("0 false None", &code(value));
            }
            Expr::Assign(syn::ExprAssign { left, right, .. }) => {
                let name = last_name(left).unwrap_or_default();
                let is_extreme = mentions(right, "min") || mentions(right, "max");
                let is_record = self.is_at_end && !mentions(right, &name);
                if (is_extreme || is_record) && !matches!(**left, Expr::Index(_)) {
                    self.results.push(name.clone());
                }
                // The last of three colours takes no mark back.
                if code(right) != "2" || !self.written.contains(&name) {
                    self.written.push(name);
                }
                self.position.extend(words(left));
            }
            Expr::MethodCall(call) => {
                if call.method == "insert" || call.method == "remove" {
                    self.written.extend(last_name(&call.receiver));
                    self.position.extend(words(call));
                }
                self.note_call(expression, call.method == "max", call.args.iter());
            }
            Expr::Call(it) => self.note_call(expression, mentions(&it.func, "max"), it.args.iter()),
            _ => {}
        }
    }

    fn note_branch(&mut self, branch: &syn::ExprIf) {
        let (tested, done) = (words(&branch.cond), words(&branch.then_branch));
        self.is_at_end = !self.searches(branch);
        self.may_have_goal |= !self.searches(&branch.then_branch)
            && done.first().is_some_and(|first| !is_among("return continue", first));
        if let Some(Stmt::Expr(Expr::Return(exit), _)) = branch.then_branch.stmts.last() {
            let value = exit.expr.as_deref();
            if matches!(value, None | Some(Expr::Lit(_))) {
                self.exits.extend_from_slice(&tested);
            }
            self.seeks_paths |= value.is_some_and(|value| code(value) == "1")
                || done.windows(2).any(|it| it == ["+", "="] || is_among("println push", &it[0]));
        }
        // A parity is the same along any path.
        self.ranked.extend(tested.into_iter().filter(|_| !mentions(&branch.cond, "%")));
    }

    fn note_call<'b>(&mut self, call: &Expr, is_max: bool, given: impl Iterator<Item = &'b Expr>) {
        if is_max {
            self.ranks_calls |= self.searches(call);
            self.ranked.extend(words(call));
        }
        if self.calls.contains(&range_of(call).start) {
            self.summed.extend(given.filter_map(|argument| match argument {
                Expr::Binary(sum) if matches!(sum.op, BinOp::Add(_) | BinOp::Sub(_)) => {
                    variable(&sum.left)
                }
                Expr::Reference(rest) if code(argument).contains("..") => root(&rest.expr),
                _ => None,
            }));
        }
    }
}

impl Visit<'_> for Signs<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(whole, _) if !self.is_in_search(range_of(whole).start) => {}
            Stmt::Expr(Expr::MethodCall(call), Some(_)) => self.seeks_paths |= call.method == "pop",
            Stmt::Expr(value, None) => self.results.extend(table(value)),
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let outer = (self.is_at_end, self.is_in_starter);
        match expression {
            // A span costs as much as its code is long, and a sum may be very long.
            Expr::Binary(_) => {}
            _ if self.is_in_search(range_of(expression).start) => self.note_inside(expression),
            _ => self.note_outside(expression),
        }
        visit::visit_expr(self, expression);
        (self.is_at_end, self.is_in_starter) = outer;
    }
}
