//! Finds the closures that recurse through their first parameter, as `f(…)`, `f.call(…)` or
//! `(f.field)(f, …)`, whatever wrapper hands them to themselves.

use super::functions::OwnFunction;
use super::mentions::{BodyMentions, CallArgument, Form, bindings, root};
use super::syntax::{as_block, is_among, may_branch};
use crate::project::source::range_of;
use std::collections::HashSet;
use std::ops::Range;
use syn::Expr;
use syn::visit::{self, Visit};

pub const CALLING_METHODS: &str = "call call_mut apply";

pub struct Closure<'a> {
    /// That of the variable that it is bound to, or else of its first parameter.
    pub name: String,
    /// Where its statement starts.
    pub start: usize,
    pub whole: &'a Expr,
    pub syntax: &'a syn::ExprClosure,
    /// Its body, as a block in any case.
    pub code: syn::Block,
    /// Each with its arguments, but for the closure itself.
    pub calls: Vec<(Range<usize>, Vec<CallArgument>)>,
}

impl Closure<'_> {
    pub fn all_in<'a>(function: &OwnFunction<'a>) -> Vec<Closure<'a>> {
        let mut finder = Finder { found: Vec::new(), start: 0, binding: None };
        finder.visit_block(function.body);
        finder.found
    }

    /// After the first. Each comes with its type, if that is written.
    pub fn parameters(&self) -> impl Iterator<Item = (&syn::Pat, Option<&syn::Type>)> {
        self.syntax.inputs.iter().skip(1).map(|input| match input {
            syn::Pat::Type(typed) => (&*typed.pat, Some(&*typed.ty)),
            _ => (input, None),
        })
    }

    /// The parameters that every call hands on as they are.
    pub fn fixed(&self) -> HashSet<String> {
        let bound = BodyMentions::of(&self.code).bound;
        let fixed = self.parameters().enumerate().filter_map(|(index, (pattern, _))| {
            let syn::Pat::Ident(syn::PatIdent { ident, mutability: None, .. }) = pattern else {
                return None;
            };
            let name = Some(ident.to_string());
            let is_handed_on = self.calls.iter().all(|(_, given)| given[index].variable == name);
            name.filter(|name| is_handed_on && !bound.contains(name))
        });
        fixed.collect()
    }
}

struct Finder<'a> {
    found: Vec<Closure<'a>>,
    start: usize,
    /// The variable that the current statement declares, and where its value starts.
    binding: Option<(String, usize)>,
}

impl<'a> Finder<'a> {
    fn recursive(&self, whole: &'a Expr, syntax: &'a syn::ExprClosure) -> Option<Closure<'a>> {
        let [own] = <[String; 1]>::try_from(bindings(syntax.inputs.first()?)).ok()?;
        let (code, others) = (as_block(&syntax.body), syntax.inputs.len() - 1);
        let mut mentions = BodyMentions::of(&code);
        mentions.calls.append(&mut mentions.field_calls);
        let calls = mentions.calls.into_iter().filter_map(|call| {
            let mut arguments = call.arguments?;
            let hands_itself =
                arguments.first().is_some_and(|it| it.variable.as_ref() == Some(&own));
            let is_recursive = match call.form {
                Form::Path(None) => call.name == own && others > 0,
                Form::Method { .. } => hands_itself && is_among(CALLING_METHODS, &call.name),
                Form::Path(Some(_)) => false,
            };
            arguments.drain(..usize::from(hands_itself));
            (is_recursive && arguments.len() == others).then_some((call.range, arguments))
        });
        let calls: Vec<_> = calls.collect();
        // `let apply = |f, x| f(x);` has no wrapper, and no way to end.
        let is_bare = self.binding.as_ref().is_some_and(|(_, at)| *at == range_of(whole).start);
        let may_end = may_branch(&code);
        let name = self.binding.as_ref().map_or(own, |(name, _)| name.clone());
        (!calls.is_empty() && (may_end || !is_bare)).then(|| Closure {
            name,
            start: self.start,
            whole,
            syntax,
            code,
            calls,
        })
    }
}

/// Whether `value` is what a call of the wrapped closure returns, as in `fix(|f, n| …)(9)`.
fn is_result(value: &Expr) -> bool {
    match value {
        Expr::Call(call) => !matches!(*call.func, Expr::Path(_)),
        Expr::MethodCall(call) => root(&call.receiver).is_none() && !call.args.is_empty(),
        _ => false,
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_item(&mut self, _: &'a syn::Item) {}

    fn visit_stmt(&mut self, statement: &'a syn::Stmt) {
        let binding = match statement {
            syn::Stmt::Local(syn::Local { pat, init: Some(init), .. })
                if !is_result(&init.expr) =>
            {
                bindings(pat).pop().map(|name| (name, range_of(&init.expr).start))
            }
            _ => None,
        };
        let outer = (self.start, std::mem::replace(&mut self.binding, binding));
        // The last expression of a block may be what the outer statement binds.
        match statement {
            syn::Stmt::Expr(_, None) if outer.1.is_some() => self.binding.clone_from(&outer.1),
            _ => self.start = range_of(statement).start,
        }
        visit::visit_stmt(self, statement);
        (self.start, self.binding) = outer;
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Expr::Closure(syntax) = expression {
            self.found.extend(self.recursive(expression, syntax));
        }
        visit::visit_expr(self, expression);
    }
}
