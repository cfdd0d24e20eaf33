//! Finds the changes that come before a recursive call, and where an undo of each may be missing.

use super::changes::{self, UndoableChange};
use super::helpers::{self, HelperCalls};
use crate::instrument::rewrite::ParsedCrate;
use crate::project::source::{File, range_of};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

/// How many statements after a block are looked at for an undo that belongs in it.
const STRAY_DISTANCE: usize = 4;

/// Where an undo could go.
#[derive(Clone, PartialEq)]
pub enum Spot {
    /// After the statement in this range.
    After(Range<usize>),
    /// The same, for the one that gives its block's value.
    AfterValue(Range<usize>),
    /// Before a `return`, `break` or `continue`, once the value that it may have is worked out.
    Exit(Range<usize>, Option<Range<usize>>),
    /// No longer in this range, where it stands one block too far out or is not needed.
    Stray(Range<usize>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Remedy {
    /// The change is taken back after the recursive call.
    Undo,
    /// A mark stays within a search, and is taken back before the next.
    Reset,
    /// The undo of a mark is taken out.
    Removal,
}

pub struct Gap {
    pub file: usize,
    /// The one that makes the change.
    pub function: usize,
    pub remedy: Remedy,
    pub change: UndoableChange,
    /// Where the statement with the change starts.
    pub start: usize,
    /// Each is a set of spots that could together mend it. The likeliest comes first.
    pub ways: Vec<Vec<Spot>>,
}

impl Spot {
    pub fn range(&self) -> &Range<usize> {
        let (Self::After(range)
        | Self::AfterValue(range)
        | Self::Exit(range, _)
        | Self::Stray(range)) = self;
        range
    }
}

pub fn find(code: &ParsedCrate) -> Vec<Gap> {
    let ParsedCrate { files, graph, .. } = code;
    let recursive: Vec<usize> = graph.groups().concat();
    let mut gaps = Vec::new();
    for (index, function) in graph.items.functions.iter().enumerate() {
        let file = &files[function.scope.file];
        let (calls, repeats) = (code.recursive_calls(index), recursive.contains(&index));
        if function.signature.constness.is_none() {
            let helpers = HelperCalls { file, graph, caller: index, recursive: &recursive };
            Finder { helpers, calls, repeats, later: Vec::new(), gaps: &mut gaps }
                .visit_block(function.body);
        }
    }
    for (doer, undoer) in helpers::pairs(graph, &recursive) {
        gaps.extend(between(code, doer, undoer));
    }
    gaps
}

/// The changes of one function, such as `choose`, that the other leaves out.
fn between(code: &ParsedCrate, function: usize, undoer: usize) -> Vec<Gap> {
    let [doer, undoer] = [function, undoer].map(|at| &code.graph.items.functions[at]);
    let file = &code.files[doer.scope.file];
    let (start, undos) = (undoer.body_range.start, &undoer.body.stmts);
    let last = undos.last().map(|last| match last {
        Stmt::Expr(_, None) => Spot::AfterValue(range_of(last)),
        _ => Spot::After(range_of(last)),
    });
    let ways: Vec<_> =
        last.into_iter().chain([Spot::After(start..start + 1)]).map(|it| vec![it]).collect();
    let changes = doer.body.stmts.iter().flat_map(|it| changes::in_statement(file, it));
    let open =
        changes.filter(|it| it.kept.is_none() && !undos.iter().any(|undo| undoes(file, undo, it)));
    let gap = |change: UndoableChange| Gap {
        file: doer.scope.file,
        function,
        remedy: Remedy::Undo,
        start: change.offset,
        change,
        ways: ways.clone(),
    };
    open.map(gap).collect()
}

fn undoes(file: &File, statement: &Stmt, change: &UndoableChange) -> bool {
    let assigns = |next: &UndoableChange| next.is_assignment && next.target == change.target;
    let does_again = |next: &UndoableChange| next.kept.is_none() && next.undo == change.undo;
    let next = changes::in_statement(file, statement);
    file.quote(statement).trim_end_matches(';') == change.undo
        || next.iter().any(assigns) && !next.iter().any(does_again)
}

struct Finder<'a> {
    helpers: HelperCalls<'a>,
    /// Where the recursive calls start.
    calls: Vec<usize>,
    /// Can this code run again, and so meet what it left behind?
    repeats: bool,
    /// The statements that follow in the blocks around this one, each with its text.
    later: Vec<(Range<usize>, String)>,
    gaps: &'a mut Vec<Gap>,
}

pub fn has_call(calls: &[usize], statement: &Stmt) -> bool {
    let range = range_of(statement);
    calls.iter().any(|call| range.contains(call))
}

impl Finder<'_> {
    /// `rest` are the statements after the change, to the end of its block.
    fn add(&mut self, change: UndoableChange, start: usize, rest: &[Stmt]) {
        let has_call = |statement: &Stmt| has_call(&self.calls, statement);
        let Some(first_call) = rest.iter().position(has_call).filter(|_| self.repeats) else {
            return;
        };
        let HelperCalls { file, graph, caller, .. } = self.helpers;
        let undo = (first_call..rest.len()).find(|&at| undoes(file, &rest[at], &change));
        let mut add = |remedy, ways| {
            let (file, change) = (graph.items.functions[caller].scope.file, change.clone());
            self.gaps.push(Gap { file, function: caller, remedy, change, start, ways });
        };
        if let Some(at) = undo {
            add(Remedy::Removal, vec![vec![Spot::Stray(range_of(&rest[at]))]]);
        }
        let (is_undone, rest) = (undo.is_some(), &rest[..undo.unwrap_or(rest.len())]);
        let mut exits = Exits::default();
        rest.iter().for_each(|statement| exits.visit_stmt(statement));

        let mut ends: Vec<Spot> = Vec::new();
        for (at, statement) in rest.iter().enumerate().skip(first_call).filter(|_| !is_undone) {
            let is_last = at + 1 == rest.len();
            let is_before_value = matches!(rest[at + 1..], [Stmt::Expr(_, None)]);
            let range = range_of(statement);
            ends.extend(match statement {
                Stmt::Expr(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), _) => None,
                Stmt::Expr(
                    Expr::ForLoop(_)
                    | Expr::While(_)
                    | Expr::If(syn::ExprIf { else_branch: None, .. }),
                    _,
                ) if is_last => Some(Spot::After(range)),
                Stmt::Expr(_, None) if is_last => Some(Spot::AfterValue(range)),
                Stmt::Macro(last) if last.semi_token.is_none() => None,
                _ => (is_last || is_before_value || has_call(statement))
                    .then_some(Spot::After(range)),
            });
        }
        let mut ways: Vec<Vec<Spot>> = ends.iter().map(|end| vec![end.clone()]).collect();
        let last = ends.last();
        let stray = self.later.iter().find(|it| it.1.strip_suffix(';') == Some(&change.undo));
        ways.extend(last.zip(stray).map(|(end, it)| vec![end.clone(), Spot::Stray(it.0.clone())]));
        let before_last = |exit: &Spot| last.is_none_or(|end| exit.range().start < end.range().end);
        exits.found.retain(before_last);
        ways.extend(
            exits
                .found
                .iter()
                .map(|exit| [Some(exit), last].into_iter().flatten().cloned().collect()),
        );
        if exits.found.len() > 1 {
            ways.push(exits.found.iter().chain(last).cloned().collect());
        }
        if !ways.is_empty() {
            add(Remedy::Undo, ways);
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_block(&mut self, block: &syn::Block) {
        for (at, statement) in block.stmts.iter().enumerate() {
            if !has_call(&self.calls, statement) {
                let own = changes::in_statement(self.helpers.file, statement);
                for change in own.into_iter().chain(self.helpers.changes(statement)) {
                    self.add(change, range_of(statement).start, &block.stmts[at + 1..]);
                }
            }
            let (outer, file) = (self.later.len(), self.helpers.file);
            let next = block.stmts[at + 1..].iter().take(STRAY_DISTANCE);
            self.later.extend(next.map(|it| (range_of(it), file.quote(it))));
            self.visit_stmt(statement);
            self.later.truncate(outer);
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let outer = self.repeats;
        self.repeats |= is_loop(expression) || matches!(expression, Expr::Closure(_));
        if let Expr::If(test) = expression {
            for change in changes::in_condition(self.helpers.file, &test.cond, true) {
                self.add(change, range_of(test).start, &test.then_branch.stmts);
            }
        }
        visit::visit_expr(self, expression);
        self.repeats = outer;
    }
}

fn is_loop(expression: &Expr) -> bool {
    matches!(expression, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_))
}

/// The ways out of a block other than its end.
#[derive(Default)]
struct Exits {
    inner_loops: usize,
    found: Vec<Spot>,
}

impl Visit<'_> for Exits {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr_closure(&mut self, _: &syn::ExprClosure) {}

    fn visit_expr(&mut self, expression: &Expr) {
        let value = match expression {
            Expr::Return(exit) => exit.expr.as_ref(),
            Expr::Break(exit) if self.inner_loops == 0 => exit.expr.as_ref(),
            Expr::Continue(_) if self.inner_loops == 0 => None,
            _ => {
                let step = usize::from(is_loop(expression));
                self.inner_loops += step;
                visit::visit_expr(self, expression);
                return self.inner_loops -= step;
            }
        };
        self.found.push(Spot::Exit(range_of(expression), value.map(range_of)));
    }
}
