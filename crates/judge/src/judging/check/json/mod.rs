//! Compares a series of JSON values, as LeetCode's console prints them. Spacing, the order of an
//! object's keys and the spelling of a number or string do not count.

mod doubt;
mod ordered;
#[cfg(test)]
mod tests;
mod unordered;
mod value;

pub use doubt::Doubt;

use super::Difference;
use super::cursor::Cursor;
use crate::base::text;
use anyhow::{Context, Result};
use std::fmt;
use std::io::Read;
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

    /// Holds the answer in memory, and the output too unless the order is fixed.
    pub fn compare(
        &self,
        output: Cursor<impl Read>,
        answer: Cursor<impl Read>,
    ) -> Result<Option<Difference>> {
        let answer = answer.into_bytes()?;
        // First, so that a broken answer is never taken for a wrong output.
        value::series(&answer)
            .try_for_each(|value| value.map(drop))
            .context("the answer is not JSON")?;
        if let Some(doubt) = self.doubt {
            return doubt.compare(*self, &output.into_bytes()?, &answer);
        }
        Ok(match self.order {
            Order::Fixed => ordered::compare(output, &answer, self.tolerance)?,
            _ => unordered::compare(&output.into_bytes()?, &answer, *self),
        })
    }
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
