//! Functions that come in pairs, as `place` and `remove` do: one changes state, and the other takes
//! that back. The call of the second may be missing, or a statement in it.

use super::changes::UndoableChange;
use crate::instrument::rewrite::functions::OwnFunction;
use crate::instrument::rewrite::groups::CallGraph;
use crate::instrument::rewrite::mentions::{Form, Mention, bindings};
use crate::project::source::{File, range_of};
use syn::{FnArg, Stmt};

/// Those that one function calls.
#[derive(Clone, Copy)]
pub struct HelperCalls<'a> {
    pub file: &'a File,
    pub graph: &'a CallGraph<'a>,
    pub caller: usize,
    pub recursive: &'a [usize],
}

pub fn parameters(function: &OwnFunction) -> Vec<String> {
    let name = |input: &FnArg| match input {
        FnArg::Receiver(_) => "self".to_owned(),
        FnArg::Typed(typed) => bindings(&typed.pat).join(" "),
    };
    function.signature.inputs.iter().map(name).collect()
}

/// Both give no result, and the second takes nothing that the first does not.
fn may_undo(doer: &OwnFunction, undoer: &OwnFunction) -> bool {
    let known = parameters(doer);
    (doer.scope.file, &doer.owner) == (undoer.scope.file, &undoer.owner)
        && doer.name != undoer.name
        && undoer.name != "main"
        && [doer, undoer].iter().all(|it| matches!(it.signature.output, syn::ReturnType::Default))
        && parameters(undoer).iter().all(|name| name.is_empty() || known.contains(name))
}

/// Those called before and after a recursive call, and the `choose` and `undo` of a search.
pub fn pairs(graph: &CallGraph, recursive: &[usize]) -> Vec<(usize, usize)> {
    let functions = &graph.items.functions;
    let named = |name| (0..functions.len()).filter(move |&at| functions[at].name == name);
    let mut pairs: Vec<(usize, usize)> =
        named("choose").flat_map(|doer| named("undo").map(move |undoer| (doer, undoer))).collect();
    for &caller in recursive {
        let called: Vec<usize> = graph.calls[caller].iter().map(|&(_, callee)| callee).collect();
        for run in called.windows(3).filter(|run| recursive.contains(&run[1])) {
            let is_new = !pairs.contains(&(run[0], run[2]));
            if is_new && !recursive.contains(&run[0]) && !recursive.contains(&run[2]) {
                pairs.push((run[0], run[2]));
            }
        }
    }
    pairs.retain(|&(doer, undoer)| may_undo(&functions[doer], &functions[undoer]));
    pairs
}

impl HelperCalls<'_> {
    /// If `statement` calls a helper, one for each function that could take that back.
    pub fn changes(&self, statement: &Stmt) -> Vec<UndoableChange> {
        let (graph, functions) = (self.graph, &self.graph.items.functions);
        let Stmt::Expr(expression, _) = statement else { return Vec::new() };
        let mentions = &graph.mentions[self.caller].calls;
        let mut calls =
            graph.calls[self.caller].iter().map(|&(at, callee)| (&mentions[at], callee));
        let Some((call, doer)) = calls.find(|(call, _)| call.range == range_of(expression)) else {
            return Vec::new();
        };
        let others = (0..functions.len()).filter(|other| !self.recursive.contains(other));
        let undoers = others.map(|at| &functions[at]).filter(|it| may_undo(&functions[doer], it));
        let undos = undoers.filter_map(|undoer| self.call_of(undoer, call, &functions[doer]));
        let (offset, target) = (call.range.start, call.name.clone());
        let change = |undo| UndoableChange {
            offset,
            target: target.clone(),
            undo,
            kept: None,
            is_assignment: false,
        };
        undos.map(change).collect()
    }

    /// A call of `undoer` with the arguments that `call` gives to the parameters of the same names.
    fn call_of(&self, undoer: &OwnFunction, call: &Mention, doer: &OwnFunction) -> Option<String> {
        let (given, known) = (call.arguments.as_ref()?, parameters(doer));
        let argument = |name: &String| {
            let argument = given.get(known.iter().position(|known| known == name)?)?;
            Some(self.file.text[argument.range.clone()].replace('\n', " "))
        };
        let arguments: Vec<String> =
            parameters(undoer).iter().map(argument).collect::<Option<_>>()?;
        let (start, arguments) = match &call.form {
            Form::Method { .. } => {
                arguments.split_first().map(|(own, rest)| (format!("{own}."), rest))?
            }
            Form::Path(Some(owner)) => (format!("{owner}::"), &arguments[..]),
            Form::Path(None) => (String::new(), &arguments[..]),
        };
        Some(format!("{start}{}({})", undoer.name, arguments.join(", ")))
    }
}
