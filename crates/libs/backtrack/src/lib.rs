//! The backtracking template. Describe a search tree with [`Search`], then walk it with [`each`],
//! [`count`], [`first`] or [`try_each`].
//!
//! ```
//! use backtrack::Search;
//!
//! /// Strings of three bits with no two ones side by side.
//! struct NoTwoOnes(String);
//!
//! impl Search for NoTwoOnes {
//!     type Choice = char;
//!
//!     fn is_exit(&self) -> bool {
//!         self.0.len() == 3
//!     }
//!     fn branches(&self) -> impl Iterator<Item = char> + 'static {
//!         '0'..='1'
//!     }
//!     fn prune(&self, bit: char) -> bool {
//!         bit == '1' && self.0.ends_with('1')
//!     }
//!     fn choose(&mut self, bit: char) {
//!         self.0.push(bit);
//!     }
//!     fn undo(&mut self, _: char) {
//!         self.0.pop();
//!     }
//! }
//!
//! let mut search = NoTwoOnes(String::new());
//! let mut found = Vec::new();
//! backtrack::each(&mut search, |answer| found.push(answer.0.clone()));
//! assert_eq!(found, ["000", "001", "010", "100", "101"]);
//! assert_eq!(backtrack::count(&mut search), 5);
//! assert_eq!(backtrack::first(&mut search, |answer| answer.0.clone()).unwrap(), "000");
//! ```

mod bits;
mod search;
mod walk;

pub use bits::Bits;
pub use search::Search;
pub use walk::{count, each, each_deep, first, try_each};
