//! A problem's text, as a browser copies it from leetcode.com or leetcode.cn.

mod design;
mod function;
mod literal;
mod script;
mod sections;
#[cfg(test)]
mod tests;
mod wording;

use super::settings::{Known, RANDOM, Settings};
use super::stub::Stub;
use anyhow::{Result, ensure};
use function::Call;
use sections::Sections;
use wording::Wording;

/// The note that stands in the manifest until the problem has a checker.
pub const SEVERAL_ANSWERS: &str = "several answers are valid and a case holds only one, so a right \
    answer may get WA: this problem needs a checker, which `new NAME --check` starts";

pub struct Statement {
    pub examples: Vec<Example>,
    pub settings: Settings,
}

pub struct Example {
    /// Such as `example 2`.
    pub label: String,
    /// Or why it cannot be read.
    pub case: Result<Case, String>,
}

/// As the console has them, each with a final line break.
#[derive(Debug, PartialEq)]
pub struct Case {
    pub input: String,
    pub answer: String,
}

impl Statement {
    /// In bytes, for whoever reads the text.
    pub const LONGEST: usize = 1 << 20;

    pub fn read(text: &str, stub: &Stub, known: &Known) -> Result<Self> {
        let text = sections::tidy(text);
        let Sections { description, examples, remarks } = Sections::split(&text);
        let wording = Wording::new(description, &remarks);
        ensure!(!(stub.is_random() || wording.answers_at_random()), RANDOM);
        ensure!(
            !examples.is_empty(),
            "the text has no example: copy the whole statement, with its lines `Input:` and `Output:`, or `输入：` and `输出：`"
        );

        let (cases, mut settings, order): (Vec<Result<Case>>, _, _) = match stub {
            Stub::Design(design) => (
                examples.iter().map(|example| design::case(design, example)).collect(),
                Settings::with_conventions(stub, known, Default::default()),
                None,
            ),
            Stub::Function(function) | Stub::RoundTrip(_, function) => {
                let calls: Vec<Result<Call>> =
                    examples.iter().map(|example| Call::read(function, example.parts()?)).collect();
                let inferred = function::conventions(function, calls.iter().flatten(), &wording);
                let settings = Settings::with_conventions(stub, known, inferred);
                let conventions = &settings.conventions;
                let order = wording.order(function, conventions.result);
                let cases = calls.into_iter().map(|call| call?.case(function, conventions));
                (cases.collect(), settings, order)
            }
        };
        settings.choose_checker(stub, known, order);
        // No rule frees the order inside one call's result, and keeps that of the calls.
        let several = wording.has_several_answers(order.is_some())
            || matches!(stub, Stub::Design(design) if wording.says_any_order()
                && design.methods.iter().flat_map(|method| &method.result).any(|kind| kind.depth > 0));
        if several && !known.has_checker_program {
            settings.note(known, SEVERAL_ANSWERS);
        }
        let examples = examples.into_iter().zip(cases).map(|(example, case)| Example {
            label: example.label,
            case: case.map_err(|error| format!("{error:#}")),
        });
        Ok(Self { examples: examples.collect(), settings })
    }
}
