//! The rules for JSON, and their names.

use crate::base::text;
use anyhow::{Context, Result};
use std::fmt;
use std::str::FromStr;

/// Which arrays may have their items in any order. None frees the inner order alone, so a problem
/// of that kind takes `AnyAtBothLevels`, which also passes a wrong outer order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    AnyAtTheTop,
    /// The outer array and those directly in it.
    AnyAtBothLevels,
}

const ORDERS: [(&str, Order); 3] = [
    ("json", Order::Fixed),
    ("json-unordered", Order::AnyAtTheTop),
    ("json-unordered-both", Order::AnyAtBothLevels),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub order: Order,
    /// By how much a number may differ from the answer's.
    pub tolerance: Option<f64>,
    pub doubt: Option<Doubt>,
}

impl Rule {
    pub const ORDERED: Self = Self { order: Order::Fixed, tolerance: None, doubt: None };
    /// LeetCode's.
    pub const USUAL_TOLERANCE: f64 = 1e-5;
    pub const NAMES: [&str; 4] = [ORDERS[0].0, ORDERS[1].0, ORDERS[2].0, "json-float"];
}

impl FromStr for Rule {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        if let Some((rule, doubt)) = name.rsplit_once('+') {
            return Ok(Self { doubt: Some(doubt.parse()?), ..rule.parse()? });
        }
        let unknown = || text::unknown("checker", name, Self::NAMES);
        let (order, tolerance) = match name.split_once("-float") {
            None => (name, None),
            Some((order, "")) => (order, Some(Self::USUAL_TOLERANCE)),
            Some((order, rest)) => {
                let written = rest.strip_prefix(':').ok_or_else(unknown)?;
                let parsed = written.parse().ok().filter(|t: &f64| t.is_finite() && *t >= 0.0);
                let advice =
                    || format!("{written:?} is not a tolerance; write it like json-float:1e-5");
                (order, Some(parsed.with_context(advice)?))
            }
        };
        let (_, order) = ORDERS.iter().find(|(known, _)| *known == order).ok_or_else(unknown)?;
        Ok(Self { order: *order, tolerance, doubt: None })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let named = ORDERS.iter().find(|(_, order)| *order == self.order);
        f.write_str(named.map_or("", |(name, _)| name))?;
        match self.tolerance {
            None => {}
            Some(Self::USUAL_TOLERANCE) => f.write_str("-float")?,
            Some(tolerance) => write!(f, "-float:{tolerance:e}")?,
        }
        self.doubt.map_or(Ok(()), |doubt| write!(f, "+{}", doubt.name()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The order may be freer than the rule has it.
    Order,
    /// Other answers may be right too.
    SeveralAnswers,
}

impl Doubt {
    const ALL: [Self; 2] = [Self::Order, Self::SeveralAnswers];

    /// What follows the `+` in a checker's name.
    fn name(self) -> &'static str {
        match self {
            Self::Order => "maybe-unordered",
            Self::SeveralAnswers => "maybe-several",
        }
    }
}

impl FromStr for Doubt {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|doubt| doubt.name() == name);
        found.ok_or_else(|| text::unknown("ending of a checker", name, Self::ALL.map(Self::name)))
    }
}
