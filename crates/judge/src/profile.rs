//! What each judge compiles and how it compares. Sources and doubts are in `docs/judges.md`.

use crate::check::Checker;
use crate::limits::{Limits, MIB};
use crate::text;
use anyhow::Result;

#[derive(Debug)]
pub struct Profile {
    pub name: &'static str,
    /// The minor version of its compiler: 75 is Rust 1.75.
    pub rust: u32,
    pub edition: &'static str,
    pub flags: &'static [&'static str],
    /// The crates that a submission may import, each with the start of its version.
    pub crates: &'static [(&'static str, &'static str)],
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
    /// For a problem whose manifest gives none.
    pub limits: Limits,
    pub checker: Checker,
}

const UNLIMITED_STACK: Option<u64> = Some(u64::MAX);

pub static PROFILES: [Profile; 7] = [
    Profile {
        name: "luogu",
        rust: 99,
        edition: "2024",
        flags: &["-Copt-level=2"],
        crates: &[],
        source_limit: Some(50_000),
        limits: Limits::new(1, 125),
        checker: Checker::Lines,
    },
    Profile {
        name: "leetcode",
        rust: 88,
        edition: "2024",
        flags: &["-Copt-level=2"],
        crates: &[("itertools", "0.14."), ("rand", ""), ("regex", "")],
        source_limit: None,
        limits: Limits::DEFAULT,
        checker: Checker::Json,
    },
    Profile {
        name: "atcoder",
        rust: 89,
        edition: "2024",
        flags: &["-Copt-level=3", "-Clto"],
        crates: &[("proconio", "0.5."), ("itertools", "0.14.")],
        source_limit: Some(512 << 10),
        limits: Limits::new(2, 1024),
        checker: Checker::Lines,
    },
    Profile {
        name: "codeforces",
        rust: 89,
        edition: "2024",
        flags: &["-O", "--cfg=ONLINE_JUDGE"],
        crates: &[],
        source_limit: Some(64_000),
        limits: Limits { stack: Some(256 * MIB), ..Limits::DEFAULT },
        checker: Checker::Tokens,
    },
    Profile {
        name: "cses",
        rust: 75,
        edition: "2021",
        flags: &["-Copt-level=3"],
        crates: &[("rand", "0.8.")],
        source_limit: Some(128_000),
        limits: Limits::new(1, 512),
        checker: Checker::Tokens,
    },
    Profile {
        name: "kattis",
        rust: 85,
        edition: "2021",
        flags: &["-Copt-level=3"],
        crates: &[],
        source_limit: Some(128 << 10),
        limits: Limits { stack: UNLIMITED_STACK, ..Limits::new(1, 1024) },
        checker: Checker::TokensNoCase,
    },
    Profile {
        name: "library-checker",
        rust: 94,
        edition: "2024",
        flags: &["-Copt-level=3"],
        crates: &[],
        source_limit: Some(1 << 20),
        limits: Limits { stack: UNLIMITED_STACK, ..Limits::new(5, 1024) },
        checker: Checker::Tokens,
    },
];

impl Profile {
    /// Does the judge supply `main` and call a function, as LeetCode does?
    pub fn calls_a_function(&self) -> bool {
        self.name == "leetcode"
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        let found = PROFILES.iter().find(|profile| profile.name == name);
        found.ok_or_else(|| {
            text::unknown("judge", name, PROFILES.iter().map(|profile| profile.name))
        })
    }
}
