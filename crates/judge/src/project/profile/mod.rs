//! What each judge compiles and how it compares. Sources and doubts are in `docs/submitting.md`.

mod crates;

pub use crates::OfferedCrate;

use crate::base::limits::{Limits, MIB};
use crate::base::text;
use crate::judging::check::Checker;
use anyhow::Result;

#[derive(Debug)]
pub struct Profile {
    pub name: &'static str,
    /// The minor version of its compiler: 75 is Rust 1.75.
    pub rust: u32,
    pub edition: &'static str,
    pub opt_level: u8,
    /// Link-time optimisation.
    pub lto: bool,
    /// Does it compile for its own processor?
    pub native_cpu: bool,
    /// The names that `#[cfg(…)]` finds set.
    pub cfgs: &'static [&'static str],
    /// The names that `#ifdef` finds set in C++.
    pub cpp_macros: &'static [&'static str],
    /// Set both while a solution is compiled and while it runs.
    pub environment: &'static [(&'static str, &'static str)],
    /// What a submission may import.
    pub crates: &'static [OfferedCrate],
    /// In bytes, where it is known.
    pub source_limit: Option<usize>,
    /// In bytes, where it is known.
    pub output_limit: Option<u64>,
    /// For a problem whose manifest gives none.
    pub limits: Limits,
    pub checker: Checker,
    /// Do the words beside floating-point numbers match in any letter case?
    pub ignores_case: bool,
    /// Are a checker's points a share of the case's score, so that 1 is a pass?
    pub points_are_shares: bool,
    /// Does the judge supply `main` and call a function, as LeetCode does?
    pub calls_a_function: bool,
    /// Do its contests forbid other people's code?
    pub forbids_third_party_code: bool,
}

const UNLIMITED_STACK: Option<u64> = Some(u64::MAX);

/// What holds for a program that belongs to no judge, and for a judge unless its row says otherwise.
pub const USUAL: Profile = Profile {
    name: "none",
    rust: 99,
    edition: "2024",
    opt_level: 3,
    lto: false,
    native_cpu: false,
    cfgs: &[],
    cpp_macros: &[],
    environment: &[],
    crates: &[],
    source_limit: None,
    output_limit: None,
    limits: Limits::DEFAULT,
    checker: Checker::Lines,
    ignores_case: false,
    points_are_shares: false,
    calls_a_function: false,
    forbids_third_party_code: false,
};

pub static PROFILES: [Profile; 7] = [
    Profile {
        name: "luogu",
        opt_level: 2,
        cpp_macros: &["ONLINE_JUDGE"],
        environment: &[("ONLINE_JUDGE", "luogu")],
        source_limit: Some(50_000),
        limits: Limits::new(1, 125),
        points_are_shares: true,
        forbids_third_party_code: true,
        ..USUAL
    },
    Profile {
        name: "leetcode",
        rust: 88,
        opt_level: 2,
        crates: &[
            OfferedCrate::new("itertools", "0.14.0"),
            OfferedCrate::new("rand", "0.8"),
            OfferedCrate::new("regex", "1"),
        ],
        checker: Checker::Json(crate::judging::check::json::Rule::ORDERED),
        calls_a_function: true,
        ..USUAL
    },
    Profile {
        name: "atcoder",
        rust: 89,
        lto: true,
        cfgs: &["atcoder"],
        cpp_macros: &["ONLINE_JUDGE", "ATCODER"],
        crates: &crates::ATCODER,
        source_limit: Some(512 << 10),
        limits: Limits::new(2, 1024),
        ..USUAL
    },
    Profile {
        name: "codeforces",
        rust: 89,
        cfgs: &["ONLINE_JUDGE"],
        cpp_macros: &["ONLINE_JUDGE"],
        source_limit: Some(64_000),
        limits: Limits { stack: Some(256 * MIB), ..Limits::DEFAULT },
        checker: Checker::Tokens,
        ..USUAL
    },
    Profile {
        name: "cses",
        rust: 75,
        edition: "2021",
        crates: &[OfferedCrate::new("rand", "0.8.4")],
        source_limit: Some(128_000),
        limits: Limits::new(1, 512),
        checker: Checker::Tokens,
        ..USUAL
    },
    Profile {
        name: "kattis",
        rust: 85,
        edition: "2021",
        native_cpu: true,
        source_limit: Some(128 << 10),
        output_limit: Some(8 * MIB),
        limits: Limits { stack: UNLIMITED_STACK, ..Limits::new(1, 1024) },
        checker: Checker::TokensNoCase,
        ignores_case: true,
        ..USUAL
    },
    Profile {
        name: "library-checker",
        rust: 94,
        source_limit: Some(1 << 20),
        limits: Limits { stack: UNLIMITED_STACK, ..Limits::new(5, 1024) },
        checker: Checker::Tokens,
        ..USUAL
    },
];

impl Profile {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found = PROFILES.iter().find(|profile| profile.name == name);
        found.ok_or_else(|| {
            text::unknown("judge", name, PROFILES.iter().map(|profile| profile.name))
        })
    }

    /// `judge`, or else what holds without one.
    pub fn or_usual(judge: Option<&'static Self>) -> &'static Self {
        static NONE: Profile = USUAL;
        judge.unwrap_or(&NONE)
    }

    /// The flags that apply to a solution's libraries as well, since a bundle holds them.
    pub fn shared_flags(&self) -> Vec<String> {
        let native = self.native_cpu.then(|| "-Ctarget-cpu=native".to_owned());
        self.cfgs.iter().map(|name| format!("--cfg={name}")).chain(native).collect()
    }

    /// The names by which Rust code can tell this judge from others while it is compiled.
    pub fn marks(&self) -> impl Iterator<Item = &'static str> {
        self.cfgs.iter().copied().chain(self.environment.iter().map(|&(name, _)| name))
    }

    pub fn optimisation_flags(&self) -> Vec<String> {
        let mut flags = vec![format!("-Copt-level={}", self.opt_level)];
        flags.extend(self.lto.then(|| "-Clto".to_owned()));
        flags
    }

    /// The crate that code means by `import`: the judge's own, or else AtCoder's, which is the
    /// list that contest code is written against.
    pub fn crate_for(&self, import: &str) -> Option<&'static OfferedCrate> {
        self.crates.iter().chain(&crates::ATCODER).find(|known| known.import() == import)
    }
}
