//! The flags that override a problem's manifest.

use crate::base::limits;
use crate::base::text::flag;
use crate::judging::check::{Checker, Protocol};
use crate::judging::run::Flagged;
use crate::process::{FileName, Program};
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use crate::project::solution::CaseFolder;
use anyhow::Result;
use std::path::Path;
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

// What it takes to run a solution, without judging it.
#[derive(clap::Args)]
pub struct RunFlags {
    #[command(flatten)]
    judge: JudgeFlag,

    /// The file that the solution reads in place of stdin, such as barn.in [default: the problem's]
    #[arg(long, value_name = "NAME")]
    input_file: Option<FileName>,

    /// The file that the solution writes in place of stdout, such as barn.out [default: the problem's]
    #[arg(long, value_name = "NAME")]
    output_file: Option<FileName>,
}

impl RunFlags {
    pub fn manifest(&self) -> Manifest {
        let (input_file, output_file) = (self.input_file.clone(), self.output_file.clone());
        Manifest { input_file, output_file, ..self.judge.manifest() }
    }
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    run: RunFlags,

    /// CPU time for one case, such as 1s or 500ms [default: the problem's, or 2s]
    #[arg(long, value_name = "TIME", value_parser = limits::parse_time)]
    time_limit: Option<Duration>,

    /// Peak resident memory, such as 125MiB [default: the problem's, or 256MiB]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_memory)]
    memory_limit: Option<u64>,

    /// lines, exact, tokens, tokens-nocase, float:1e-6, float:absolute=1e-3, float-nocase:1e-6, json, json-float, json-unordered or json-unordered-both [default: the problem's, or lines]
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
            flagged: Flagged {
                time_limit: self.time_limit.is_some(),
                memory_limit: self.memory_limit.is_some(),
                checker: self.checker.is_some() || self.checker_cmd.is_some(),
            },
            ..self.run.manifest()
        }
    }

    /// The given flags, over what a suite named with `--dir` says of all its cases.
    pub fn over(&self, dir: Option<&Path>) -> Result<Manifest> {
        let suite = dir.map(|dir| CaseFolder::at(dir).manifest()).transpose()?;
        Ok(suite.unwrap_or_default().overridden_by(&self.manifest()))
    }

    /// The given flags again, each after a space, for a command that repeats this run.
    pub fn again(&self) -> String {
        as_flags(&self.manifest())
    }

    /// Those of them that `run` and `trace` take.
    pub fn again_to_run(&self) -> String {
        as_flags(&self.run.manifest())
    }
}

fn as_flags(manifest: &Manifest) -> String {
    let entries = manifest.entries();
    let given = entries.iter().filter_map(|(key, value)| Some((key, value.as_str()?)));
    given.map(|(key, value)| flag(if key == "site" { "for" } else { key }, value)).collect()
}
