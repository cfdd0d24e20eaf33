//! The flags that override a problem's limits and checker.

use crate::check::Checker;
use crate::limits::{self, Limits};
use crate::process::Program;
use crate::text::flag;
use crate::workspace::Manifest;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Rules {
    /// CPU time for one case, such as 1s or 500ms [default: the problem's, or 2s]
    #[arg(long, value_name = "TIME", value_parser = limits::parse_time)]
    time_limit: Option<Duration>,

    /// Peak resident memory, such as 125MiB [default: the problem's, or 256MiB]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_memory)]
    memory_limit: Option<u64>,

    /// lines, exact, tokens, tokens-nocase, float:1e-6, json or json-unordered [default: the problem's, or lines]
    #[arg(long, value_name = "RULE")]
    checker: Option<Checker>,

    /// A testlib-style program, called with the input, output and answer files
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "checker")]
    checker_cmd: Option<Program>,
}

impl Rules {
    pub fn limits(&self, manifest: &Manifest) -> Limits {
        let own = manifest.limits(manifest.site);
        Limits {
            time: self.time_limit.unwrap_or(own.time),
            memory: self.memory_limit.unwrap_or(own.memory),
            ..own
        }
    }

    pub fn checker(&self, manifest: &Manifest) -> Checker {
        let program = self.checker_cmd.clone().map(Checker::Program);
        program.or_else(|| self.checker.clone()).unwrap_or_else(|| manifest.checker(manifest.site))
    }

    /// The given flags again, each after a space, for a command that repeats this run.
    pub fn as_flags(&self) -> String {
        let flags = [
            ("time-limit", self.time_limit.map(limits::show_time)),
            ("memory-limit", self.memory_limit.map(limits::show_memory)),
            ("checker", self.checker.as_ref().map(Checker::to_string)),
            ("checker-cmd", self.checker_cmd.as_ref().map(Program::command_line)),
        ];
        flags.into_iter().filter_map(|(name, value)| Some(flag(name, value?))).collect()
    }
}
