//! Looks for a small input on which a solution fails, or disagrees with a naive program.

mod batch;
mod cut;
mod locate;
mod sample;
mod search;
mod worker;

pub use batch::split;
pub use locate::{FailingTest, failing_test};
pub use sample::{Cut, InputOrigin, Sample, Stress, read};
pub use search::{Event, Notes, Schedule, Search};
