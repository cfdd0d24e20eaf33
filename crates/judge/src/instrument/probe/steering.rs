//! Tells the variables that steer a recursion from those that only ride along, such as a depth or
//! a count. A call that comes round with the first kind unchanged will come round for ever.
//!
//! It goes by names alone. Every name steers, unless it stands only in code that can do nothing
//! but set names that do not. A confusion of two names can therefore only hide a cycle.

use crate::instrument::rewrite::groups::Graph;
use crate::instrument::rewrite::mentions::{bindings, variable};
use crate::project::source::range_of;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

/// Methods that leave their receiver as it is.
const READERS: &str =
    "abs clone contains contains_key count get is_empty iter len max min pow sum to_string";
/// Signs of a way out of a statement.
const EXITS: &str = "return break continue exit panic assert assert_eq unreachable";

/// Code whose names matter only if one of the `targets` does.
struct Flow {
    range: Range<usize>,
    targets: Vec<String>,
}

/// The steering variables and fields of these functions, which call no others.
pub fn names(graph: &Graph, functions: &[usize]) -> HashSet<String> {
    let mut steering: HashSet<String> = HashSet::new();
    // Pairs in which the second steers if the first does.
    let mut links: Vec<(String, String)> = Vec::new();
    for &index in functions {
        let function = &graph.items.functions[index];
        let calls: Vec<_> = graph.calls_into(index, functions).collect();
        let starts = calls.iter().map(|(call, _)| call.range.start).collect();
        let mut finder = Finder { function: &function.name, calls: starts, flows: Vec::new() };
        finder.visit_block(function.body);
        for (call, callee) in calls {
            let parameters = &graph.items.functions[callee].signature.inputs;
            for (argument, parameter) in call.arguments.iter().flatten().zip(parameters) {
                let syn::FnArg::Typed(parameter) = parameter else { continue };
                let targets = bindings(&parameter.pat);
                // What is lent may be changed under the other name.
                let is_lent = matches!(&*parameter.ty, syn::Type::Reference(_));
                for (_, lent) in words(function.body)
                    .iter()
                    .filter(|it| is_lent && argument.range.contains(&it.0))
                {
                    links.extend(targets.iter().map(|target| (lent.clone(), target.clone())));
                }
                finder.flows.push(Flow { range: argument.range.clone(), targets });
            }
        }
        for (offset, word) in words(function.body) {
            let around = finder.flows.iter().filter(|flow| flow.range.contains(&offset));
            match around.min_by_key(|flow| flow.range.len()) {
                Some(flow) => {
                    links.extend(flow.targets.iter().map(|it| (it.clone(), word.clone())))
                }
                None => drop(steering.insert(word)),
            }
        }
    }
    while let Some(at) = links.iter().position(|(first, _)| steering.contains(first)) {
        steering.insert(links.swap_remove(at).1);
    }
    steering
}

/// The names in `node`, each with its offset. `self` and `mut` would link everything.
fn words(node: &impl ToTokens) -> Vec<(usize, String)> {
    fn of(stream: TokenStream) -> Vec<(usize, String)> {
        let each = stream.into_iter().flat_map(|token| match token {
            TokenTree::Group(group) => of(group.stream()),
            TokenTree::Ident(name) if name != "self" && name != "mut" => {
                vec![(range_of(&name).start, name.to_string())]
            }
            _ => Vec::new(),
        });
        each.collect()
    }
    of(node.to_token_stream())
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

struct Finder<'a> {
    /// Its name stands for its result.
    function: &'a str,
    /// Where its calls of the user's functions start.
    calls: Vec<usize>,
    flows: Vec<Flow>,
}

impl Finder<'_> {
    fn add(&mut self, range: Range<usize>, mut effects: Effects, is_result: bool) -> bool {
        let decides = |branch: &Range<usize>| self.calls.iter().any(|call| branch.contains(call));
        let is_quiet = !effects.may_exit && !effects.branches.iter().any(decides);
        if is_quiet {
            effects.targets.extend(is_result.then(|| self.function.to_owned()));
            self.flows.push(Flow { range, targets: effects.targets });
        }
        is_quiet
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let may_exit = words(statement).iter().any(|(_, word)| is_among(EXITS, word));
        let mut effects = Effects { may_exit, ..Effects::default() };
        effects.visit_stmt(statement);
        if !self.add(range_of(statement), effects, matches!(statement, Stmt::Expr(_, None))) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_expr_return(&mut self, exit: &syn::ExprReturn) {
        if let Some(value) = &exit.expr {
            let mut effects = Effects::default();
            effects.visit_expr(value);
            self.add(range_of(value), effects, true);
        }
    }
}

/// What a piece of code can do.
#[derive(Default)]
struct Effects {
    targets: Vec<String>,
    /// The parts that run or not, as something decides.
    branches: Vec<Range<usize>>,
    may_exit: bool,
}

impl Effects {
    /// The field or the variable that `place` lies in.
    fn write(&mut self, place: &Expr) {
        match place {
            Expr::Field(syn::ExprField { member: syn::Member::Named(name), .. }) => {
                self.targets.push(name.to_string());
            }
            Expr::Field(syn::ExprField { base: inner, .. })
            | Expr::Index(syn::ExprIndex { expr: inner, .. })
            | Expr::MethodCall(syn::ExprMethodCall { receiver: inner, .. })
            | Expr::Paren(syn::ExprParen { expr: inner, .. })
            | Expr::Unary(syn::ExprUnary { expr: inner, .. }) => self.write(inner),
            _ => match variable(place) {
                Some(name) => self.targets.push(name),
                None => self.targets.extend(words(place).into_iter().map(|(_, word)| word)),
            },
        }
    }
}

impl Visit<'_> for Effects {
    fn visit_pat(&mut self, pattern: &syn::Pat) {
        self.targets.extend(bindings(pattern));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assign) => self.write(&assign.left),
            Expr::Binary(binary) => match binary.op {
                BinOp::And(_) | BinOp::Or(_) => self.branches.push(range_of(expression)),
                BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Le(_) | BinOp::Ge(_) => {}
                operator if operator.to_token_stream().to_string().ends_with('=') => {
                    self.write(&binary.left)
                }
                _ => {}
            },
            Expr::MethodCall(call) if !is_among(READERS, &call.method.to_string()) => {
                self.write(&call.receiver);
            }
            Expr::Reference(lent) if lent.mutability.is_some() => self.write(&lent.expr),
            Expr::If(_) | Expr::Match(_) | Expr::While(_) | Expr::ForLoop(_) | Expr::Closure(_) => {
                self.branches.push(range_of(expression));
            }
            Expr::Try(_) => self.may_exit = true,
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}
