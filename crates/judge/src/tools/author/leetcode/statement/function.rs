//! An example of a function: its arguments, and the answer in one of the site's forms.

use super::literal::{Literal, Reader, array};
use super::sections::{ExampleCase, Parts};
use super::wording::Wording;
use crate::base::text::counted;
use crate::project::call_format::{CallFormat, Shown};
use crate::tools::author::leetcode::function::{Element, Parameter, Signature};
use anyhow::{Context, Result, bail, ensure};

pub struct ExampleCall {
    /// In the order of the signature.
    arguments: Vec<Literal>,
    output: Literal,
    /// In `2, nums = [1,2,_]`, the array.
    prefix: Option<Literal>,
    /// The `&mut` argument that the output names.
    named: Option<usize>,
}

fn is_lent_array(argument: &Parameter) -> bool {
    argument.lent && argument.kind.depth > 0
}

impl ExampleCall {
    pub fn read(function: &Signature, parts: Parts) -> Result<Self> {
        let given = Reader(parts.input).list().context("the input")?;
        let arguments = in_signature_order(function, given)?;
        let lent = |name: Option<&str>| {
            function.position(name?).filter(|&n| function.at(n).is_some_and(|one| one.lent))
        };
        let may_return_a_length =
            function.returns(Element::I32) && function.arguments.iter().any(is_lent_array);
        if let Some((length, name, prefix)) =
            may_return_a_length.then(|| length_and_prefix(parts.output)).flatten()
        {
            return Ok(Self { arguments, output: length, prefix: Some(prefix), named: lent(name) });
        }
        let mut reader = Reader(parts.output);
        let named = lent(reader.name());
        let output = reader.last_value().context("the output")?;
        Ok(Self { arguments, output, prefix: None, named })
    }

    pub fn case(&self, function: &Signature, call_format: &CallFormat) -> Result<ExampleCase> {
        let mut input = String::new();
        for (position, (value, argument)) in
            (1..).zip(self.arguments.iter().zip(&function.arguments))
        {
            let is_node =
                call_format.node_arguments.contains(&position) && is_bare(value, argument);
            let json = match value {
                Literal::Array(nodes) if is_node => array(nodes.iter().map(Literal::to_node)),
                _ if is_node => value.to_node(),
                _ => value.to_json(&argument.kind),
            };
            input += &(json.with_context(|| format!("the argument `{}`", argument.name))? + "\n");
        }
        let answer = self.answer(function, call_format.result).context("the output")?;
        Ok(ExampleCase { input, answer: answer + "\n" })
    }

    fn answer(&self, function: &Signature, shown: Option<Shown>) -> Result<String> {
        let kind =
            function.shown_type(shown).context("the function has no result to compare it with")?;
        match (shown, &self.prefix) {
            (Some(Shown::NodeValue), _) => self.output.to_node(),
            (Some(Shown::Prefix(_)), Some(Literal::Array(items))) => {
                let length = self.output.integer().and_then(|n| usize::try_from(n).ok());
                let prefix = length.and_then(|length| items.get(..length));
                Literal::Array(prefix.context("the array is shorter than the length")?.to_vec())
                    .to_json(kind)
            }
            (Some(Shown::Prefix(_)), _) if self.output.items().is_none() => {
                bail!("it has a length, but not the array's first items")
            }
            _ => self.output.to_json(kind),
        }
    }
}

/// Named values go to their arguments, and the others fill the places that are left.
fn in_signature_order(
    function: &Signature,
    given: Vec<(Option<&str>, Literal)>,
) -> Result<Vec<Literal>> {
    let names: Vec<&str> = function.arguments.iter().map(|argument| &*argument.name).collect();
    ensure!(
        given.len() == names.len(),
        "the input has {}, and `{}` takes {}: {}",
        counted(given.len(), "value"),
        function.name,
        names.len(),
        names.join(", ")
    );
    let (mut places, mut others) = (vec![None; names.len()], Vec::new());
    for (name, value) in given {
        match name.and_then(|name| function.position(name)) {
            Some(position) => {
                let earlier = places[position - 1].replace(value);
                ensure!(earlier.is_none(), "the input names `{}` twice", names[position - 1]);
            }
            None => others.push(value),
        }
    }
    let mut others = others.into_iter();
    Ok(places.into_iter().filter_map(|place| place.or_else(|| others.next())).collect())
}

/// Reads `2, nums = [1,2,_]`, or a sentence such as `Return 2, and the first 2 are [1,2]`.
fn length_and_prefix(output: &str) -> Option<(Literal, Option<&str>, Literal)> {
    let (before, _) = output.split_once('[')?;
    let (first_line, _) = before.trim_start().split_once('\n').unwrap_or((before, ""));
    let length =
        first_line.split(|c: char| !c.is_ascii_digit() && c != '-').find(|s| !s.is_empty())?;
    let after_length = before.split_once(length)?.1.trim_start();
    let (name, array) = if after_length.starts_with([',', '，']) {
        let name = before.trim_end().strip_suffix('=').map(str::trim_end);
        let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
        (name.and_then(|name| name.rsplit(is_separator).next()), &output[before.len()..])
    } else {
        let phrases =
            [format!("first {length} "), format!("前 {length} 个"), format!("前{length}个")];
        let line = &output[phrases.iter().find_map(|phrase| output.find(phrase))?..];
        (None, &line[line.lines().next()?.find('[')?..])
    };
    Some((Literal::Word(length.to_owned()), name, Reader(array).value(0).ok()?))
}

/// Is it a node's value, or an array of them, where the type says a tree?
fn is_bare(value: &Literal, argument: &Parameter) -> bool {
    let is_value = |value: &Literal| value.integer().is_some();
    argument.kind.element == Element::Tree
        && match argument.kind.depth {
            0 => is_value(value),
            1 => value.items().is_some_and(|items| items.iter().any(is_value)),
            _ => false,
        }
}

/// What the examples and the text leave no doubt about.
pub fn call_format<'a>(
    function: &Signature,
    calls: impl Iterator<Item = &'a ExampleCall> + Clone,
    wording: &Wording,
) -> CallFormat {
    let root = function.arguments.iter().position(|argument| argument.kind.is(Element::Tree));
    let node_arguments = (root.map_or(usize::MAX, |root| root + 1)..function.arguments.len())
        .filter(|&i| calls.clone().any(|call| is_bare(&call.arguments[i], &function.arguments[i])))
        .map(|index| index + 1)
        .collect();
    let named = calls.clone().find_map(|call| call.named);
    let lent = function.positions(|argument| argument.lent);
    let result = if calls.clone().any(|call| call.prefix.is_some()) {
        let arrays = function.positions(is_lent_array);
        named
            .or_else(|| wording.changed(function, &arrays))
            .or(arrays.first().copied())
            .map(Shown::Prefix)
    } else if function.returns(Element::Tree) {
        calls.clone().any(|call| call.output.integer().is_some()).then_some(Shown::NodeValue)
    } else if function.result.is_some() {
        named
            .filter(|_| calls.clone().all(|call| call.output.items().is_some()))
            .map(Shown::Argument)
    } else {
        let changed = named
            .or_else(|| wording.changed(function, &lent))
            .or_else(|| only_fit(function, &lent, calls));
        changed.filter(|position| Some(position) != lent.first()).map(Shown::Argument)
    };
    CallFormat { result, node_arguments }
}

/// The one argument that has the output's type in every example, or else its length too.
fn only_fit<'a>(
    function: &Signature,
    lent: &[usize],
    calls: impl Iterator<Item = &'a ExampleCall> + Clone,
) -> Option<usize> {
    let length = |value: &Literal| value.items().map(<[Literal]>::len);
    let mut fitting = lent.to_vec();
    fitting.retain(|&n| {
        calls.clone().all(|call| call.output.to_json(&function.arguments[n - 1].kind).is_ok())
    });
    if fitting.len() > 1 {
        fitting.retain(|&n| {
            calls.clone().all(|call| length(&call.output) == length(&call.arguments[n - 1]))
        });
    }
    (fitting.len() == 1).then(|| fitting[0])
}
