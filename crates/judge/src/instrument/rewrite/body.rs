//! The code inside a traced body: its calls, cuts, returns and comments.

use super::conditions::{self, Test};
use super::directives::{Directive, joined, template};
use super::flow::{Around, Descent, Flow, inside};
use super::frame;
use super::mentions::bindings;
use super::reasons::Reasons;
use super::remarks::Remarks;
use super::syntax::{mentions, words};
use crate::project::source::{Edits, File, comments, range_of};
use std::ops::Range;
use syn::Expr;
use syn::visit::{self, Visit};

/// The notes in scope, by their numbers.
#[derive(Clone, Default)]
struct Notes {
    labels: Vec<usize>,
    /// Whether a comment gave the label, so that loop variables add nothing.
    is_named: bool,
    square: Option<usize>,
}

pub struct Body<'a, 'b> {
    file: &'a File,
    flow: Flow,
    edits: &'a mut Edits<'b>,
    remarks: &'a mut Remarks<'b>,
    /// Whether a cut's reason gets the values of its indices.
    pub shows_values: bool,
    /// The code that comes before a jump out of a traced loop.
    pub on_leaving: String,
    /// The words of the conditions that make cuts.
    pub read_by_cuts: Vec<String>,
    notes: Notes,
    /// From a comment on the `for` that comes next.
    candidates: Option<String>,
    /// Why the block being visited is entered, for a `return` in it.
    reason: String,
    is_in_closure: bool,
}

fn block_of(expression: &Expr) -> Option<&syn::Block> {
    if let Expr::Block(block) = expression { Some(&block.block) } else { None }
}

impl<'a, 'b> Body<'a, 'b> {
    pub fn new(
        file: &'a File,
        flow: Flow,
        edits: &'a mut Edits<'b>,
        remarks: &'a mut Remarks<'b>,
    ) -> Self {
        let (on_leaving, read_by_cuts, notes, candidates, reason) = Default::default();
        Self {
            file,
            flow,
            edits,
            remarks,
            shows_values: true,
            on_leaving,
            read_by_cuts,
            notes,
            candidates,
            reason,
            is_in_closure: false,
        }
    }

    fn has_call(&self, range: Range<usize>) -> bool {
        self.flow.call_in(range).is_some()
    }

    /// Whether the variables that a function's frame declares can be used here. A closure may
    /// outlive the call, or run on another thread.
    fn is_in_frame(&self) -> bool {
        !self.is_in_closure && self.flow.takes.is_empty()
    }

    fn branch(&self, offset: usize, text: &str) -> String {
        let (line, Notes { labels, square, is_named }) = (self.file.line(offset), &self.notes);
        format!(
            "&__trace::Branch {{ line: {line}, labels: &{labels:?}, text: {text:?}, \
             square: {square:?}, is_named: {is_named} }}"
        )
    }

    fn announce(&self, offset: usize) -> String {
        format!("__trace::calls({})", self.branch(offset, ""))
    }

    /// Notes how far a call has got, which tells a memo's answer from the work for it.
    fn reaches(&self, offset: usize) -> String {
        let code = format!("__trace::reaches(__reach, {offset}); ");
        if self.is_in_frame() { code } else { String::new() }
    }

    /// Visits one `way` of the `if` or `match` at `choice`. If only other ways recurse, this one
    /// ends the call as a `return` there would.
    fn visit_way(&mut self, choice: Range<usize>, way: Range<usize>, visit: impl Fn(&mut Self)) {
        let is_exit = self.flow.loops.is_empty() && self.is_in_frame();
        if !is_exit || self.has_call(way.clone()) || !self.has_call(choice.clone()) {
            return visit(self);
        }
        self.edits.insert(way.start, format!("{{ {}", self.reaches(choice.start)));
        visit(self);
        self.edits.insert(way.end, " }");
    }

    /// A note's number is its offset.
    fn note(&mut self, offset: usize, id: usize, text: &str) -> usize {
        self.edits.insert(offset, format!("__trace::note({id}, || {text}); "));
        id
    }

    /// The code for a cut of the call that is `skipped`, made when `test` is met.
    fn cut(&mut self, start: usize, reasons: Reasons, test: Test, skipped: &Descent) -> String {
        let (Test::Is(tested, _) | Test::Fails(_, tested)) = test;
        self.read_by_cuts.extend(words(tested));
        let given = self.remarks.take_reason(reasons.all());
        let comment = reasons.plain();
        if let (Test::Is(condition, cutting), None, None) = (test, &given, &comment)
            && self.shows_values
            && !self.has_call(range_of(condition))
        {
            conditions::explain(self.file, condition, cutting, self.edits);
        }
        let plain = comment.unwrap_or_else(|| test.text(self.file));
        let reason = given.unwrap_or_else(|| format!("String::from({plain:?})"));
        let cuts = if self.is_in_frame() { "__cuts" } else { "__trace::cuts()" };
        let reaches = if self.flow.loops.is_empty() { self.reaches(start) } else { String::new() };
        // With no loop variable to name it, a refused item goes by its values.
        let (mut note, labels) = (String::new(), self.notes.labels.clone());
        if labels.is_empty() && !self.flow.takes.is_empty() {
            let later = start..skipped.range.end;
            let is_known = |name: &String| {
                !self.flow.declared.iter().any(|(other, at)| other == name && later.contains(at))
            };
            if let Ok(label) = template(&conditions::item_label(&skipped.text, &is_known)) {
                note = format!("__trace::note({start}, || {label}); ");
                self.notes.labels.push(start);
            }
        }
        let branch = self.branch(start, &skipped.text);
        self.notes.labels = labels;
        format!("{reaches}{note}__trace::cut({cuts}, {branch}, || {reason}); ")
    }

    /// Visits a block that is entered when `test` is met, and is a cut if it skips a call.
    fn guarded(&mut self, start: usize, block: &syn::Block, test: Test) {
        let reasons = Reasons::on(self.file, start, block, !self.has_call(inside(block)));
        if let Some(skipped) = self.flow.skipped_by(block).cloned() {
            let cut = self.cut(start, reasons, test, &skipped);
            self.edits.insert(inside(block).start, cut);
        }
        let reason = reasons.plain().unwrap_or_else(|| test.text(self.file));
        let outer = std::mem::replace(&mut self.reason, reason);
        self.visit_block(block);
        self.reason = outer;
    }

    fn visit_loop(
        &mut self,
        whole: &Expr,
        label: &Option<syn::Label>,
        pattern: Option<&syn::Pat>,
        body: &syn::Block,
    ) {
        let (outer, start, range) = (self.notes.clone(), inside(body).start, range_of(whole));
        let mut names = pattern.map(bindings).unwrap_or_default();
        names.retain(|name| !name.starts_with('_') && !self.flow.takes_in(range.clone()));
        if !names.is_empty() && !outer.is_named && self.has_call(inside(body)) {
            let id = self.note(start, start - 1, &joined(&names));
            self.notes.labels.push(id);
        }
        self.flow
            .loops
            .push(Around { label: label.as_ref().map(|it| it.name.ident.clone()), range });
        self.visit_block(body);
        self.flow.loops.pop();
        self.notes = outer;
    }

    /// Sends the candidates that the loop leaves out into the cut that opens its body.
    fn add_candidates(&mut self, each: &syn::ExprForLoop, listed: &str) {
        let Some(syn::Stmt::Expr(Expr::If(cut), _)) = each.body.stmts.first() else { return };
        let (choice, offered) = (self.file.quote(&each.pat), range_of(&each.expr));
        self.edits.replace(range_of(&each.pat), format!("(__is_left_out, {choice})"));
        self.edits.insert(offered.start, format!("__trace::candidates({listed}, "));
        self.edits.insert(offered.end, ")");
        self.edits.insert(range_of(&cut.cond).start, "__is_left_out || ");
        self.edits.insert(range_of(cut).end, format!(" __trace::chooses(&{choice}); "));
    }

    /// In `if a && dfs(…)`, a false `a` skips the call.
    fn visit_condition(&mut self, branch: &syn::ExprIf, condition: &Expr) {
        let Expr::Binary(both @ syn::ExprBinary { op: syn::BinOp::And(_), .. }) = condition else {
            return self.visit_expr(condition);
        };
        let left = range_of(&both.left);
        let skipped = self.flow.call_in(range_of(&both.right)).cloned();
        if self.has_call(left.clone()) {
            self.visit_condition(branch, &both.left);
        } else if let Some(skipped) = skipped.filter(|_| !mentions(&both.left, "let")) {
            let start = range_of(&branch.if_token).start;
            let reasons = Reasons::on(self.file, start, &branch.then_branch, false);
            self.edits.insert(left.start, "(");
            let cut = self.cut(start, reasons, Test::Is(&both.left, false), &skipped);
            self.visit_expr(&both.left);
            self.edits.insert(left.end, format!(" || {{ {cut}false }})"));
        } else {
            self.visit_expr(&both.left);
        }
        self.visit_expr(&both.right);
    }

    /// A `return`, or a `continue` or `break` that ends an item's turn.
    fn visit_exit(&mut self, exit: &Expr, leaves_loop: bool) {
        let range = range_of(exit);
        // `return dfs(…)` goes deeper, so it is no exit.
        let reason = if self.has_call(range.clone()) { "" } else { &self.reason };
        let (line, reaches) = (self.file.line(range.start), self.reaches(range.start));
        let look = if leaves_loop { &*self.on_leaving } else { "" };
        let code = format!("{{ {reaches}__trace::returns({line}, {reason:?}); {look}");
        self.edits.insert(range.start, code);
        visit::visit_expr(self, exit);
        self.edits.insert(range.end, " }");
    }

    /// Acts on the `// trace:` comments that start in `range`, with code at `offset`.
    fn obey(&mut self, range: Range<usize>, offset: usize) {
        for comment in comments::within(self.file.comments(), range) {
            let (id, line) = (comment.range.start, self.file.line(comment.range.start));
            match self.remarks.take_statement(comment) {
                Some(Directive::Answer(test)) => {
                    self.edits.insert(offset, frame::answer(&test, line))
                }
                Some(Directive::Square(at)) => self.notes.square = Some(self.note(offset, id, &at)),
                Some(Directive::Label(text)) => {
                    (self.notes.labels, self.notes.is_named) =
                        (vec![self.note(offset, id, &text)], true);
                }
                Some(Directive::Stop) => self.edits.insert(offset, "__trace::stop(); "),
                Some(Directive::Candidates(listed)) => self.candidates = Some(listed),
                _ => {}
            }
        }
    }
}

/// Whether the statement has no value, so that another may follow it.
fn is_complete(statement: &syn::Stmt) -> bool {
    match statement {
        syn::Stmt::Expr(Expr::If(branch), None) => branch.else_branch.is_none(),
        syn::Stmt::Expr(last, None) => matches!(last, Expr::ForLoop(_) | Expr::While(_)),
        syn::Stmt::Macro(last) => last.semi_token.is_some(),
        _ => true,
    }
}

impl Visit<'_> for Body<'_, '_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_block(&mut self, block: &syn::Block) {
        let (outer, whole) = (self.notes.clone(), inside(block));
        let mut gap = whole.start;
        for (index, statement) in block.stmts.iter().enumerate() {
            let (range, next) = (range_of(statement), block.stmts.get(index + 1));
            let end = next.map_or(whole.end, |next| range_of(next).start);
            let after = comments::within(self.file.comments(), range.end..end);
            let trailing = after.iter().rfind(|comment| comment.is_trailing);
            let line_end = trailing.map_or(range.end, |comment| comment.range.end);
            self.obey(gap..range.start, range.start);
            gap = if next.is_some() || is_complete(statement) { line_end } else { end };
            // A comment after `if done { …; return; }` speaks of what the `if` does.
            let offset = match statement {
                syn::Stmt::Expr(Expr::If(branch), _) if branch.else_branch.is_none() => {
                    inside(&branch.then_branch).start
                }
                _ => range.start,
            };
            let before = self.notes.clone();
            self.obey(range.end..gap, offset);
            self.visit_stmt(statement);
            if offset != range.start {
                self.notes = before;
            }
        }
        self.obey(gap..whole.end, whole.end);
        self.notes = outer;
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        if let Some(call) = self.flow.call_in(range_of(statement)) {
            self.edits.insert(range_of(statement).start, self.announce(call.range.start) + "; ");
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let Some(init) = &local.init else { return };
        self.visit_expr(&init.expr);
        if let Some(block) = init.diverge.as_ref().and_then(|(_, other)| block_of(other)) {
            self.guarded(range_of(local).start, block, Test::Fails(&local.pat, &init.expr));
        }
    }

    fn visit_expr_if(&mut self, branch: &syn::ExprIf) {
        let (start, then) = (range_of(&branch.if_token).start, inside(&branch.then_branch));
        match self.has_call(then.clone()) {
            true => self.visit_expr(&branch.cond),
            false => self.visit_condition(branch, &branch.cond),
        }
        let ways = start..branch.else_branch.as_ref().map_or(start, |it| range_of(&it.1).end);
        self.visit_way(ways, then.clone(), |body| {
            body.guarded(start, &branch.then_branch, Test::Is(&branch.cond, true));
        });

        let (other, test) = (branch.else_branch.as_ref(), Test::Is(&branch.cond, false));
        let skipped = self.flow.skipped_unless(branch).cloned();
        let reasons = Reasons::on(self.file, start, &branch.then_branch, false);
        let cut = skipped.map(|skipped| self.cut(start, reasons, test, &skipped));
        match (other.map(|(_, other)| &**other), cut) {
            (None, None) => {}
            (None, Some(cut)) => self.edits.insert(then.end + 1, format!(" else {{ {cut}}}")),
            (Some(other), Some(cut)) => {
                // Its `continue` is this same cut.
                let calls = std::mem::take(&mut self.flow.calls);
                self.edits.insert(range_of(other).start, format!("{{ {cut}"));
                self.visit_expr(other);
                self.edits.insert(range_of(other).end, " }");
                self.flow.calls = calls;
            }
            (Some(other), None) => match block_of(other) {
                Some(block) => self.guarded(inside(block).start, block, test),
                None => self.visit_expr(other),
            },
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::ForLoop(each) => {
                if let Some(listed) = self.candidates.take() {
                    self.add_candidates(each, &listed);
                }
                self.visit_expr(&each.expr);
                self.visit_loop(expression, &each.label, Some(&each.pat), &each.body);
            }
            Expr::While(each) => {
                self.visit_expr(&each.cond);
                let pattern =
                    if let Expr::Let(test) = &*each.cond { Some(&*test.pat) } else { None };
                self.visit_loop(expression, &each.label, pattern, &each.body);
            }
            Expr::Loop(each) => self.visit_loop(expression, &each.label, None, &each.body),
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                for arm in &choice.arms {
                    self.visit_pat(&arm.pat);
                    let way = range_of(&arm.body);
                    self.visit_way(range_of(choice), way, |body| body.visit_expr(&arm.body));
                }
            }
            Expr::Const(_) | Expr::Async(_) => {}
            Expr::Closure(closure) => {
                let was_in_closure = std::mem::replace(&mut self.is_in_closure, true);
                self.visit_expr(&closure.body);
                self.is_in_closure = was_in_closure;
            }
            Expr::Return(_) if !self.is_in_closure => self.visit_exit(expression, true),
            Expr::Continue(syn::ExprContinue { label, .. })
            | Expr::Break(syn::ExprBreak { label, .. })
                if !self.is_in_closure && !self.flow.takes.is_empty() =>
            {
                match self.flow.target(label).map(|target| self.flow.ends_item(target)) {
                    Some(false) => visit::visit_expr(self, expression),
                    known => self.visit_exit(expression, known.is_none()),
                }
            }
            Expr::Call(_) | Expr::MethodCall(_) | Expr::Macro(_) => {
                let (range, is_macro) =
                    (range_of(expression), matches!(expression, Expr::Macro(_)));
                let Some(call) = self.flow.calls.iter().find(|call| {
                    call.range.end == range.end || is_macro && range.contains(&call.range.start)
                }) else {
                    return visit::visit_expr(self, expression);
                };
                // Unlike a block, a tuple lets the arguments' temporaries live as long as before.
                self.edits.insert(range.start, format!("({}, ", self.announce(call.range.start)));
                visit::visit_expr(self, expression);
                self.edits.insert(range.end, ").1");
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}
