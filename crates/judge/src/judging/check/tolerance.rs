//! By how much a number may differ from the answer's.

use anyhow::{Context, Result};
use std::fmt;
use std::str::FromStr;

/// A number passes if it is within either error. An error of 0 does not apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// A share of the answer.
    pub relative: f64,
}

impl Tolerance {
    pub const fn either(error: f64) -> Self {
        Self { absolute: error, relative: error }
    }

    pub(super) fn allows(self, got: f64, expected: f64) -> bool {
        let allowed = self.absolute.max(self.relative * expected.abs());
        // Absorbs rounding at the very edge, and never widens a fine tolerance by much.
        let rounding = (1e-15 * expected.abs().max(1.0)).min(allowed / 1000.0);
        (got - expected).abs() <= allowed + rounding
    }

    fn parse(text: &str) -> Option<Self> {
        let error = |text: &str| text.parse().ok().filter(|e: &f64| e.is_finite() && *e >= 0.0);
        if !text.contains('=') {
            return error(text).map(Self::either);
        }
        let mut tolerance = Self::either(0.0);
        for part in text.split(',') {
            match part.split_once('=')? {
                ("absolute", value) => tolerance.absolute = error(value)?,
                ("relative", value) => tolerance.relative = error(value)?,
                _ => return None,
            }
        }
        Some(tolerance)
    }
}

impl FromStr for Tolerance {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).with_context(|| {
            format!(
                "{text:?} is not a tolerance; write it like float:1e-6, float:absolute=1e-3 or \
                 float:absolute=1e-3,relative=1e-9"
            )
        })
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.absolute, self.relative) {
            (absolute, relative) if absolute == relative => write!(f, "{absolute:e}"),
            (absolute, 0.0) => write!(f, "absolute={absolute:e}"),
            (0.0, relative) => write!(f, "relative={relative:e}"),
            (absolute, relative) => write!(f, "absolute={absolute:e},relative={relative:e}"),
        }
    }
}
