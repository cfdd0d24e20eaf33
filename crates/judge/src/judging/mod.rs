//! Cases, checkers and verdicts. It knows programs, and not where they come from.

pub mod cases;
pub mod check;
pub mod run;
