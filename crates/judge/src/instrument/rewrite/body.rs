//! The code inside a traced function's body: its calls, cuts, returns and comments.

use super::directives::{Directive, label_of};
use super::frame;
use super::mentions::bindings;
use super::remarks::Remarks;
use super::syntax::mentions;
use crate::project::source::Edits;
use crate::project::source::comments::{self, Comment};
use crate::project::source::{File, range_of};
use std::ops::Range;
use syn::visit::{self, Visit};

/// A recursive call.
pub struct Call {
    pub range: Range<usize>,
    /// Names a cut that no loop variable does: the arguments that change, or else the function.
    pub text: String,
}

/// The notes in scope, by their numbers.
#[derive(Clone, Default)]
struct Notes {
    labels: Vec<usize>,
    /// Whether a comment gave the label, so that loop variables add nothing.
    is_named: bool,
    square: Option<usize>,
}

struct Loop {
    label: Option<syn::Ident>,
    end: usize,
}

pub struct Body<'a, 'b> {
    file: &'a File,
    calls: &'a [Call],
    edits: &'a mut Edits<'b>,
    remarks: &'a mut Remarks<'b>,
    notes: Notes,
    loops: Vec<Loop>,
    /// Why the block being visited is entered, for a `return` in it.
    reason: String,
    is_in_closure: bool,
}

fn inside(block: &syn::Block) -> Range<usize> {
    block.brace_token.span.open().byte_range().end
        ..block.brace_token.span.close().byte_range().start
}

fn block_of(expression: &syn::Expr) -> Option<&syn::Block> {
    if let syn::Expr::Block(block) = expression { Some(&block.block) } else { None }
}

impl<'a, 'b> Body<'a, 'b> {
    pub fn new(
        file: &'a File,
        calls: &'a [Call],
        edits: &'a mut Edits<'b>,
        remarks: &'a mut Remarks<'b>,
    ) -> Self {
        let (notes, loops, reason) = Default::default();
        Self { file, calls, edits, remarks, notes, loops, reason, is_in_closure: false }
    }

    fn call_in(&self, range: Range<usize>) -> Option<&'a Call> {
        self.calls
            .iter()
            .find(|call| range.start <= call.range.start && call.range.end <= range.end)
    }

    fn branch(&self, offset: usize, text: &str) -> String {
        let (line, Notes { labels, square, .. }) = (self.file.line(offset), &self.notes);
        format!(
            "&__trace::Branch {{ line: {line}, labels: &{labels:?}, text: {text:?}, square: {square:?} }}"
        )
    }

    fn announce(&self, offset: usize) -> String {
        format!("__trace::calls({})", self.branch(offset, ""))
    }

    /// A note's number is its offset.
    fn note(&mut self, offset: usize, id: usize, text: &str) -> usize {
        self.edits.insert(offset, format!("__trace::note({id}, || {text}); "));
        id
    }

    /// The comments on an `if` or `let`: those that end its line, those above it, and those that
    /// open a `block` that only leaves.
    fn comments_on(&self, start: usize, block: &syn::Block, leaves: bool) -> [&'a [Comment]; 3] {
        let (file, open) = (self.file, inside(block));
        let line_end =
            file.text[open.start..].find('\n').map_or(file.text.len(), |at| open.start + at);
        let inner = if leaves { open } else { 0..0 };
        [
            comments::within(file.comments(), start..line_end),
            comments::above(file.comments(), &file.text, start),
            comments::within(file.comments(), inner),
        ]
    }

    fn cut(
        &mut self,
        start: usize,
        comments: [&[Comment]; 3],
        condition: &str,
        call: &Call,
    ) -> String {
        let reason = self
            .remarks
            .take_reason(comments.into_iter().flatten())
            .unwrap_or_else(|| format!("String::from({:?})", plain_reason(comments, condition)));
        // A closure may outlive the call, or run on another thread.
        let cuts = if self.is_in_closure { "__trace::cuts()" } else { "__cuts" };
        format!("__trace::cut({cuts}, {}, || {reason}); ", self.branch(start, &call.text))
    }

    /// The call that `block` skips, if it ends in a `continue` that comes before one in its loop.
    fn skipped_call(&self, block: &syn::Block) -> Option<&'a Call> {
        let syn::Stmt::Expr(syn::Expr::Continue(jump), _) = block.stmts.last()? else {
            return None;
        };
        let label = jump.label.as_ref().map(|label| &label.ident);
        let mut loops = self.loops.iter().rev();
        let target = loops.find(|outer| label.is_none() || outer.label.as_ref() == label)?;
        self.call_in(inside(block).end..target.end)
            .filter(|_| self.call_in(inside(block)).is_none())
    }

    /// Whether `block` leaves before a later call, which is then as good as its `else`.
    fn has_call_instead(&self, block: &syn::Block) -> bool {
        let end = self.loops.last().map_or(usize::MAX, |innermost| innermost.end);
        let Some(syn::Stmt::Expr(last, _)) = block.stmts.last() else { return false };
        matches!(last, syn::Expr::Return(_) | syn::Expr::Continue(_))
            && self.call_in(inside(block).end..end).is_some()
    }

    /// Visits a block that is entered for `condition`, and is a cut if it skips a call.
    fn guarded(&mut self, start: usize, block: &syn::Block, condition: &str) {
        let comments = self.comments_on(start, block, self.call_in(inside(block)).is_none());
        if let Some(call) = self.skipped_call(block) {
            let cut = self.cut(start, comments, condition, call);
            self.edits.insert(inside(block).start, cut);
        }
        let outer = std::mem::replace(&mut self.reason, plain_reason(comments, condition));
        self.visit_block(block);
        self.reason = outer;
    }

    fn visit_loop(
        &mut self,
        label: &Option<syn::Label>,
        pattern: Option<&syn::Pat>,
        body: &syn::Block,
    ) {
        let (outer, range) = (self.notes.clone(), inside(body));
        let mut names = pattern.map(bindings).unwrap_or_default();
        names.retain(|name| !name.starts_with('_'));
        if !names.is_empty() && !outer.is_named && self.call_in(range.clone()).is_some() {
            let parts: Vec<String> = names.iter().map(|name| label_of(name)).collect();
            let text = format!("[{}].join(\",\")", parts.join(", "));
            let id = self.note(range.start, range.start - 1, &text);
            self.notes.labels.push(id);
        }
        let label = label.as_ref().map(|label| label.name.ident.clone());
        self.loops.push(Loop { label, end: range.end });
        self.visit_block(body);
        self.loops.pop();
        self.notes = outer;
    }

    /// In `if a && dfs(…)`, a false `a` skips the call.
    fn visit_condition(&mut self, branch: &syn::ExprIf, condition: &syn::Expr) {
        let syn::Expr::Binary(both @ syn::ExprBinary { op: syn::BinOp::And(_), .. }) = condition
        else {
            return self.visit_expr(condition);
        };
        let left = range_of(&both.left);
        if self.call_in(left.clone()).is_some() {
            self.visit_condition(branch, &both.left);
        } else if let Some(call) = self.call_in(range_of(&both.right))
            && !mentions(&both.left, "let")
        {
            let start = range_of(&branch.if_token).start;
            let comments = self.comments_on(start, &branch.then_branch, false);
            let cut = self.cut(start, comments, &is_false(&self.file.quote(&both.left)), call);
            self.edits.insert(left.start, "(");
            self.visit_expr(&both.left);
            self.edits.insert(left.end, format!(" || {{ {cut}false }})"));
        } else {
            self.visit_expr(&both.left);
        }
        self.visit_expr(&both.right);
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
                _ => {}
            }
        }
    }
}

fn is_false(condition: &str) -> String {
    format!("{condition} is false")
}

fn plain_reason(comments: [&[Comment]; 3], condition: &str) -> String {
    let texts = comments.into_iter().map(|group| {
        let plain = group.iter().filter(|comment| comment.directive().is_none());
        plain.map(|comment| comment.text.as_str()).collect::<Vec<_>>().join(" ")
    });
    let comment = texts.into_iter().find(|text| !text.trim().is_empty());
    // The drawing says itself which of these it is.
    let heading = |text: &str| {
        let (word, rest) = text.split_once(": ")?;
        ["exit", "prune", "cut"].contains(&word.to_lowercase().as_str()).then(|| rest.to_owned())
    };
    comment.map_or(condition.to_owned(), |text| heading(&text).unwrap_or(text))
}

/// Whether the statement has no value, so that another may follow it.
fn is_complete(statement: &syn::Stmt) -> bool {
    match statement {
        syn::Stmt::Expr(syn::Expr::If(branch), None) => branch.else_branch.is_none(),
        syn::Stmt::Expr(last, None) => matches!(last, syn::Expr::ForLoop(_) | syn::Expr::While(_)),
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
                syn::Stmt::Expr(syn::Expr::If(branch), _) if branch.else_branch.is_none() => {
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
        if let Some(call) = self.call_in(range_of(statement)) {
            self.edits.insert(range_of(statement).start, self.announce(call.range.start) + "; ");
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let Some(init) = &local.init else { return };
        self.visit_expr(&init.expr);
        if let Some(block) = init.diverge.as_ref().and_then(|(_, other)| block_of(other)) {
            let test =
                format!("let {} = {}", self.file.quote(&local.pat), self.file.quote(&init.expr));
            self.guarded(range_of(local).start, block, &is_false(&test));
        }
    }

    fn visit_expr_if(&mut self, branch: &syn::ExprIf) {
        let (start, then) = (range_of(&branch.if_token).start, inside(&branch.then_branch));
        let (condition, guarded) = (self.file.quote(&branch.cond), self.call_in(then.clone()));
        match guarded {
            Some(_) => self.visit_expr(&branch.cond),
            None => self.visit_condition(branch, &branch.cond),
        }
        self.guarded(start, &branch.then_branch, &condition);

        let other = branch.else_branch.as_ref().map(|(_, other)| &**other);
        let skipped = guarded.filter(|_| {
            other.is_none_or(|other| self.call_in(range_of(other)).is_none())
                && !self.has_call_instead(&branch.then_branch)
        });
        let comments = self.comments_on(start, &branch.then_branch, false);
        let cut = skipped.map(|call| self.cut(start, comments, &is_false(&condition), call));
        match (other, cut) {
            (None, None) => {}
            (None, Some(cut)) => self.edits.insert(then.end + 1, format!(" else {{ {cut}}}")),
            (Some(other), Some(cut)) => {
                // Its `continue` is this same cut.
                let loops = std::mem::take(&mut self.loops);
                self.edits.insert(range_of(other).start, format!("{{ {cut}"));
                self.visit_expr(other);
                self.edits.insert(range_of(other).end, " }");
                self.loops = loops;
            }
            (Some(other), None) => match block_of(other) {
                Some(block) => self.guarded(inside(block).start, block, &is_false(&condition)),
                None => self.visit_expr(other),
            },
        }
    }

    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::ForLoop(each) => {
                self.visit_expr(&each.expr);
                self.visit_loop(&each.label, Some(&each.pat), &each.body);
            }
            syn::Expr::While(each) => {
                self.visit_expr(&each.cond);
                let pattern =
                    if let syn::Expr::Let(test) = &*each.cond { Some(&*test.pat) } else { None };
                self.visit_loop(&each.label, pattern, &each.body);
            }
            syn::Expr::Loop(each) => self.visit_loop(&each.label, None, &each.body),
            syn::Expr::Const(_) | syn::Expr::Async(_) => {}
            syn::Expr::Closure(closure) => {
                let was_in_closure = std::mem::replace(&mut self.is_in_closure, true);
                self.visit_expr(&closure.body);
                self.is_in_closure = was_in_closure;
            }
            syn::Expr::Return(_) if !self.is_in_closure => {
                let range = range_of(expression);
                // `return dfs(…)` goes deeper, so it is no exit.
                let reason = if self.call_in(range.clone()).is_some() { "" } else { &self.reason };
                let line = self.file.line(range.start);
                self.edits
                    .insert(range.start, format!("{{ __trace::returns({line}, {reason:?}); "));
                visit::visit_expr(self, expression);
                self.edits.insert(range.end, " }");
            }
            syn::Expr::Call(_) | syn::Expr::MethodCall(_) | syn::Expr::Macro(_) => {
                let range = range_of(expression);
                let is_macro = matches!(expression, syn::Expr::Macro(_));
                let Some(call) = self.calls.iter().find(|call| {
                    call.range == range || is_macro && range.contains(&call.range.start)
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
