//! The built-in rules, and their names.

use super::{Tolerance, json};
use crate::base::text;
use anyhow::Result;
use std::fmt;
use std::str::FromStr;

/// A built-in rule. A checker that is a program is called by a [`Protocol`](super::Protocol).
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

pub(super) const NAMED: [(&str, Checker); 8] = [
    ("lines", Checker::Lines),
    ("exact", Checker::Exact),
    ("tokens", Checker::Tokens),
    ("tokens-nocase", Checker::TokensNoCase),
    ("float", Checker::Float(Tolerance::either(1e-6))),
    ("float-nocase", Checker::FloatNoCase(Tolerance::either(1e-6))),
    ("compete-lines", Checker::CompeteLines),
    ("compete-words", Checker::CompeteWords),
];

impl Checker {
    /// For a judge that compares the words beside its numbers in any letter case.
    pub fn ignoring_case(self) -> Self {
        if let Self::Float(tolerance) = self { Self::FloatNoCase(tolerance) } else { self }
    }

    pub(super) fn ignores_case(&self) -> bool {
        matches!(self, Self::TokensNoCase | Self::FloatNoCase(_))
    }

    pub(super) fn tolerance(&self) -> Option<Tolerance> {
        match self {
            Self::Float(tolerance)
            | Self::FloatNoCase(tolerance)
            | Self::CompeteFloat(tolerance) => Some(*tolerance),
            _ => None,
        }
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
