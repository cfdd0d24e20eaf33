//! Says in plain form why a condition made a cut: `seen[3]` where `!seen[w]` was false.

use super::directives::label_of;
use super::mentions::variable;
use super::syntax::{code, mentions, words};
use crate::project::source::{Edits, File, range_of};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, UnOp};

/// Stands on both sides of an index whose value can be shown.
const MARK: &str = "\0";

/// What sends the program into a block.
#[derive(Clone, Copy)]
pub enum Test<'a> {
    Is(&'a Expr, bool),
    /// Of a `let … else`.
    Fails(&'a syn::Pat, &'a Expr),
}

impl Test<'_> {
    /// What is so when it is met.
    pub fn text(self, file: &File) -> String {
        match self {
            Self::Is(condition, value) => phrase(file, condition, value).replace(MARK, ""),
            Self::Fails(pattern, value) => mismatch(file, pattern, value),
        }
    }
}

/// What is so when `value` does not match `pattern`.
fn mismatch(file: &File, pattern: &syn::Pat, value: &Expr) -> String {
    let (text, value) = (file.quote(pattern), file.quote(value));
    let inner = text.strip_prefix("Some(").unwrap_or("|");
    let takes_any = |c: char| c.is_lowercase() || "_&(), ".contains(c);
    match inner.chars().all(takes_any) && !inner.contains("true") && !inner.contains("false") {
        true => format!("{value} is None"),
        false => format!("{value} is no {text}"),
    }
}

/// Makes `condition` tell the runtime which of its parts gives it the value `cutting`.
pub fn explain(file: &File, condition: &Expr, cutting: bool, edits: &mut Edits) {
    let (mut inner, mut value) = (bare(condition), cutting);
    while let Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) = inner {
        (inner, value) = (bare(expr), !value);
    }
    if let Some((both, _)) = logical(inner).filter(|&(_, is_and)| is_and != value) {
        explain(file, &both.left, value, edits);
        explain(file, &both.right, value, edits);
    } else if !mentions(condition, "let") {
        let (range, marked) = (range_of(bare(condition)), phrase(file, condition, cutting));
        let parts = marked.split(MARK).enumerate().map(|(index, part)| match index % 2 {
            0 => format!("String::from({part:?})"),
            _ => label_of(part),
        });
        let (rule, parts) = (marked.replace(MARK, ""), Vec::from_iter(parts).join(", "));
        edits.insert(range.start, "__trace::because(");
        edits.insert(range.end, format!(", {cutting}, {rule:?}, || [{parts}].concat())"));
    }
}

/// A label's template that names an `item` by the values that it is made of: `{i} + 1,{j}` for
/// `Reverse((i + 1, j, 0))`. Nothing is worked out, since the cut may guard against just that.
pub fn item_label(item: &str, is_known: &dyn Fn(&String) -> bool) -> String {
    let (mut due, mut parts) = (Vec::from_iter(syn::parse_str(&format!("({item})"))), Vec::new());
    while let Some(part) = due.pop() {
        match part {
            Expr::Paren(inner) => due.push(*inner.expr),
            Expr::Tuple(syn::ExprTuple { elems: all, .. })
            | Expr::Call(syn::ExprCall { args: all, .. }) => due.extend(all.into_iter().rev()),
            Expr::Struct(it) => due.extend(it.fields.into_iter().rev().map(|field| field.expr)),
            _ => parts.push(formula(&part, is_known).unwrap_or_else(|| "…".to_owned())),
        }
    }
    if parts.iter().any(|part| part.contains('{')) {
        parts.retain(|part| part.contains(['{', '…']));
    }
    if parts.is_empty() { "…".to_owned() } else { parts.join(",") }
}

fn formula(part: &Expr, is_known: &dyn Fn(&String) -> bool) -> Option<String> {
    let of = |inner| formula(inner, is_known);
    Some(match part {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(_), .. }) => code(part),
        Expr::Path(_) if code(part).starts_with(char::is_uppercase) => code(part),
        Expr::Path(_) => format!("{{{}}}", variable(part).filter(is_known)?),
        Expr::Cast(syn::ExprCast { expr, .. })
        | Expr::Unary(syn::ExprUnary { op: UnOp::Deref(_), expr, .. }) => of(expr)?,
        Expr::Unary(it) => words(&it.op).concat() + &of(&it.expr)?,
        Expr::Paren(inner) => format!("({})", of(&inner.expr)?),
        Expr::Binary(it) => {
            format!("{} {} {}", of(&it.left)?, words(&it.op).concat(), of(&it.right)?)
        }
        _ => return None,
    })
}

/// Without the brackets or the `unsafe` around it.
fn bare(expression: &Expr) -> &Expr {
    match expression {
        Expr::Paren(inner) => bare(&inner.expr),
        Expr::Unsafe(inner) => match &inner.block.stmts[..] {
            [syn::Stmt::Expr(only, None)] => bare(only),
            _ => expression,
        },
        _ => expression,
    }
}

/// An `&&` with `true`, or an `||` with `false`.
fn logical(expression: &Expr) -> Option<(&syn::ExprBinary, bool)> {
    match expression {
        Expr::Binary(both @ syn::ExprBinary { op: BinOp::And(_), .. }) => Some((both, true)),
        Expr::Binary(both @ syn::ExprBinary { op: BinOp::Or(_), .. }) => Some((both, false)),
        _ => None,
    }
}

fn opposite(comparison: BinOp) -> Option<&'static str> {
    Some(match comparison {
        BinOp::Eq(_) => "!=",
        BinOp::Ne(_) => "==",
        BinOp::Lt(_) => ">=",
        BinOp::Le(_) => ">",
        BinOp::Gt(_) => "<=",
        BinOp::Ge(_) => "<",
        _ => return None,
    })
}

fn phrase(file: &File, condition: &Expr, value: bool) -> String {
    let condition = bare(condition);
    if let Some((both, is_and)) = logical(condition) {
        let side = |side: &Expr| match logical(bare(side)) {
            Some((_, other)) if other != is_and => format!("({})", phrase(file, side, value)),
            _ => phrase(file, side, value),
        };
        let (left, right) = (side(&both.left), side(&both.right));
        // Where one side is enough, the right one may not have been worked out.
        return match (is_and, value) {
            (true, true) => format!("{left} && {right}"),
            (false, false) => format!("{left} and {right}"),
            (false, true) => format!("{left} || {}", right.replace(MARK, "")),
            (true, false) => format!("{left} or {}", right.replace(MARK, "")),
        };
    }
    match condition {
        _ if value => marked(file, condition),
        Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) => phrase(file, expr, true),
        Expr::MethodCall(call) if call.method == "is_none" || call.method == "is_some" => {
            let other = if call.method == "is_none" { "is_some" } else { "is_none" };
            format!("{}.{other}()", marked(file, &call.receiver))
        }
        Expr::Let(test) => mismatch(file, &test.pat, &test.expr),
        Expr::Binary(both) if opposite(both.op).is_some() => {
            let sign = opposite(both.op).unwrap_or_default();
            format!("{} {sign} {}", marked(file, &both.left), marked(file, &both.right))
        }
        _ => format!("{} is false", marked(file, condition)),
    }
}

/// The source on one line, with marks around the indices.
fn marked(file: &File, expression: &Expr) -> String {
    let (whole, mut indices) = (range_of(expression), Indices(Vec::new()));
    indices.visit_expr(expression);
    let mut edits = Edits::new(&file.text[whole.clone()]);
    for offset in indices.0.into_iter().flat_map(|index| [index.start, index.end]) {
        edits.insert(offset - whole.start, MARK);
    }
    edits.apply().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Those that are sure to have been worked out, and can be again to no effect.
struct Indices(Vec<Range<usize>>);

fn is_pure(expression: &Expr) -> bool {
    match expression {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Binary(both) => is_pure(&both.left) && is_pure(&both.right),
        Expr::Index(both) => is_pure(&both.expr) && is_pure(&both.index),
        Expr::MethodCall(call) => call.method == "len" && is_pure(&call.receiver),
        Expr::Cast(syn::ExprCast { expr, .. })
        | Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Unary(syn::ExprUnary { expr, .. })
        | Expr::Reference(syn::ExprReference { expr, .. })
        | Expr::Field(syn::ExprField { base: expr, .. }) => is_pure(expr),
        _ => false,
    }
}

impl Visit<'_> for Indices {
    fn visit_block(&mut self, _: &syn::Block) {}

    fn visit_expr(&mut self, expression: &Expr) {
        match (expression, logical(expression)) {
            (_, Some((both, _))) => self.visit_expr(&both.left),
            (Expr::Closure(_) | Expr::Match(_) | Expr::If(_), _) => {}
            (Expr::Index(both), _) if is_pure(&both.index) => {
                self.visit_expr(&both.expr);
                if !matches!(*both.index, Expr::Lit(_)) {
                    self.0.push(range_of(&both.index));
                }
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}
