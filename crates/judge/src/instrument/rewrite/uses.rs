//! Tells state that a search reads from state that it only adds to, such as a count of answers.
//! Two calls that differ only in the second kind do the same work, so one repeats the other.

use super::mentions::{macro_arguments, place, variable};
use super::syntax::{is_among, words};
use syn::visit::{self, Visit};

/// Methods that add to their receiver.
const ADDERS: &str = "push push_str push_back extend extend_from_slice insert write_all flush \
    bytes words numbers write_fmt fetch_add fetch_max fetch_min";
/// Methods that leave their receiver as it is.
const READERS: &str = "abs abs_diff as_bytes as_ref as_slice as_str binary_search borrow chars \
    clone cloned cmp contains contains_key copied count_ones first get get_unchecked is_empty \
    is_none is_some iter keys last len load max min pow range to_string to_vec values windows";

pub fn may_change_receiver(method: &syn::Ident) -> bool {
    !is_among(READERS, &method.to_string())
}

/// As `+=` is.
pub fn is_assignment(operator: syn::BinOp) -> bool {
    let signs = words(&operator).concat();
    signs.ends_with('=') && !is_among("== != <= >=", &signs)
}

/// How often one variable, or one field of `self`, is used.
pub struct Uses<'a> {
    /// As in `count` or `self.count`.
    name: &'a str,
    pub all: usize,
    /// The uses that only add to it.
    pub adding: usize,
    /// Those that index it, or call a method that leaves it as it is.
    looking: usize,
    pub is_written: bool,
}

impl<'a> Uses<'a> {
    pub fn of<'b>(name: &'a str, bodies: impl IntoIterator<Item = &'b syn::Block>) -> Self {
        let mut uses = Self { name, all: 0, adding: 0, looking: 0, is_written: false };
        for body in bodies {
            uses.all += uses.count(body);
            uses.visit_block(body);
        }
        uses
    }

    /// `handed_on` of its uses only pass it to the next call.
    pub fn is_only_added_to(&self, handed_on: usize) -> bool {
        self.adding > 0 && self.all <= self.adding + handed_on
    }

    /// Such as a memo in which nothing is ever stored.
    pub fn is_only_looked_into(&self, handed_on: usize) -> bool {
        !self.is_written && self.all <= self.looking + handed_on
    }

    fn count(&self, node: &impl quote::ToTokens) -> usize {
        let wanted: Vec<&str> = self.name.split('.').flat_map(|part| [".", part]).skip(1).collect();
        words(node).windows(wanted.len()).filter(|&words| words == wanted).count()
    }

    fn is(&self, expression: &syn::Expr) -> bool {
        place(expression).or_else(|| variable(expression)).is_some_and(|it| it == self.name)
    }

    /// Is `target` all of it, or a part?
    fn holds(&self, target: &syn::Expr) -> bool {
        match target {
            _ if self.is(target) => true,
            syn::Expr::Field(syn::ExprField { base: inner, .. })
            | syn::Expr::Index(syn::ExprIndex { expr: inner, .. })
            | syn::Expr::MethodCall(syn::ExprMethodCall { receiver: inner, .. })
            | syn::Expr::Paren(syn::ExprParen { expr: inner, .. })
            | syn::Expr::Unary(syn::ExprUnary { expr: inner, .. }) => self.holds(inner),
            syn::Expr::Tuple(syn::ExprTuple { elems, .. })
            | syn::Expr::Array(syn::ExprArray { elems, .. }) => {
                elems.iter().any(|it| self.holds(it))
            }
            _ => false,
        }
    }

    fn note_write(&mut self, target: &syn::Expr) {
        self.is_written |= self.holds(target);
    }
}

impl Visit<'_> for Uses<'_> {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        use syn::BinOp::{AddAssign, RemAssign};
        match expression {
            syn::Expr::Assign(assign) if self.is(&assign.left) => {
                self.is_written = true;
                return self.adding += self.count(assign);
            }
            syn::Expr::Assign(assign) => {
                self.adding += usize::from(self.holds(&assign.left));
                self.note_write(&assign.left);
            }
            syn::Expr::Index(element) => self.looking += usize::from(self.is(&element.expr)),
            syn::Expr::Binary(binary) => {
                let adds = matches!(binary.op, AddAssign(_) | RemAssign(_));
                self.adding += usize::from(adds && self.is(&binary.left));
                if is_assignment(binary.op) {
                    self.note_write(&binary.left);
                }
            }
            syn::Expr::MethodCall(call) if may_change_receiver(&call.method) => {
                self.note_write(&call.receiver);
            }
            syn::Expr::MethodCall(call) => self.looking += usize::from(self.is(&call.receiver)),
            syn::Expr::Reference(it) if it.mutability.is_some() => self.note_write(&it.expr),
            syn::Expr::RawAddr(it) => self.note_write(&it.expr),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// A `ref mut` may bind a part of it.
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.is_written |= pattern.by_ref.is_some() && pattern.mutability.is_some();
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if let syn::Stmt::Expr(syn::Expr::MethodCall(call), Some(_)) = statement {
            let adds = is_among(ADDERS, &call.method.to_string());
            self.adding += usize::from(adds && self.is(&call.receiver));
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_macro(&mut self, mac: &syn::Macro) {
        // As in `println!("{path:?}")`.
        self.all += mac.tokens.to_string().matches(&format!("{{{}:", self.name)).count();
        if mac.path.is_ident("write") || mac.path.is_ident("writeln") {
            let arguments = macro_arguments(mac).unwrap_or_default();
            self.adding += usize::from(arguments.first().is_some_and(|first| self.is(first)));
        } else {
            self.is_written |= self.count(&mac.tokens) > 0;
        }
    }
}
