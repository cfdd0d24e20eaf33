//! Reads a crate into one text: `mod` files inlined, tests and disabled code dropped.

mod loader;
mod pass;
mod settled;
mod spelling;

pub use loader::Loader;
pub use settled::SettledCrate;
pub use spelling::Respelled;
