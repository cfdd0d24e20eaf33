//! A closure cannot name itself, so one that recurses is given itself as its first argument.

use crate::instrument::rewrite::mentions::{bindings, root};
use crate::project::source::range_of;
use syn::Expr;
use syn::visit::{self, Visit};

/// Where the calls such as `again(k)`, `(this.f)(this, k)` and `this.call(k)` start.
pub fn recursive_calls(body: &syn::Block) -> Vec<usize> {
    let mut finder = Finder::default();
    finder.visit_block(body);
    finder.calls
}

#[derive(Default)]
struct Finder {
    /// The first argument of each closure around this place.
    selves: Vec<String>,
    calls: Vec<usize>,
}

impl Visit<'_> for Finder {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr(&mut self, expression: &Expr) {
        let outer = self.selves.len();
        let called = match expression {
            Expr::Call(call) => match &*call.func {
                Expr::Paren(inner) => root(&inner.expr),
                plain => root(plain),
            },
            Expr::MethodCall(call) if call.method == "call" => root(&call.receiver),
            Expr::Closure(closure) => {
                self.selves.extend(closure.inputs.first().into_iter().flat_map(bindings));
                None
            }
            _ => None,
        };
        if called.is_some_and(|name| self.selves.contains(&name)) {
            self.calls.push(range_of(expression).start);
        }
        visit::visit_expr(self, expression);
        self.selves.truncate(outer);
    }
}
