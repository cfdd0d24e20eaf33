//! Starts problems and adds cases: from a template, a browser, an archive or LeetCode's page.

pub mod companion;
pub mod import;
pub mod leetcode;
pub mod scaffold;
