//! Judges programs on cases.

mod answer;
mod breach;
mod case;
mod checker;
mod handover;
mod interactive;
mod judgement;
mod output;
mod parallel;
mod quote;
mod rules;

pub use answer::Answer;
pub use breach::breach;
pub use judgement::{Judgement, Verdict};
pub use parallel::run_in_order;
pub use quote::Quote;
pub use rules::{Flagged, Rules};
