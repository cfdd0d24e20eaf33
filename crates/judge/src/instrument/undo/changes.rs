//! Statements that change state, each with the statement that would take it back. There are no
//! types to go by, so these are guesses, which the compiler and the cases then try.

use crate::instrument::rewrite::mentions::variable;
use crate::instrument::rewrite::syntax::mentions;
use crate::project::source::{File, range_of};
use syn::{BinOp, Expr, Lit, Stmt};

#[derive(Clone)]
pub struct UndoableChange {
    /// Where it starts in its file.
    pub offset: usize,
    /// What it changes, as in `used[i]` or `path`.
    pub target: String,
    /// With no semicolon. It calls the kept value [`OLD`].
    pub undo: String,
    /// The value to keep before the change, if the undo needs one.
    pub kept: Option<String>,
    pub is_assignment: bool,
}

impl UndoableChange {
    /// Could it say that a place has been visited?
    pub fn is_mark(&self) -> bool {
        self.is_assignment || self.undo.contains(".remove(&")
    }
}

pub const OLD: &str = "__old";

/// A statement may have several changes, or several guesses at one.
pub fn in_statement(file: &File, statement: &Stmt) -> Vec<UndoableChange> {
    match statement {
        Stmt::Expr(whole @ Expr::ForLoop(each), _) => in_body(file, whole, &each.body),
        Stmt::Expr(whole @ Expr::If(test), _) => {
            let mut changes = in_condition(file, &test.cond, false);
            changes.extend(in_body(file, whole, &test.then_branch));
            changes
        }
        Stmt::Expr(expression, _) => in_expression(file, expression),
        Stmt::Local(local) => Vec::from_iter(taken(file, local)),
        _ => Vec::new(),
    }
}

/// The changes under an `if` or a `for`, each to be taken back under the same heading.
fn in_body(file: &File, whole: &Expr, body: &syn::Block) -> Vec<UndoableChange> {
    // An undo would lack the body's variables, and after an exit no call follows.
    if ["let", "return", "break", "continue"].iter().any(|word| mentions(body, word)) {
        return Vec::new();
    }
    let heading = &file.text[range_of(whole).start..range_of(body).start];
    let heading = heading.split_whitespace().collect::<Vec<_>>().join(" ");
    let changes = body.stmts.iter().flat_map(|it| in_statement(file, it));
    let wrapped = |it: UndoableChange| UndoableChange {
        undo: format!("{heading} {{ {}; }}", it.undo),
        is_assignment: false,
        ..it
    };
    changes.filter(|it| it.kept.is_none() && !heading.contains("//")).map(wrapped).collect()
}

/// What has been changed once `condition` has this `value`, as inside `if seen.insert(x)` or after
/// `if !seen.insert(x) { continue; }`.
pub fn in_condition(file: &File, condition: &Expr, value: bool) -> Vec<UndoableChange> {
    match condition {
        Expr::Binary(both)
            if matches!((both.op, value), (BinOp::And(_), true) | (BinOp::Or(_), false)) =>
        {
            in_condition(file, &both.right, value)
        }
        Expr::Unary(not) => in_condition(file, &not.expr, !value),
        Expr::MethodCall(call) if value && (call.method == "insert" || call.method == "remove") => {
            in_expression(file, condition)
        }
        _ => Vec::new(),
    }
}

fn change(file: &File, at: &Expr, target: &Expr, undo: String) -> UndoableChange {
    let (offset, is_assignment) = (range_of(at).start, matches!(at, Expr::Assign(_)));
    UndoableChange { offset, target: file.quote(target), undo, kept: None, is_assignment }
}

fn in_expression(file: &File, expression: &Expr) -> Vec<UndoableChange> {
    let of = |target: &Expr, undo: String| change(file, expression, target, undo);
    match expression {
        Expr::Unsafe(inner) => {
            let changes = inner.block.stmts.iter().flat_map(|it| in_statement(file, it));
            let wrapped = |change: UndoableChange| UndoableChange {
                undo: format!("unsafe {{ {} }}", change.undo),
                kept: change.kept.map(|kept| format!("unsafe {{ {kept} }}")),
                ..change
            };
            changes.map(wrapped).collect()
        }
        Expr::Assign(assign) => assigned(file, expression, assign),
        Expr::Binary(binary)
            if matches!(binary.op, BinOp::AddAssign(_)) && is_text(&binary.right) =>
        {
            vec![lengthening(file, expression, &binary.left)]
        }
        Expr::MethodCall(call)
            if call.method == "push_str" || call.method.to_string().starts_with("extend") =>
        {
            vec![lengthening(file, expression, &call.receiver)]
        }
        Expr::Binary(binary) => {
            let undo = inverse(file, &binary.op, &binary.right);
            Vec::from_iter(undo.map(|undo| of(&binary.left, file.quote(&binary.left) + &undo)))
        }
        Expr::MethodCall(call) => match call.args.first() {
            // As in `USED.with(|used| used.borrow_mut()[i] = true)`.
            Some(Expr::Closure(closure)) if call.method.to_string().starts_with("with") => {
                let (key, name) = (file.quote(&call.receiver), file.quote(&closure.inputs));
                let changes = match &*closure.body {
                    Expr::Block(body) => {
                        body.block.stmts.iter().flat_map(|it| in_statement(file, it)).collect()
                    }
                    body => in_expression(file, body),
                };
                let wrapped = |change: UndoableChange| UndoableChange {
                    undo: format!("{key}.{}(|{name}| {{ {}; }})", call.method, change.undo),
                    target: format!("{key} {}", change.target),
                    ..change
                };
                changes.into_iter().filter(|change| change.kept.is_none()).map(wrapped).collect()
            }
            _ => {
                let undo = opposite_method(file, call);
                let undo =
                    undo.or_else(|| opposite_call(file, expression, &call.method, &call.args));
                Vec::from_iter(undo.map(|undo| of(&call.receiver, undo)))
            }
        },
        Expr::Call(call) => {
            let Expr::Path(path) = &*call.func else { return Vec::new() };
            let name = path.path.segments.last().map(|last| &last.ident);
            let undo = name.and_then(|name| opposite_call(file, expression, name, &call.args));
            Vec::from_iter(undo.map(|undo| of(&call.func, undo)))
        }
        _ => Vec::new(),
    }
}

fn is_text(value: &Expr) -> bool {
    matches!(value, Expr::Reference(_) | Expr::Lit(syn::ExprLit { lit: Lit::Str(_), .. }))
}

fn lengthening(file: &File, at: &Expr, target: &Expr) -> UndoableChange {
    let owner = file.quote(target);
    let owner = owner.trim_start_matches('*');
    let undone = change(file, at, target, format!("{owner}.truncate({OLD})"));
    UndoableChange { kept: Some(format!("{owner}.len()")), ..undone }
}

fn assigned(file: &File, expression: &Expr, assign: &syn::ExprAssign) -> Vec<UndoableChange> {
    let place = file.quote(&assign.left);
    let of = |rest: &str| change(file, expression, &assign.left, format!("{place}{rest}"));
    let is_local = matches!(*assign.left, Expr::Path(_)) && place.contains(char::is_lowercase);
    let restored = UndoableChange { kept: Some(place.clone()), ..of(&format!(" = {OLD}")) };
    let guess = match &*assign.right {
        Expr::Lit(value) => match &value.lit {
            Lit::Bool(flag) => return vec![of(&format!(" = {}", !flag.value))],
            Lit::Int(number) if number.base10_digits() != "0" => Some(of(" = 0")),
            _ => None,
        },
        Expr::Binary(sum) if file.quote(&sum.left) == place => {
            inverse(file, &sum.op, &sum.right).map(|undo| of(&undo))
        }
        _ => None,
    };
    guess.into_iter().chain(Some(restored).filter(|_| !is_local)).collect()
}

/// What follows the place, as in ` -= x` for `+= x` or `+ x`.
fn inverse(file: &File, operator: &BinOp, operand: &Expr) -> Option<String> {
    let value = file.quote(operand);
    Some(match (operator, operand) {
        (BinOp::AddAssign(_) | BinOp::Add(_), _) => format!(" -= {value}"),
        (BinOp::SubAssign(_) | BinOp::Sub(_), _) => format!(" += {value}"),
        (BinOp::MulAssign(_) | BinOp::Mul(_), _) => format!(" /= {value}"),
        (BinOp::BitXorAssign(_) | BinOp::BitXor(_), _) => format!(" ^= {value}"),
        (BinOp::BitOrAssign(_) | BinOp::BitOr(_), Expr::Binary(_) | Expr::Cast(_)) => {
            format!(" &= !({value})")
        }
        (BinOp::BitOrAssign(_) | BinOp::BitOr(_), _) => format!(" &= !{value}"),
        (BinOp::BitAndAssign(_), Expr::Unary(not)) => format!(" |= {}", file.quote(&not.expr)),
        _ => return None,
    })
}

fn opposite_method(file: &File, call: &syn::ExprMethodCall) -> Option<String> {
    let owner = file.quote(&call.receiver);
    let first = file.quote(call.args.first()?);
    let first = first.trim_end_matches(".clone()");
    let key = match call.args.first()? {
        Expr::Binary(_) | Expr::Cast(_) => format!("({first})"),
        _ => first.trim_start_matches('&').to_owned(),
    };
    Some(match &*call.method.to_string() {
        "push" => format!("{owner}.pop()"),
        "push_back" => format!("{owner}.pop_back()"),
        "push_front" => format!("{owner}.pop_front()"),
        "fetch_add" => format!("{owner}.fetch_sub({})", file.quote(&call.args)),
        "fetch_sub" => format!("{owner}.fetch_add({})", file.quote(&call.args)),
        "store" if first == "true" => {
            format!("{owner}.store({})", file.quote(&call.args).replacen("true", "false", 1))
        }
        "insert" => format!("{owner}.remove(&{key})"),
        "remove" if first.starts_with('&') => format!("{owner}.insert({key})"),
        _ => return None,
    })
}

/// A swap is its own opposite, and that of `mark(i, true)` is `mark(i, false)`, as -1 is that of 1.
fn opposite_call<'a>(
    file: &File,
    call: &Expr,
    name: &syn::Ident,
    arguments: impl IntoIterator<Item = &'a Expr>,
) -> Option<String> {
    if ["swap", "toggle", "flip"].iter().any(|own| name == own) {
        return Some(file.quote(call));
    }
    let last = arguments.into_iter().last()?;
    let opposite = match &*file.quote(last) {
        "true" => "false",
        "false" => "true",
        "1" => "-1",
        "-1" => "1",
        _ => return None,
    };
    let before = &file.text[range_of(call).start..range_of(last).start];
    Some(format!("{}{opposite})", before.replace('\n', " ")))
}

/// As in `let x = rest.remove(i);` or `let x = rest.pop().unwrap();`.
fn taken(file: &File, local: &syn::Local) -> Option<UndoableChange> {
    let syn::Pat::Ident(name) = &local.pat else { return None };
    let expression = &*local.init.as_ref()?.expr;
    let Expr::MethodCall(call) = expression else { return None };
    let (owner, undo) = match (&*call.method.to_string(), &*call.receiver) {
        ("remove", owner) => {
            (owner, format!("insert({}, {})", variable(call.args.first()?)?, name.ident))
        }
        ("unwrap", Expr::MethodCall(pop)) if pop.method == "pop" => {
            (&*pop.receiver, format!("push({})", name.ident))
        }
        _ => return None,
    };
    Some(change(file, expression, owner, format!("{}.{undo}", file.quote(owner))))
}
