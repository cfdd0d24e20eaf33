//! What a loop does with each variable that may be a stack, a queue or a heap.

use super::flow::inside;
use super::mentions::{bindings, place};
use super::syntax::{is_among, mentions, words};
use crate::project::source::range_of;
use std::ops::Range;
use syn::Expr;
use syn::visit::{self, Visit};

/// Methods after which it is not known which item is which.
const REORDERING: &str = "sort sort_by sort_by_key sort_unstable sort_unstable_by \
    sort_unstable_by_key reverse retain retain_mut swap swap_remove swap_remove_back \
    swap_remove_front insert remove drain rotate_left rotate_right dedup shuffle peek_mut";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListEnd {
    Front,
    Back,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Take(ListEnd),
    Peek {
        end: ListEnd,
        is_mutable: bool,
    },
    /// Items come in out of sight, as through a function of another crate.
    Lend,
    Reorder(String),
    Other,
}

/// One use of a container.
#[derive(Clone)]
pub struct Access {
    pub container: String,
    pub action: Action,
    pub range: Range<usize>,
    /// Where the container's name ends.
    pub after_name: usize,
    /// How many `if`s and `match`es are around it.
    pub depth: usize,
    /// The variables that the item is bound to, and the offset from which they are in scope.
    pub names: Option<(Vec<String>, usize)>,
}

/// In the order of the source.
pub fn of(code: &Expr) -> Vec<Access> {
    let mut steps = Steps::default();
    steps.visit_expr(code);
    steps.found
}

#[derive(Default)]
struct Steps {
    found: Vec<Access>,
    depth: usize,
    /// By where the value that they are bound to starts.
    names: Vec<(usize, (Vec<String>, usize))>,
}

fn is_zero(expression: &Expr) -> bool {
    matches!(expression, Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(it), .. }) if it.base10_digits() == "0")
}

fn action(call: &syn::ExprMethodCall) -> Action {
    let (name, arguments) = (call.method.to_string(), Vec::from_iter(&call.args));
    let is_mutable = name.ends_with("_mut");
    match (name.as_str(), &arguments[..]) {
        ("pop" | "pop_back", []) => Action::Take(ListEnd::Back),
        ("pop_front", []) => Action::Take(ListEnd::Front),
        ("remove", [place]) if is_zero(place) => Action::Take(ListEnd::Front),
        ("remove", [place]) if words(place).ends_with(&["len".into(), "-".into()]) => {
            Action::Take(ListEnd::Back)
        }
        ("last" | "last_mut" | "back" | "back_mut" | "peek", []) => {
            Action::Peek { end: ListEnd::Back, is_mutable }
        }
        ("first" | "first_mut" | "front" | "front_mut", []) => {
            Action::Peek { end: ListEnd::Front, is_mutable }
        }
        ("insert", [place, _]) if is_zero(place) => Action::Other,
        ("append" | "extend_from_slice", _) => Action::Lend,
        (name, _) if is_among(REORDERING, name) => Action::Reorder(name.to_owned()),
        _ => Action::Other,
    }
}

impl Steps {
    fn add(&mut self, container: &Expr, whole: &Expr, action: Action) {
        let Some(name) = place(container) else { return };
        let range = range_of(whole);
        let names = self.names.iter().find(|(at, _)| *at == range.start).map(|it| it.1.clone());
        let after_name = range_of(container).end;
        self.found.push(Access {
            container: name,
            action,
            range,
            after_name,
            depth: self.depth,
            names,
        });
    }

    /// Notes that from `offset` on, `pattern` names what `value` starts with.
    fn bind(&mut self, pattern: &syn::Pat, value: &Expr, offset: usize) {
        match value {
            Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Match(syn::ExprMatch { expr, .. }) => self.bind(pattern, expr, offset),
            _ => self.names.push((range_of(value).start, (bindings(pattern), offset))),
        }
    }

    fn bind_tests(&mut self, condition: &Expr, block: &syn::Block) {
        match condition {
            Expr::Let(test) => self.bind(&test.pat, &test.expr, inside(block).start),
            Expr::Binary(both) => {
                [&both.left, &both.right].iter().for_each(|it| self.bind_tests(it, block))
            }
            _ => {}
        }
    }

    fn add_index(&mut self, whole: &Expr, is_mutable: bool) {
        let Expr::Index(it) = whole else { return };
        let is_top = place(&it.index).is_some_and(|name| is_among("last top", &name));
        if is_zero(&it.index) {
            self.add(&it.expr, whole, Action::Peek { end: ListEnd::Front, is_mutable });
        } else if is_top || mentions(&it.index, "len") && !matches!(*it.index, Expr::Range(_)) {
            self.add(&it.expr, whole, Action::Peek { end: ListEnd::Back, is_mutable });
        }
    }
}

impl Visit<'_> for Steps {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_local(&mut self, local: &syn::Local) {
        let Some(init) = &local.init else { return };
        self.bind(&local.pat, &init.expr, range_of(local).end);
        self.visit_expr(&init.expr);
        self.depth += 1;
        init.diverge.iter().for_each(|(_, other)| self.visit_expr(other));
        self.depth -= 1;
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::While(each) => self.bind_tests(&each.cond, &each.body),
            Expr::If(branch) => self.bind_tests(&branch.cond, &branch.then_branch),
            Expr::Match(choice) => {
                for arm in choice.arms.iter().filter(|arm| mentions(&arm.pat, "Some")) {
                    if let Expr::Block(body) = &*arm.body {
                        self.bind(&arm.pat, &choice.expr, inside(&body.block).start);
                    }
                }
            }
            Expr::MethodCall(call) => match (&*call.receiver, action(call)) {
                (Expr::Index(part), action @ Action::Reorder(_))
                    if matches!(*part.index, Expr::Range(_)) =>
                {
                    self.add(&part.expr, expression, action);
                }
                (receiver, action) => self.add(receiver, expression, action),
            },
            // As `mem::swap(&mut level, &mut next)` does, which loses the items' parents.
            Expr::Call(call) if mentions(&call.func, "swap") => {
                for argument in &call.args {
                    let Expr::Reference(it) = argument else { continue };
                    self.add(&it.expr, expression, Action::Reorder("swap".to_owned()));
                }
            }
            Expr::Reference(it) if it.mutability.is_some() => {
                self.add(&it.expr, expression, Action::Lend);
                self.add_index(&it.expr, true);
            }
            _ => self.add_index(expression, false),
        }
        let is_choice = usize::from(matches!(expression, Expr::If(_) | Expr::Match(_)));
        self.depth += is_choice;
        visit::visit_expr(self, expression);
        self.depth -= is_choice;
    }
}
