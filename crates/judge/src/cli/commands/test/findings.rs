//! What a closer look at one failing case has shown.

use crate::base::text::{printable, printable_lines};
use crate::cli::report::{self, FAINT, STRONG};
use crate::judging::cases::Case;
use crate::judging::run::{Judgement, Rules};
use crate::process::Program;
use crate::tools::explain::Cause;
use crate::tools::stress::{self, FailingTest};

pub struct Findings {
    pub test: Option<FailingTest>,
    pub cause: Option<Cause>,
    /// The command that draws the search, for want of a cause.
    pub trace: Option<String>,
}

/// The test that fails, if the case is a count and that many tests.
pub fn failing_test(
    program: &Program,
    rules: &Rules,
    case: &Case,
    judgement: &Judgement,
) -> Option<FailingTest> {
    let text = |path| String::from_utf8(stress::read(path).ok()?).ok();
    let input = text(case.input().ok()?).filter(|input| stress::split(input).is_some())?;
    let answer = text(case.expected().ok()??)?;
    stress::failing_test(program, rules, (&input, &answer), judgement)
}

impl Findings {
    /// The lines that follow the verdicts.
    pub fn text(&self, case: &Case) -> String {
        let name = printable(&case.name);
        let mut text = String::new();
        if let Some(FailingTest { number, count, input, passes_alone, .. }) = &self.test {
            let alone = match passes_alone {
                true => "It passes alone, so an earlier test leaves something behind",
                false => "As an input of its own",
            };
            text += &format!(
                "  {STRONG}{name} fails at test {number} of {count}.{STRONG:#} {alone}:\n"
            );
            text += &report::indent(&report::excerpt(input.as_bytes()));
        }
        if let Some(cause) = &self.cause {
            text += &format!("  {STRONG}why {name} fails:{STRONG:#}\n");
            text += &report::indent(&printable_lines(&cause.to_string()));
        }
        text.extend(
            self.trace.iter().map(|it| format!("  {FAINT}see the search:{FAINT:#} {it}\n")),
        );
        text
    }
}
