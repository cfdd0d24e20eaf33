//! What a stub and a statement say about how a problem is judged, as keys for its manifest.

use super::function::{Element, Signature, Type};
use super::stub::Stub;
use crate::judging::check::Checker;
use crate::judging::check::json::{Doubt, Order, Rule};
use crate::project::call_format::{CallFormat, Shown};
use anyhow::{Context, Result, ensure};

pub(super) const RANDOM: &str =
    "this problem's answers are random, so no stored answer can judge them: check it on the site";
/// The site's names for an argument that is a node of the tree `root`.
const NODE_NAMES: [&str; 5] = ["p", "q", "u", "target", "nodes"];

/// What the user has chosen, which nothing inferred may replace.
#[derive(Default)]
pub struct UserChoices {
    pub flags: CallFormat,
    pub manifest: CallFormat,
    /// The problem's own, not its judge's usual one.
    pub checker: Option<Checker>,
    pub has_checker_program: bool,
    pub note: Option<String>,
}

#[derive(Default)]
pub struct Inference {
    /// To be set in `[package.metadata.judge]`.
    pub keys: Vec<(&'static str, toml_edit::Value)>,
    /// Lines that tell the user what was set, and why.
    pub remarks: Vec<String>,
    /// Those in force once the keys are set.
    pub call_format: CallFormat,
}

impl Inference {
    pub fn of_stub(stub: &Stub, chosen: &UserChoices) -> Self {
        let inferred = stub.function().map(evident_nodes).unwrap_or_default();
        let mut inference = Self::with_call_format(stub, chosen, inferred);
        inference.choose_checker(stub, chosen, false, None);
        if stub.is_random() {
            inference.note(chosen, RANDOM);
        }
        inference
    }

    pub(super) fn with_call_format(
        stub: &Stub,
        chosen: &UserChoices,
        inferred: CallFormat,
    ) -> Self {
        let sources = [&chosen.flags, &chosen.manifest, &inferred];
        let result = sources.iter().find_map(|source| source.result);
        let nodes = sources.iter().map(|source| &source.node_arguments).find(|n| !n.is_empty());
        let nodes = nodes.cloned().unwrap_or_default();
        let name = |position: usize| {
            let argument = stub.function().and_then(|function| function.at(position));
            argument
                .map_or(format!("argument {position}"), |argument| format!("`{}`", argument.name))
        };

        let mut inference = Self::default();
        if nodes != chosen.manifest.node_arguments {
            let names: Vec<String> = nodes.iter().map(|&position| name(position)).collect();
            let why = format!("a case gives {} by value, as in the tree", names.join(" and "));
            inference.set("node-arguments", nodes.iter().map(|&n| n as i64).collect(), &why);
        }
        if let Some(shown) = result.filter(|_| result != chosen.manifest.result) {
            let why = match shown {
                Shown::Returned => "the answer is what the function returns".to_owned(),
                Shown::NodeValue => "the answer is the value of the returned node".to_owned(),
                Shown::Argument(position) => format!("the answer is left in {}", name(position)),
                Shown::Prefix(position) => {
                    format!(
                        "the answer is the start of {}, up to the returned length",
                        name(position)
                    )
                }
            };
            inference.set("result", shown.to_string().into(), &why);
        }
        inference.call_format = CallFormat { result, node_arguments: nodes };
        inference
    }

    /// The last two arguments are what the statement says.
    pub(super) fn choose_checker(
        &mut self,
        stub: &Stub,
        chosen: &UserChoices,
        is_unordered: bool,
        doubt: Option<Doubt>,
    ) {
        let shown = stub.shown_types(self.call_format.result);
        let has_floats = shown.iter().any(|kind| kind.element == Element::F64);
        let of_stub =
            Rule { tolerance: has_floats.then_some(Rule::USUAL_TOLERANCE), ..Rule::ORDERED };
        let order = if is_unordered { Order::AnyAtTheTop } else { Order::Fixed };
        let wanted = Rule { order, doubt, ..of_stub };
        let reasons = [
            is_unordered.then_some("the text accepts any order"),
            doubt.map(|doubt| match doubt {
                Doubt::Order if is_unordered => {
                    "another order in the inner arrays will be RAN, not checked"
                }
                Doubt::Order => "the text may accept another order, which will be RAN, not checked",
                Doubt::SeveralAnswers => {
                    "the text may accept another answer, which will be RAN, not checked"
                }
            }),
            has_floats.then_some("floats may differ by 1e-5"),
        ];
        let why = reasons.into_iter().flatten().collect::<Vec<_>>().join(", and ");
        match &chosen.checker {
            _ if chosen.has_checker_program => {}
            _ if wanted == Rule::ORDERED => {}
            Some(Checker::Json(rule)) if *rule == wanted => {}
            Some(Checker::Json(rule)) if !(has_floats && *rule == of_stub) => self
                .remarks
                .push(format!("the checker stays {rule}, though {wanted} may fit: {why}")),
            None | Some(Checker::Json(_)) => self.set("checker", wanted.to_string().into(), &why),
            Some(_) => {}
        }
    }

    fn set(&mut self, key: &'static str, value: toml_edit::Value, why: &str) {
        self.remarks.push(format!("set {key} = {value}: {why}"));
        self.keys.push((key, value));
    }

    /// Says it now, and beside every later verdict.
    fn note(&mut self, chosen: &UserChoices, note: &str) {
        self.remarks.push(note.to_owned());
        match &chosen.note {
            Some(own) if own.contains(note) => {}
            Some(own) => self.keys.push(("note", format!("{own}; {note}").into())),
            None => self.keys.push(("note", note.into())),
        }
    }
}

/// As in `lowest_common_ancestor(root, p, q)`, and not in `is_same_tree(p, q)`.
fn evident_nodes(function: &Signature) -> CallFormat {
    let trees = function.positions(|argument| argument.kind.element == Element::Tree);
    let is_named = |position: usize, names: &[&str]| {
        function.at(position).is_some_and(|argument| names.contains(&argument.name.as_str()))
    };
    match trees.split_first() {
        Some((&root, nodes @ [_, ..]))
            if is_named(root, &["root"]) && nodes.iter().all(|&n| is_named(n, &NODE_NAMES)) =>
        {
            let result = function.returns(Element::Tree).then_some(Shown::NodeValue);
            CallFormat { result, node_arguments: nodes.to_vec() }
        }
        _ => CallFormat::default(),
    }
}

impl Stub {
    /// The types that an answer holds: one for a function, and for a design problem its methods'.
    pub(super) fn shown_types(&self, shown: Option<Shown>) -> Vec<&Type> {
        match self.function() {
            Some(function) => Vec::from_iter(function.shown_type(shown)),
            None => self.functions().iter().filter_map(|method| method.result.as_ref()).collect(),
        }
    }

    /// Reads the flags for them, in which an argument is a name or a position.
    pub fn call_format(&self, result: Option<&str>, nodes: &[String]) -> Result<CallFormat> {
        if result.is_none() && nodes.is_empty() {
            return Ok(CallFormat::default());
        }
        let function =
            self.function().context("--result and --node-arguments are not for design problems")?;
        let find = |name: &str| {
            let position = name.parse().ok().or(function.position(name.trim_start_matches("r#")));
            position.and_then(|position| Some((position, function.at(position)?))).with_context(
                || {
                    format!(
                        "`{}` has no argument {name:?}; give a name, or a position from 1",
                        function.name
                    )
                },
            )
        };
        let result = result.map(|text| match text.split_once(':') {
            Some((kind @ ("argument" | "prefix"), name)) => {
                let (position, argument) = find(name)?;
                ensure!(argument.lent, "--result {text} needs `{}` to be a &mut", argument.name);
                ensure!(
                    kind == "argument" || argument.kind.depth > 0 && function.returns(Element::I32),
                    "--result {text} needs a &mut Vec, and a function that returns its length as an i32"
                );
                format!("{kind}:{position}").parse()
            }
            _ => text.parse(),
        });
        let result: Option<Shown> = result.transpose()?;
        ensure!(
            result != Some(Shown::NodeValue) || function.returns(Element::Tree),
            "--result node-value needs a function that returns a tree's node"
        );
        let root = function.positions(|argument| argument.kind.is(Element::Tree)).first().copied();
        let mut node_arguments = Vec::new();
        for name in nodes {
            let (position, argument) = find(name.trim())?;
            ensure!(
                argument.kind.element == Element::Tree && root.is_some_and(|root| root < position),
                "--node-arguments needs `{}` to be a tree's node, with the tree before it",
                argument.name
            );
            node_arguments.push(position);
        }
        node_arguments.sort();
        node_arguments.dedup();
        Ok(CallFormat { result, node_arguments })
    }
}
