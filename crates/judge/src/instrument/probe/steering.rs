//! Tells the variables that steer a recursion from those that only ride along, such as a depth or
//! a count. A call that comes round with the first kind unchanged will come round for ever.
//!
//! It goes by names alone. Every name steers, unless it stands only in code that can do nothing
//! but set names that do not. A confusion of two names can therefore only hide a cycle.
//!
//! Two uses of a count of steps are passed over: returning it, and holding it against the best so
//! far. Going round with more steps finds nothing better, and until there is a best nothing stops it.

use super::scores::{self, words};
use crate::instrument::rewrite::Traceable;
use crate::instrument::rewrite::functions::OwnFunction;
use crate::instrument::rewrite::groups::CallGraph;
use crate::instrument::rewrite::mentions::{CallArgument, bindings, variable};
use crate::instrument::rewrite::syntax::{is_among, mentions};
use crate::instrument::rewrite::uses::{is_assignment, may_change_receiver};
use crate::project::source::range_of;
use std::collections::HashSet;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

/// Signs of a way out of a statement.
const EXITS: &str = "return break continue exit panic assert assert_eq unreachable";

/// Code whose names matter only if one of the `targets` does.
struct Flow {
    range: Range<usize>,
    targets: Vec<String>,
}

/// A parameter, with its type if that is written.
type Parameter<'a> = (&'a syn::Pat, Option<&'a syn::Type>);

/// One of the user's functions or closures.
struct Routine<'a> {
    /// The name by which it is called stands for its result, if it has one.
    result: Option<String>,
    body: &'a syn::Block,
    /// Where its calls of others start.
    calls: Vec<usize>,
    arguments: Vec<(&'a CallArgument, Parameter<'a>)>,
}

impl<'a> Routine<'a> {
    /// The one whose body is `range`, which is `function` or lies in it.
    fn of(
        graph: &'a CallGraph,
        target: &'a Traceable,
        function: usize,
        range: &Range<usize>,
    ) -> Self {
        let functions = &graph.items.functions;
        let OwnFunction { name, body, signature, .. } = &functions[function];
        let result = matches!(signature.output, syn::ReturnType::Type(..)).then(|| name.clone());
        let mut routine = Self { result, body, calls: Vec::new(), arguments: Vec::new() };
        for &(at, callee) in &graph.calls[function] {
            let call = &graph.mentions[function].calls[at];
            let given = call.arguments.iter().flatten().zip(&functions[callee].signature.inputs);
            let typed = given.filter_map(|(argument, parameter)| match parameter {
                syn::FnArg::Typed(it) => Some((argument, (&*it.pat, Some(&*it.ty)))),
                syn::FnArg::Receiver(_) => None,
            });
            if range.contains(&call.range.start) {
                routine.calls.push(call.range.start);
                routine.arguments.extend(typed);
            }
        }
        if let Traceable::Closure(around, closure) = target
            && *around == function
        {
            routine.result =
                Some(closure.syntax.inputs.iter().take(1).flat_map(bindings).collect());
            routine.body = &closure.code;
            for (call, given) in &closure.calls {
                routine.calls.push(call.start);
                routine.arguments.extend(given.iter().zip(closure.parameters()));
            }
        }
        routine
    }
}

/// The steering variables and fields of `target`. The `bodies` are its `own` and all that it calls.
pub fn names(
    graph: &CallGraph,
    target: &Traceable,
    own: &[(usize, Range<usize>)],
    bodies: &[(usize, Range<usize>)],
) -> HashSet<String> {
    let mut steering: HashSet<String> = HashSet::new();
    // Pairs in which the second steers if the first does.
    let mut links: Vec<(String, String)> = Vec::new();
    let readers =
        graph.items.functions.iter().filter(|function| {
            function.signature.receiver().is_some_and(|own| !mentions(own, "mut"))
        });
    let readers: &[&str] = &readers.map(|function| &*function.name).collect::<Vec<_>>();
    for (function, range) in bodies {
        let Routine { result, body, calls, arguments } =
            Routine::of(graph, target, *function, range);
        let mut finder = Finder { result, readers, calls, flows: Vec::new() };
        finder.visit_block(body);
        let mut words = words(body);
        if own.contains(&(*function, range.clone())) {
            let scores = scores::offsets(body);
            words.retain(|(offset, _)| !scores.contains(offset));
        }
        for (argument, (pattern, ty)) in arguments {
            let (range, targets) = (argument.range.clone(), bindings(pattern));
            // What is lent may be changed under the other name.
            let is_lent = ty.is_none_or(|ty| matches!(ty, syn::Type::Reference(_)));
            for (_, lent) in words.iter().filter(|it| is_lent && range.contains(&it.0)) {
                links.extend(targets.iter().map(|target| (lent.clone(), target.clone())));
            }
            finder.flows.push(Flow { range, targets });
        }
        for (offset, word) in words {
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

struct Finder<'a> {
    result: Option<String>,
    readers: &'a [&'a str],
    /// Where its calls of the user's functions start.
    calls: Vec<usize>,
    flows: Vec<Flow>,
}

impl Finder<'_> {
    fn add(&mut self, range: Range<usize>, mut effects: Effects, is_result: bool) -> bool {
        let decides = |branch: &Range<usize>| self.calls.iter().any(|call| branch.contains(call));
        let is_quiet = !effects.may_exit && !effects.branches.iter().any(decides);
        if is_quiet {
            effects.targets.extend(self.result.clone().filter(|_| is_result));
            self.flows.push(Flow { range, targets: effects.targets });
        }
        is_quiet
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let may_exit = words(statement).iter().any(|(_, word)| is_among(EXITS, word));
        let mut effects = Effects { may_exit, readers: self.readers, ..Effects::default() };
        effects.visit_stmt(statement);
        if !self.add(range_of(statement), effects, matches!(statement, Stmt::Expr(_, None))) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_expr_return(&mut self, exit: &syn::ExprReturn) {
        if let Some(value) = &exit.expr {
            let mut effects = Effects { readers: self.readers, ..Effects::default() };
            effects.visit_expr(value);
            self.add(range_of(value), effects, true);
        }
    }
}

/// What a piece of code can do.
#[derive(Default)]
struct Effects<'a> {
    /// The user's methods that take `&self`.
    readers: &'a [&'a str],
    targets: Vec<String>,
    /// The parts that run or not, as something decides.
    branches: Vec<Range<usize>>,
    may_exit: bool,
}

impl Effects<'_> {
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

impl Visit<'_> for Effects<'_> {
    fn visit_pat(&mut self, pattern: &syn::Pat) {
        self.targets.extend(bindings(pattern));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Assign(assign) => self.write(&assign.left),
            Expr::Binary(binary) => match binary.op {
                BinOp::And(_) | BinOp::Or(_) => self.branches.push(range_of(expression)),
                operator if is_assignment(operator) => self.write(&binary.left),
                _ => {}
            },
            Expr::MethodCall(call)
                if may_change_receiver(&call.method)
                    && !self.readers.iter().any(|it| call.method == it) =>
            {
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
