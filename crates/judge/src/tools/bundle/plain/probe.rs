//! Asks the compiler for the type that each `within` reads, which later use may decide, and for the
//! methods of `Output` that nothing calls. Lints tell both, since they run after inference.

use super::forms::ReadForm;
use crate::project::cargo_json::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::{BTreeMap, BTreeSet};

/// Code in which `dead_code` is allowed counts as used, so what only the user's dead code calls stays.
pub const PROBE_FLAGS: [&str; 4] =
    ["--emit=metadata", "--cap-lints=warn", "-Adead_code", "--force-warn=dropping_references"];

/// Stands above the methods in question.
pub const REPORT_UNUSED: &str = "#[warn(dead_code)]\n";

const VARIABLE: &str = "__rule";

/// An expression of the type that `rule` reads, which asks of its operands what the rule does.
pub fn expression(rule: &ReadForm) -> String {
    match rule {
        ReadForm::List(each, Some(count)) => format!("std::vec![{}; {count}]", expression(each)),
        ReadForm::Within { id, range } => {
            let (name, value) = (
                format!("{VARIABLE}{id}"),
                format!("std::ops::RangeInclusive::into_inner({range}).0"),
            );
            format!("(match {value} {{ {name} => {{ std::mem::drop(&{name}); {name} }} }})")
        }
        ReadForm::Letters { length } => {
            format!("std::vec![0u8; std::ops::RangeInclusive::into_inner({length}).0]")
        }
        _ => unreachable!("only a rule is probed"),
    }
}

#[derive(Default)]
pub struct ProbeAnswers {
    types: BTreeMap<usize, String>,
    pub unused_methods: BTreeSet<String>,
}

impl ProbeAnswers {
    /// `None` if a rule reads several types, as one in a macro can.
    pub fn from(lints: impl Iterator<Item = Diagnostic>) -> Option<Self> {
        let mut answers = Self::default();
        for lint in lints {
            let is_about_output =
                lint.spans.iter().any(|span| marked(span).ends_with("impl Output"));
            for span in &lint.spans {
                if lint.is_lint("dead_code") && is_about_output && span.is_primary {
                    answers.unused_methods.insert(marked(span));
                } else if let Some((id, name)) = rule_type(span) {
                    let earlier = answers.types.insert(id, name.to_owned());
                    earlier.is_none_or(|earlier| earlier == name).then_some(())?;
                }
            }
        }
        Some(answers)
    }

    pub fn type_of(&self, rule: usize) -> Option<&str> {
        self.types.get(&rule).map(String::as_str)
    }
}

/// From the label "argument has type `&usize`".
fn rule_type(span: &DiagnosticSpan) -> Option<(usize, &str)> {
    let id = marked(span).strip_prefix('&')?.strip_prefix(VARIABLE)?.parse().ok()?;
    Some((id, span.label.as_ref()?.split('`').nth(1)?.strip_prefix('&')?))
}

/// The text that a span covers on its first line.
fn marked(span: &DiagnosticSpan) -> String {
    let lines = span.text.iter().take(1);
    lines
        .flat_map(|it| it.text.chars().take(it.highlight_end - 1).skip(it.highlight_start - 1))
        .collect()
}
