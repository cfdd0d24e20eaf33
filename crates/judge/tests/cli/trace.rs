//! `judge trace`.
