//! Decides whether an output matches an answer.

mod compete;
mod cursor;
mod excerpt;
mod hints;
pub mod json;
mod protocol;
mod ruling;
mod streams;
#[cfg(test)]
mod tests;
mod tolerance;

pub use excerpt::Excerpt;
pub use protocol::{CheckerFiles, Protocol};
pub use ruling::Ruling;
pub use tolerance::Tolerance;

use crate::base::text;
use anyhow::Result;
use cursor::Cursor;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A built-in rule. A checker that is a program is called by a [`Protocol`].
#[derive(Clone, Debug)]
pub enum Checker {
    Lines,
    Exact,
    Tokens,
    TokensNoCase,
    /// Tokens, where numbers may differ by this much.
    Float(Tolerance),
    FloatNoCase(Tolerance),
    Json(json::Rule),
    /// cargo-compete's `Lines`, `SplitWhitespace` and `Float`.
    CompeteLines,
    CompeteWords,
    CompeteFloat(Tolerance),
}

const NAMED: [(&str, Checker); 8] = [
    ("lines", Checker::Lines),
    ("exact", Checker::Exact),
    ("tokens", Checker::Tokens),
    ("tokens-nocase", Checker::TokensNoCase),
    ("float", Checker::Float(Tolerance::either(1e-6))),
    ("float-nocase", Checker::FloatNoCase(Tolerance::either(1e-6))),
    ("compete-lines", Checker::CompeteLines),
    ("compete-words", Checker::CompeteWords),
];

/// Where an output first departs from the answer.
#[derive(Debug)]
pub struct Difference {
    pub output: Excerpt,
    pub answer: Excerpt,
    /// What is wrong there, where the excerpts alone do not show it.
    pub remark: Option<String>,
    /// Why the output may be right all the same, and the setting that would decide it.
    pub doubt: Option<String>,
}

/// A difference, and perhaps a hint at its cause.
pub type Finding = (Difference, Option<String>);

impl Checker {
    /// For a judge that compares the words beside its numbers in any letter case.
    pub fn ignoring_case(self) -> Self {
        if let Self::Float(tolerance) = self { Self::FloatNoCase(tolerance) } else { self }
    }

    fn ignores_case(&self) -> bool {
        matches!(self, Self::TokensNoCase | Self::FloatNoCase(_))
    }

    fn tolerance(&self) -> Option<Tolerance> {
        match self {
            Self::Float(tolerance) | Self::FloatNoCase(tolerance) | Self::CompeteFloat(tolerance) => Some(*tolerance),
            _ => None,
        }
    }

    /// The first difference, with a hint at its cause. The text rules take constant memory.
    pub fn examine(&self, mut output: impl Read, mut answer: impl Read) -> Result<Option<Finding>> {
        // One copy of the rules serves every kind of stream.
        let (output, answer): (&mut dyn Read, &mut dyn Read) = (&mut output, &mut answer);
        let (mut output, mut answer) = (Cursor::new(output), Cursor::new(answer));
        // The mark is the editor's, not the answer's. A program that echoes it is not wrong either.
        if answer.drop_prefix(BYTE_ORDER_MARK)? {
            output.drop_prefix(BYTE_ORDER_MARK)?;
        }
        let same = match self {
            Self::Lines => streams::lines(&mut output, &mut answer)?,
            Self::Exact => streams::exact(&mut output, &mut answer)?,
            Self::Tokens | Self::TokensNoCase => {
                streams::tokens(&mut output, &mut answer, self.ignores_case())?
            }
            Self::Float(tolerance) | Self::FloatNoCase(tolerance) => {
                let close = &mut streams::within(*tolerance);
                streams::floats(&mut output, &mut answer, self.ignores_case(), close)?
            }
            Self::CompeteLines => compete::lines(&mut output, &mut answer)?,
            Self::CompeteWords => compete::words(&mut output, &mut answer, None)?,
            Self::CompeteFloat(tolerance) => {
                compete::words(&mut output, &mut answer, Some(*tolerance))?
            }
            Self::Json(rule) => {
                return Ok(rule.compare(output, answer)?.map(|difference| (difference, None)));
            }
        };
        if same {
            return Ok(None);
        }
        let (got, expected) = (output.excerpt()?, answer.excerpt()?);
        let word = got.after.split(|&byte| streams::is_space(byte)).next().unwrap_or_default();
        let remark = (self.tolerance().is_some() && streams::is_nan(word))
            .then(|| "NaN, not a number, matches nothing: not even another NaN".to_owned());
        // A hint that cannot be had, as from an answer that is damaged further on, takes nothing from the verdict.
        let hint = hints::find(self, output, answer).ok().flatten();
        Ok(Some((Difference { output: got, answer: expected, remark, doubt: None }, hint)))
    }
}

impl FromStr for Checker {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.split_once(':') {
            Some(("float", tolerance)) => return tolerance.parse().map(Self::Float),
            Some(("float-nocase", tolerance)) => return tolerance.parse().map(Self::FloatNoCase),
            Some(("compete-float", tolerance)) => return tolerance.parse().map(Self::CompeteFloat),
            _ => {}
        }
        if name.starts_with("json") {
            return name.parse().map(Self::Json);
        }
        let found = NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, checker)| checker);
        found.ok_or_else(|| {
            text::unknown(
                "checker",
                name,
                NAMED.map(|(known, _)| known).into_iter().chain(json::Rule::NAMES),
            )
        })
    }
}

impl fmt::Display for Checker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Float(tolerance) => write!(f, "float:{tolerance}"),
            Self::FloatNoCase(tolerance) => write!(f, "float-nocase:{tolerance}"),
            Self::CompeteFloat(tolerance) => write!(f, "compete-float:{tolerance}"),
            Self::Json(rule) => rule.fmt(f),
            _ => {
                let is_self = |checker: &Self| {
                    std::mem::discriminant(checker) == std::mem::discriminant(self)
                };
                f.write_str(
                    NAMED.iter().find(|(_, checker)| is_self(checker)).map_or("", |(name, _)| name),
                )
            }
        }
    }
}
