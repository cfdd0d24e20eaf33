//! Compares a series of JSON values, as LeetCode's console prints them. Spacing, the order of an
//! object's keys and the spelling of a number or string do not count.

mod doubt;
mod ordered;
mod rule;
#[cfg(test)]
mod tests;
mod unordered;
mod value;

pub use rule::{Doubt, Order, Rule};

use super::Difference;
use super::cursor::Cursor;
use anyhow::{Context, Result};
use std::io::Read;

impl Rule {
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
