//! A design problem's example: the names of the calls, their arguments, and their results.

use super::literal::{Literal, Reader, array};
use super::script;
use super::sections::{ExampleCase, ExampleText, Parts};
use crate::base::text::counted;
use crate::tools::author::leetcode::function::{Signature, same_name};
use crate::tools::author::leetcode::stub::Design;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

fn arrays(parts: Parts) -> Result<[Vec<Literal>; 3]> {
    let input = Reader(parts.input).list().context("the input")?;
    let Ok([(_, Literal::Array(names)), (_, Literal::Array(arguments))]) =
        <[_; 2]>::try_from(input)
    else {
        bail!("the input must be two arrays: the names of the calls, and their arguments");
    };
    let Literal::Array(results) = Reader(parts.output).last_value().context("the output")? else {
        bail!("the output must be an array of the calls' results");
    };
    Ok([names, arguments, results])
}

pub fn case(design: &Design, example: &ExampleText) -> Result<ExampleCase> {
    let [names, arguments, results] = match example.has_input {
        true => arrays(example.parts()?)?,
        false => script::columns(design, example.text)?,
    };
    ensure!(
        !names.is_empty() && names.len() == arguments.len() && names.len() == results.len(),
        "it has {}, {} of arguments and {}",
        counted(names.len(), "call"),
        counted(arguments.len(), "array"),
        counted(results.len(), "result")
    );

    let mut columns: [Vec<String>; 3] = Default::default();
    for (index, name) in names.iter().enumerate() {
        let (Literal::Quoted(name) | Literal::Word(name)) = name else {
            bail!("the first array must hold the names of the calls");
        };
        let function = match index {
            0 => same_name(name, &design.name).then_some(&design.constructor),
            _ => design.method(name),
        };
        let place = || format!("call {}, {name:?}", index + 1);
        let function = function
            .with_context(|| format!("{}, is not in the stub of `{}`", place(), design.name))?;
        columns[0].push(Value::from(&**name).to_string());
        columns[1].push(call(function, &arguments[index]).with_context(place)?);
        columns[2].push(result(function, &results[index]).with_context(place)?);
    }
    let [names, arguments, results] = columns.map(|column| format!("[{}]\n", column.join(",")));
    Ok(ExampleCase { input: names + &arguments, answer: results })
}

fn call(function: &Signature, arguments: &Literal) -> Result<String> {
    let wanted = function.arguments.len();
    let given = match arguments.items().unwrap_or(std::slice::from_ref(arguments)) {
        // Older statements write `[null]` for no arguments.
        [only] if wanted == 0 && only.is_null() => &[],
        given => given,
    };
    ensure!(
        given.len() == wanted,
        "it has {}, and `{}` takes {wanted}",
        counted(given.len(), "argument"),
        function.name
    );
    array(
        given
            .iter()
            .zip(&function.arguments)
            .map(|(value, argument)| value.to_json(&argument.kind)),
    )
}

fn result(function: &Signature, result: &Literal) -> Result<String> {
    let Some(kind) = &function.result else {
        ensure!(result.is_null(), "`{}` returns nothing, not {}", function.name, result.sample());
        return Ok("null".to_owned());
    };
    result.to_json(kind)
}
