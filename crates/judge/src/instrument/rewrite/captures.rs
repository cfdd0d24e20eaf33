//! The variables that a closure or a loop uses and that are declared outside it.

use super::mentions::{bindings, macro_arguments, place};
use super::syntax::{is_among, words};
use super::uses::{is_assignment, may_change_receiver};
use syn::Expr;
use syn::visit::{self, Visit};

/// Macros that only read their arguments.
const READING_MACROS: &str = "print println eprint eprintln format vec assert assert_eq assert_ne \
    debug_assert debug_assert_eq dbg panic unreachable matches iproduct izip";

/// From the weakest use to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Use {
    Read,
    /// Behind `&` or as it is, to a function. That may change a cell, or what a `&mut` points to.
    Lent,
    Written,
    PrintedTo,
    Called,
}

pub struct Capture {
    /// As in `seen` or `self.seen`.
    pub name: String,
    pub how: Use,
}

impl Capture {
    pub fn variable(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// Whether `other` is this, or a field of this.
    pub fn holds(&self, other: &str) -> bool {
        other.strip_prefix(&self.name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

/// Of `code`, which is a closure or a loop. `before` is the text of its function up to there.
pub fn of(code: &Expr, before: &str) -> Vec<Capture> {
    let mut finder = Finder::default();
    finder.visit_expr(code);
    // Any other name is a constant, a function, or declared by a macro.
    let earlier = || before.split(|c: char| !c.is_alphanumeric() && c != '_');
    finder.found.retain(|it| {
        it.name.contains(char::is_lowercase)
            && !it.name.starts_with(char::is_uppercase)
            && earlier().any(|word| word == it.variable())
    });
    finder.found
}

#[derive(Default)]
struct Finder {
    found: Vec<Capture>,
    /// The variables in scope that are declared inside.
    own: Vec<String>,
}

impl Finder {
    fn touch(&mut self, expression: &Expr, how: Use) {
        if let Some(name) = place(expression) {
            let capture = Capture { name, how };
            match self.found.iter_mut().find(|known| known.name == capture.name) {
                _ if self.own.iter().any(|own| own == capture.variable()) => {}
                Some(known) if known.how < how => known.how = how,
                Some(_) => {}
                None => self.found.push(capture),
            }
            return;
        }
        match expression {
            Expr::Reference(it) if it.mutability.is_some() => self.touch(&it.expr, Use::Written),
            Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Field(syn::ExprField { base: expr, .. }) => self.touch(expr, how),
            Expr::Tuple(tuple) => tuple.elems.iter().for_each(|part| self.touch(part, how)),
            Expr::Index(it) => {
                self.touch(&it.expr, if how == Use::Lent { Use::Read } else { how });
                self.visit_expr(&it.index);
            }
            _ => self.visit_other(expression),
        }
    }

    fn visit_other(&mut self, expression: &Expr) {
        let outer = self.own.len();
        match expression {
            Expr::Assign(assign) => {
                self.touch(&assign.left, Use::Written);
                self.visit_expr(&assign.right);
            }
            Expr::Binary(both) if is_assignment(both.op) => {
                self.touch(&both.left, Use::Written);
                self.visit_expr(&both.right);
            }
            Expr::MethodCall(call) => {
                let changes = may_change_receiver(&call.method);
                self.touch(&call.receiver, if changes { Use::Written } else { Use::Read });
                call.args.iter().for_each(|argument| self.touch(argument, Use::Lent));
            }
            Expr::Call(call) => {
                self.touch(&call.func, Use::Called);
                call.args.iter().for_each(|argument| self.touch(argument, Use::Lent));
            }
            Expr::ForLoop(each) => {
                self.visit_expr(&each.expr);
                self.visit_pat(&each.pat);
                self.visit_block(&each.body);
            }
            // Its names last to the end of the `if` or `while`.
            Expr::Let(test) => {
                self.visit_expr(&test.expr);
                return self.visit_pat(&test.pat);
            }
            Expr::Binary(_) => return visit::visit_expr(self, expression),
            Expr::Macro(call) => return self.visit_macro(&call.mac),
            _ => visit::visit_expr(self, expression),
        }
        self.own.truncate(outer);
    }
}

impl Visit<'_> for Finder {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr(&mut self, expression: &Expr) {
        self.touch(expression, Use::Read);
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        self.own.extend(bindings(pattern));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let outer = self.own.len();
        visit::visit_arm(self, arm);
        self.own.truncate(outer);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let outer = self.own.len();
        visit::visit_block(self, block);
        self.own.truncate(outer);
    }

    fn visit_macro(&mut self, mac: &syn::Macro) {
        let name = mac.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let Some(arguments) = macro_arguments(mac) else {
            // As `input! { n: usize }` does.
            let declared = words(&mac.tokens);
            let declared = declared.windows(2).filter(|pair| pair[1] == ":");
            return self.own.extend(declared.map(|pair| pair[0].clone()));
        };
        let mut how = match name.as_str() {
            "write" | "writeln" => Use::PrintedTo,
            name if is_among(READING_MACROS, name) => Use::Read,
            _ => Use::Written,
        };
        for argument in &arguments {
            self.touch(argument, std::mem::replace(&mut how, Use::Read));
        }
    }
}
