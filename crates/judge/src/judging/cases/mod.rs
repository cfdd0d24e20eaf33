//! Finds, opens and adds cases. A case is `CASE.in` with `CASE.out` or `CASE.ans`, each maybe
//! `.gz`, or with an empty `CASE.any` that marks it as having no answer. A `CASE.rules` gives
//! it [`Settings`] of its own.

mod case;
mod content;
mod find;
mod folder;
pub mod pairing;
pub mod settings;
mod store;
mod suite;
#[cfg(test)]
mod tests;
mod unused;

pub use case::{Case, is_mark};
pub use content::{first_bytes, open, open_as_file, open_unmarked, size};
pub use find::find;
pub use folder::{folder, is_suite};
pub use settings::Settings;
pub use store::{Additions, Stored, save};
pub use suite::SuiteSettings;
pub use unused::unused;
