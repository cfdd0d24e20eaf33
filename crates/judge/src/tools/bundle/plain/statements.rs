//! The code that reads a form, laid out as rustfmt would.

use super::forms::ReadForm;
use super::items::InputItem;
use super::probe::{self, ProbeAnswers};

const WIDTH: usize = 100;
const STEP: &str = "    ";

#[derive(Clone)]
pub struct Writer<'a> {
    /// The path of the function that reads a word.
    pub read: String,
    /// Without them, a rule is written as a probe.
    pub answers: Option<&'a ProbeAnswers>,
}

impl Writer<'_> {
    /// `let pattern: Type = …;`, for a line that starts with `indent`.
    pub fn statement(&self, pattern: &str, form: &ReadForm, indent: &str) -> String {
        if self.answers.is_none() && form.is_a_rule() {
            return format!("let {pattern} = {};", probe::expression(form));
        }
        let (start, value) =
            (format!("let {pattern}: {} =", self.type_of(form)), self.value(form, false));
        if fits(indent, &format!("{start} {value};")) {
            format!("{start} {value};")
        } else if fits(indent, &format!("{STEP}{value};")) {
            format!("{start}\n{indent}{STEP}{value};")
        } else {
            format!("{start} {};", self.broken(form, indent))
        }
    }

    /// An expression that says its own type.
    pub fn expression(&self, form: &ReadForm) -> String {
        match self.answers.is_none() && form.is_a_rule() {
            true => probe::expression(form),
            false => self.value(form, true),
        }
    }

    /// A rule as one of proconio's own forms. `proconio` is the crate's name for it.
    pub fn unchecked(&self, rule: &ReadForm, proconio: &str) -> String {
        match rule {
            ReadForm::List(each, Some(count)) => {
                format!("[{}; {count}]", self.unchecked(each, proconio))
            }
            ReadForm::Letters { .. } => format!("{proconio}::marker::Bytes"),
            number => self.type_of(number),
        }
    }

    fn type_of(&self, form: &ReadForm) -> String {
        match form {
            ReadForm::Parsed(name) => name.clone(),
            ReadForm::Marker(InputItem::Chars) => "Vec<char>".to_owned(),
            ReadForm::Marker(InputItem::Bytes) | ReadForm::Letters { .. } => "Vec<u8>".to_owned(),
            ReadForm::Marker(InputItem::Isize1) => "isize".to_owned(),
            ReadForm::Marker(_) => "usize".to_owned(),
            ReadForm::Tuple(parts) => tuple(parts.iter().map(|part| self.type_of(part))),
            ReadForm::List(item, _) => {
                format!("Vec<{}>", self.type_of(item))
            }
            // Code that the judge does not compile has no types.
            ReadForm::Within { id, .. } => {
                self.answers.and_then(|it| it.type_of(*id)).unwrap_or("_").to_owned()
            }
            ReadForm::OwnRule => "_".to_owned(),
        }
    }

    fn value(&self, form: &ReadForm, says_its_type: bool) -> String {
        let read = &self.read;
        match form {
            ReadForm::Marker(InputItem::Chars) if says_its_type => {
                format!("{read}::<String>().chars().collect::<Vec<_>>()")
            }
            ReadForm::Marker(InputItem::Chars) => format!("{read}::<String>().chars().collect()"),
            ReadForm::Marker(InputItem::Bytes) | ReadForm::Letters { .. } => {
                format!("{read}::<String>().into_bytes()")
            }
            ReadForm::Marker(_) => format!("{read}::<{}>() - 1", self.type_of(form)),
            ReadForm::Tuple(parts) => {
                tuple(parts.iter().map(|part| self.value(part, says_its_type)))
            }
            ReadForm::List(item, _) => {
                let kind = if says_its_type { "::<Vec<_>>" } else { "" };
                format!(
                    "{}.map(|_| {}).collect{kind}()",
                    self.turns(form),
                    self.value(item, says_its_type)
                )
            }
            _ if says_its_type => format!("{read}::<{}>()", self.type_of(form)),
            _ => format!("{read}()"),
        }
    }

    /// The range with one step for each item of a list.
    fn turns(&self, list: &ReadForm) -> String {
        match list {
            ReadForm::List(_, Some(length)) => {
                format!("(0..{length})")
            }
            _ => format!("(0..{}::<usize>())", self.read),
        }
    }

    /// A value on several lines, whose first has `indent`.
    fn broken(&self, form: &ReadForm, indent: &str) -> String {
        let inner = format!("{indent}{STEP}");
        let laid_out =
            |form: &ReadForm, indent: &str, end: &str| match self.value(form, false) + end {
                line if fits(indent, &line) => line,
                _ => self.broken(form, indent) + end,
            };
        match form {
            ReadForm::Tuple(parts) => {
                let lines =
                    parts.iter().map(|part| format!("{inner}{}\n", laid_out(part, &inner, ",")));
                format!("(\n{}{indent})", lines.collect::<String>())
            }
            ReadForm::List(item, _) => {
                let mut map = format!(".map(|_| {})", self.value(item, false));
                if !fits(&inner, &map) {
                    let body = format!("{inner}{STEP}");
                    map = format!(".map(|_| {{\n{body}{}\n{inner}}})", laid_out(item, &body, ""));
                }
                format!("{}\n{inner}{map}\n{inner}.collect()", self.turns(form))
            }
            _ => self.value(form, false),
        }
    }
}

fn fits(indent: &str, line: &str) -> bool {
    indent.len() + line.chars().count() <= WIDTH
}

fn tuple(parts: impl Iterator<Item = String>) -> String {
    match &parts.collect::<Vec<_>>()[..] {
        [only] => format!("({only},)"),
        parts => format!("({})", parts.join(", ")),
    }
}
