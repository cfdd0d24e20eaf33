//! What one function's body calls and binds, by name.

use crate::project::source::{each_level, range_of};
use proc_macro2::{Delimiter, TokenStream};
use std::collections::HashSet;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};

pub struct Mention {
    pub name: String,
    pub form: Form,
    pub range: Range<usize>,
    /// With the receiver first. `None` where they cannot be seen, as in `.map(dfs)`.
    pub arguments: Option<Vec<CallArgument>>,
}

pub enum Form {
    /// The name before the last `::`, if any.
    Path(Option<String>),
    Method {
        /// The field that is the receiver, if one is.
        field: Option<String>,
        /// The variable that the receiver starts from.
        root: Option<String>,
        /// Whether the receiver is named like a link of a tree or a list.
        is_link: bool,
    },
}

pub struct CallArgument {
    pub range: Range<usize>,
    /// The variable that is handed on as it is, if that is all.
    pub variable: Option<String>,
}

#[derive(Default)]
pub struct BodyMentions {
    pub calls: Vec<Mention>,
    /// As in `(x.field)(…)`, each named by its variable.
    pub field_calls: Vec<Mention>,
    /// The variables that the body declares, or assigns to.
    pub bound: HashSet<String>,
    /// Each declaration, with its offset.
    pub declared: Vec<(String, usize)>,
    /// Those that hold closures, and so hide a function of their name.
    pub closures: HashSet<String>,
}

impl BodyMentions {
    pub fn of(body: &syn::Block) -> Self {
        let mut mentions = Self::default();
        mentions.visit_block(body);
        mentions
    }

    fn add_path(
        &mut self,
        path: &syn::ExprPath,
        range: Range<usize>,
        arguments: Option<Vec<CallArgument>>,
    ) {
        let mut names = path.path.segments.iter().rev().map(|segment| segment.ident.to_string());
        if let (Some(name), None) = (names.next(), &path.qself) {
            self.calls.push(Mention { name, form: Form::Path(names.next()), range, arguments });
        }
    }

    /// For a macro whose input is no list of expressions.
    fn scan(&mut self, stream: TokenStream) {
        each_level(stream, &mut |tokens| {
            for (at, _) in
                tokens.iter().filter(|it| tokens.is_group(it.0 + 1, Delimiter::Parenthesis))
            {
                let Some(name) = tokens.word(at) else { continue };
                let form = match tokens.is(at - 1, '.') {
                    true => Form::Method { field: None, root: tokens.word(at - 2), is_link: false },
                    false => Form::Path(
                        tokens
                            .get(at - 3)
                            .filter(|_| tokens.is_double(at - 2, ':'))
                            .map(ToString::to_string),
                    ),
                };
                self.calls.push(Mention {
                    name,
                    form,
                    range: tokens.range(at, at),
                    arguments: None,
                });
            }
        });
    }

    fn add_values<'a>(&mut self, arguments: impl IntoIterator<Item = &'a syn::Expr>) {
        for argument in arguments {
            if let syn::Expr::Path(path) = argument
                && variable(argument).is_none_or(|name| !self.bound.contains(&name))
            {
                self.add_path(path, range_of(path), None);
            }
        }
    }
}

impl Visit<'_> for BodyMentions {
    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Macro(item) = item {
            self.scan(item.mac.tokens.clone());
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.bound.insert(pattern.ident.to_string());
        self.declared.push((pattern.ident.to_string(), range_of(pattern).start));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr_assign(&mut self, assign: &syn::ExprAssign) {
        if let syn::Expr::Path(_) = &*assign.left {
            self.bound.extend(variable(&assign.left));
        }
        visit::visit_expr_assign(self, assign);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if local.init.as_ref().is_some_and(|init| matches!(*init.expr, syn::Expr::Closure(_))) {
            self.closures.extend(bindings(&local.pat));
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let syn::Expr::Path(path) = &*call.func {
            self.add_path(path, range_of(call), Some(call.args.iter().map(argument).collect()));
        } else if let syn::Expr::Paren(inner) = &*call.func
            && let Some(name) = root(&inner.expr)
        {
            let (range, arguments) = (range_of(call), call.args.iter().map(argument).collect());
            let form = Form::Path(None);
            self.field_calls.push(Mention { name, form, range, arguments: Some(arguments) });
        }
        self.add_values(&call.args);
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let field_of = |place: &syn::Expr| match place {
            syn::Expr::Field(field) => Some(member_name(&field.member)),
            _ => None,
        };
        let field = field_of(&call.receiver);
        // As in `node.next.take()`.
        let mut receiver = &*call.receiver;
        if let syn::Expr::MethodCall(inner) = receiver
            && inner.args.is_empty()
        {
            receiver = &inner.receiver;
        }
        let last = field_of(receiver).or_else(|| variable(receiver));
        let is_link = last.is_some_and(|name| ["left", "right", "next"].contains(&name.as_str()));
        let arguments = [&*call.receiver].into_iter().chain(&call.args).map(argument);
        self.calls.push(Mention {
            name: call.method.to_string(),
            form: Form::Method { field, root: root(&call.receiver), is_link },
            range: range_of(call),
            arguments: Some(arguments.collect()),
        });
        self.add_values(&call.args);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, mac: &syn::Macro) {
        match macro_arguments(mac) {
            Some(arguments) => arguments.iter().for_each(|argument| self.visit_expr(argument)),
            None => self.scan(mac.tokens.clone()),
        }
    }
}

/// The expressions of a macro such as `println!` or `vec!`.
pub fn macro_arguments(mac: &syn::Macro) -> Option<Vec<syn::Expr>> {
    let list = |input: ParseStream| {
        let mut expressions = Vec::new();
        while !input.is_empty() {
            expressions.push(input.parse()?);
            if input.parse::<Option<syn::Token![;]>>()?.is_none() && !input.is_empty() {
                input.parse::<syn::Token![,]>()?;
            }
        }
        Ok(expressions)
    };
    list.parse2(mac.tokens.clone()).ok()
}

pub fn member_name(member: &syn::Member) -> String {
    match member {
        syn::Member::Named(name) => name.to_string(),
        syn::Member::Unnamed(index) => index.index.to_string(),
    }
}

fn argument(expression: &syn::Expr) -> CallArgument {
    CallArgument { range: range_of(expression), variable: variable(expression) }
}

/// The name in `x`, `&x`, `*x` or `&mut *x`.
pub fn variable(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Path(path) => path.path.get_ident().map(syn::Ident::to_string),
        syn::Expr::Reference(inner) => variable(&inner.expr),
        syn::Expr::Paren(inner) => variable(&inner.expr),
        syn::Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr, .. }) => variable(expr),
        _ => None,
    }
}

/// The text of `x`, `x.a.b` or `(*x).a`.
pub fn place(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Path(path) => path.path.get_ident().map(syn::Ident::to_string),
        syn::Expr::Field(it) => Some(format!("{}.{}", place(&it.base)?, member_name(&it.member))),
        syn::Expr::Paren(inner) => place(&inner.expr),
        syn::Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr, .. }) => place(expr),
        _ => None,
    }
}

/// The name that `x.a[i].b()` starts from.
pub fn root(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Field(inner) => root(&inner.base),
        syn::Expr::Index(inner) => root(&inner.expr),
        syn::Expr::MethodCall(inner) => root(&inner.receiver),
        _ => variable(expression),
    }
}

/// The variables that a pattern declares. A name with a capital is a constant or a variant.
pub fn bindings(pattern: &syn::Pat) -> Vec<String> {
    struct Names(Vec<String>);
    impl Visit<'_> for Names {
        fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
            let name = pattern.ident.to_string();
            let is_variant =
                name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
            if !is_variant && !self.0.contains(&name) {
                self.0.push(name);
            }
        }
    }
    let mut names = Names(Vec::new());
    names.visit_pat(pattern);
    names.0
}

/// Each variable that a `let` in `body` gives a value, with the offset of the `let` and that value.
pub fn locals(body: &syn::Block) -> Vec<(String, usize, &syn::Expr)> {
    struct Locals<'a>(Vec<(String, usize, &'a syn::Expr)>);
    impl<'a> Visit<'a> for Locals<'a> {
        fn visit_local(&mut self, local: &'a syn::Local) {
            if let Some(init) = &local.init {
                let at = range_of(local).start;
                self.0.extend(bindings(&local.pat).into_iter().map(|name| (name, at, &*init.expr)));
            }
            visit::visit_local(self, local);
        }
    }
    let mut locals = Locals(Vec::new());
    locals.visit_block(body);
    locals.0
}
