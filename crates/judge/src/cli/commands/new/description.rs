//! The flags of `judge new` that describe the problem.

use crate::base::limits;
use crate::cli::commands::leetcode;
use crate::judging::check::Checker;
use crate::project::address::Address;
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use crate::project::settings::Defaults;
use crate::project::solution::Solution;
use crate::tools::author::leetcode::{Inference, Stub};
use crate::tools::author::scaffold::{BuiltIn, Collection, Location, NewProblem, Template};
use anyhow::{Result, ensure};
use std::time::Duration;

#[derive(clap::Args, Default)]
pub struct Description {
    /// luogu, leetcode, atcoder, codeforces, cses, kattis or library-checker [default: from the address]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Profile::named)]
    judge: Option<&'static Profile>,

    /// The problem's address
    #[arg(long)]
    url: Option<String>,

    /// The problem's title
    #[arg(long)]
    title: Option<String>,

    /// What the solution starts from: plain, dfs, backtrack, a source file or a crate's folder [default: the workspace's or judge.toml's, or plain]
    #[arg(long, value_parser = Template::parse, conflicts_with = "from")]
    template: Option<Template>,

    /// Practise on this problem: an empty solution with its limits, checker and cases
    #[arg(long, value_name = "PROBLEM", conflicts_with_all = ["from", "signature"])]
    pub like: Option<String>,

    /// A LeetCode function or stub as the site shows it, or - to paste it
    #[arg(long, value_parser = leetcode::StubParser, conflicts_with = "from")]
    signature: Option<Stub>,

    /// Such as 1s or 500ms [default: the judge's usual one]
    #[arg(long, value_name = "TIME", value_parser = limits::parse_time)]
    time_limit: Option<Duration>,

    /// Such as 125MiB [default: the judge's usual one]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_memory)]
    memory_limit: Option<u64>,

    /// A rule of `judge test --checker` [default: the judge's usual one]
    #[arg(long, value_name = "RULE", conflicts_with = "check")]
    checker: Option<Checker>,
}

/// The stub of a LeetCode problem.
pub fn stub_of(solution: &Solution) -> Result<Option<Stub>> {
    let is_leetcodes = solution.manifest.judge().calls_a_function;
    is_leetcodes.then(|| Stub::of_solution(&solution.source.main)).transpose()
}

/// A problem that starts as a copy of `solution`.
pub fn copy_of(solution: &Solution) -> NewProblem<'_> {
    let Location { folder, main, is_crate, .. } = Location::of(solution);
    let template = if is_crate { Template::Crate(folder) } else { Template::File(main) };
    NewProblem { template, copied: Some(solution), ..NewProblem::default() }
}

impl Description {
    pub fn has_signature(&self) -> bool {
        self.signature.is_some()
    }

    /// `original` is the problem of `--like`, and `from` the one to copy. The inference is what a
    /// LeetCode stub implies.
    pub fn problem<'a>(
        &self,
        collection: &Collection,
        name: &str,
        original: Option<&'a Solution>,
        from: Option<&'a Solution>,
        flags: &leetcode::CallFlags,
    ) -> Result<(NewProblem<'a>, Inference)> {
        let model = original.or(from);
        let known = model.map(|model| model.manifest.clone()).unwrap_or_default();
        let of_the_stub =
            self.signature.is_some().then(|| Profile::named("leetcode")).transpose()?;
        let of_the_address = self.url.as_ref().and_then(|url| Address::parse(url).site);
        let site = self.judge.or(of_the_stub).or(of_the_address).or(known.site);
        let usual = Defaults::of(&collection.locate(name, &Template::default()).folder)?.manifest;
        let is_leetcodes = site.or(usual.site).is_some_and(|judge| judge.calls_a_function);
        ensure!(
            of_the_stub.is_none() || is_leetcodes,
            "--signature is for LeetCode: leave out --for"
        );
        ensure!(
            flags.is_empty() || self.signature.is_some(),
            "--result and --node-arguments go with --signature"
        );

        let mut inference = Inference { call_format: known.call_format(), ..Inference::default() };
        let stub = match (&self.signature, model) {
            (Some(stub), _) => {
                inference = flags.inference(stub, self.checker.clone())?;
                Some(stub.clone())
            }
            (None, Some(model)) if is_leetcodes => Some(stub_of(model)?.unwrap_or_default()),
            (None, _) => is_leetcodes.then(Stub::default),
        };
        let template = match (&self.template, from) {
            (Some(template), _) => template.clone(),
            (None, Some(from)) => copy_of(from).template,
            (None, None) if original.is_some() => Template::BuiltIn(BuiltIn::Empty),
            // A template that reads the input is of no use where the site calls a function.
            (None, None) => Some(collection.usual_template(name)?)
                .filter(|usual| usual.is_built_in() || !is_leetcodes)
                .unwrap_or_default(),
        };
        ensure!(
            template.is_built_in()
                || self.signature.is_none() && !(is_leetcodes && original.is_some()),
            "a LeetCode solution starts from its stub: leave out --template, or give plain, dfs or backtrack"
        );
        let facts = Manifest {
            title: self.title.clone().or(known.title.filter(|_| original.is_some())),
            site,
            url: self.url.clone(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            checker: self.checker.clone(),
            ..Manifest::default()
        };
        Ok((NewProblem { facts, template, stub, original, copied: from }, inference))
    }
}
