//! The flags that override a problem's manifest.

use crate::base::limits;
use crate::base::text::flag;
use crate::judging::check::{Checker, Protocol};
use crate::process::Program;
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use std::time::Duration;

#[derive(clap::Args)]
pub struct JudgeFlag {
    /// luogu, leetcode, atcoder, codeforces, cses, kattis or library-checker [default: the problem's own]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Profile::named)]
    judge: Option<&'static Profile>,
}

impl JudgeFlag {
    pub fn manifest(&self) -> Manifest {
        Manifest { site: self.judge, ..Manifest::default() }
    }
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    judge: JudgeFlag,

    /// CPU time for one case, such as 1s or 500ms [default: the problem's, or 2s]
    #[arg(long, value_name = "TIME", value_parser = limits::parse_time)]
    time_limit: Option<Duration>,

    /// Peak resident memory, such as 125MiB [default: the problem's, or 256MiB]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_memory)]
    memory_limit: Option<u64>,

    /// lines, exact, tokens, tokens-nocase, float:1e-6, float-nocase:1e-6, json, json-float, json-unordered or json-unordered-both [default: the problem's, or lines]
    #[arg(long, value_name = "RULE")]
    checker: Option<Checker>,

    /// A program or a source file that judges the output
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "checker")]
    checker_cmd: Option<Program>,

    /// A program or a source file that the solution talks to
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse)]
    interactor: Option<Program>,

    /// How those two are called: testlib or kattis [default: the problem's, or testlib]
    #[arg(long, value_name = "NAME")]
    protocol: Option<Protocol>,
}

impl Flags {
    /// A manifest that holds just what was given.
    pub fn manifest(&self) -> Manifest {
        Manifest {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            checker: self.checker.clone(),
            checker_cmd: self.checker_cmd.clone(),
            interactor: self.interactor.clone(),
            protocol: self.protocol,
            ..self.judge.manifest()
        }
    }

    /// The given flags again, each after a space, for a command that repeats this run.
    pub fn again(&self) -> String {
        let entries = self.manifest().entries();
        let given = entries.iter().filter_map(|(key, value)| Some((key, value.as_str()?)));
        given.map(|(key, value)| flag(if key == "site" { "for" } else { key }, value)).collect()
    }
}
