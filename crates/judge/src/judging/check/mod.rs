//! Decides whether an output matches an answer.

mod checker;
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

pub use checker::Checker;
pub use excerpt::{Difference, Excerpt, Finding};
pub use protocol::{CheckerFiles, Protocol};
pub use ruling::Ruling;
pub use tolerance::Tolerance;

use anyhow::Result;
use cursor::Cursor;
use std::io::Read;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

impl Checker {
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
