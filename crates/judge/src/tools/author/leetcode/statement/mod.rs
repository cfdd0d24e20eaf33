//! A problem's text, as a browser copies it from leetcode.com or leetcode.cn.

mod design;
mod function;
mod literal;
mod script;
mod sections;
#[cfg(test)]
mod tests;
mod wording;

use super::inference::{Inference, RANDOM, UserChoices};
use super::stub::Stub;
use anyhow::{Result, ensure};
use function::ExampleCall;
use sections::{ExampleCase, Sections};
use wording::Wording;

pub struct Statement {
    pub examples: Vec<Example>,
    pub inference: Inference,
}

pub struct Example {
    /// Such as `example 2`.
    pub label: String,
    /// Or why it cannot be read.
    pub case: Result<ExampleCase, String>,
}

impl Statement {
    /// In bytes, for whoever reads the text.
    pub const LONGEST: usize = 1 << 20;

    pub fn read(text: &str, stub: &Stub, chosen: &UserChoices) -> Result<Self> {
        let text = sections::tidy(text);
        let Sections { description, examples, explanations, constraints } = Sections::split(&text);
        let wording = Wording::new(description, &explanations, &constraints);
        ensure!(!(stub.is_random() || wording.answers_at_random()), RANDOM);
        ensure!(
            !examples.is_empty(),
            "the text has no example: copy the whole statement, with its lines `Input:` and `Output:`, or `输入：` and `输出：`"
        );

        let (cases, mut inference): (Vec<Result<ExampleCase>>, _) = match stub {
            Stub::Design(design) => (
                examples.iter().map(|example| design::case(design, example)).collect(),
                Inference::with_call_format(stub, chosen, Default::default()),
            ),
            Stub::Function(function) | Stub::RoundTrip(_, function) => {
                let calls: Vec<Result<ExampleCall>> = examples
                    .iter()
                    .map(|example| ExampleCall::read(function, example.parts()?))
                    .collect();
                let inferred = function::call_format(function, calls.iter().flatten(), &wording);
                let inference = Inference::with_call_format(stub, chosen, inferred);
                let call_format = &inference.call_format;
                let cases = calls.into_iter().map(|call| call?.case(function, call_format));
                (cases.collect(), inference)
            }
        };
        let shown = stub.shown_types(inference.call_format.result);
        let depth = shown.iter().map(|kind| kind.depth).max().unwrap_or(0);
        // A design problem's answer lists its calls' results, and their order is never free.
        let is_unordered = wording.frees_the_order && depth > 0 && stub.function().is_some();
        let depth = depth + usize::from(depth > 0 && stub.function().is_none());
        inference.choose_checker(stub, chosen, is_unordered, wording.doubt(&shown, depth));
        let examples = examples.into_iter().zip(cases).map(|(example, case)| Example {
            label: example.label,
            case: case.map_err(|error| format!("{error:#}")),
        });
        Ok(Self { examples: examples.collect(), inference })
    }
}
