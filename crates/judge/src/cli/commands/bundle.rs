//! `judge bundle`

use super::destination::Seal;
use super::flags::Flags;
use super::{Status, destination};
use crate::base::text::{counted, printable, printable_lines};
use crate::cli::report::{self, BAD};
use crate::project::manifest::Manifest;
use crate::project::profile::Profile;
use crate::project::solution::{CaseFolder, Solution};
use crate::tools::bundle::{
    self, Bundle, BundleCheck, BundleError, Compiler, OnJudgesRust, Request, Verification,
};
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  judge bundle p1706 -o main.rs               For the problem's own judge
  judge bundle p1706 --for cses | pbcopy      Only the source goes to stdout
  judge bundle a.rs --for atcoder --dir tests Any file, from any folder
  judge bundle p1706 --rustc ~/rust-1.88/bin/rustc

Exit code: 0 with a file, 1 if it cannot be bundled or fails its check, 2 for a wrong call.";

/// For a problem with no judge of its own. It has no crates and the smallest size limit.
const STRICTEST_JUDGE: &str = "luogu";

/// Where no spinner can be drawn, each step that starts after this gets a line.
const LONG_WAIT: Duration = Duration::from_secs(2);

/// Print a solution as one file that the judge accepts, after compiling and testing that file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A problem's name or the path of a .rs file [default: the problem of this folder]
    problem: Option<String>,

    /// Bundle the example PROBLEM-NAME, such as `fast`, instead of the solution
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,

    /// Write to this file instead of stdout
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The folder of cases that the file is checked on [default: the problem's]
    #[arg(long)]
    dir: Option<PathBuf>,

    /// The compiler for the check [default: the one that Cargo uses]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,

    /// Skip the check
    #[arg(long)]
    no_verify: bool,

    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut solution = args.solution()?;
    if let Some(variant) = &args.variant {
        solution.source = solution.variant(variant)?;
        solution.name = solution.source.name.clone();
        solution.ensure_rust("bundle")?;
    }
    if let Some(path) = &args.output {
        destination::check(path, &solution)?;
    }
    let compiler = Compiler::find(args.rustc.as_deref(), &solution.source)?;
    let (name, judge) = (printable(&solution.name), solution.source.judge);
    let Bundle { text, checked, on_judges_rust, warnings } = match args.bundle(&solution, &compiler)
    {
        Ok(bundle) => bundle,
        Err(BundleError::Setup(error)) => return Err(error),
        Err(failure) => {
            let cause = explain(&failure);
            report::say(format_args!(
                "{BAD}no bundle{BAD:#} of {name} for {}: {cause}",
                judge.name
            ));
            return Ok(Status::Failed);
        }
    };
    // A file that needs no bundling is printed as it is.
    let is_as_written = args.output.is_none()
        && std::fs::read(&solution.source.main).is_ok_and(|own| own == text.as_bytes());
    let file = match is_as_written {
        true => text.clone().into_bytes(),
        false => Seal::on_source(&text, judge.source_limit)?,
    };
    match &args.output {
        Some(path) => destination::write(path, Some(&text), |out| out.write_all(&file))?,
        None => report::stdout().write_all(&file)?,
    }
    report::warnings();
    for warning in warnings.iter().chain(&solution.manifest.note) {
        report::say(format_args!("warning: {}", printable(warning)));
    }
    let limit = judge.source_limit.map(|limit| format!(" of {limit}")).unwrap_or_default();
    let toolchain = compiler.describe(judge)
        + &match on_judges_rust {
            Some(OnJudgesRust::Compiles(version)) => format!(", compiles on {version} too"),
            Some(OnJudgesRust::Linted) => {
                format!(", only linted for 1.{}", judge.rust)
            }
            Some(OnJudgesRust::NotChecked) => format!(", NOT checked for 1.{}", judge.rust),
            Some(OnJudgesRust::NoNewer) | None => String::new(),
        };
    let checked = printable(&describe(&checked, &toolchain, &solution.cases));
    report::say(format_args!("{name} for {}: {} bytes{limit}, {checked}", judge.name, file.len()));
    Ok(Status::Passed)
}

impl Args {
    fn solution(&self) -> Result<Solution> {
        let flags = self.flags.over(self.dir.as_deref())?;
        let mut solution = Solution::find(self.problem.as_deref(), &flags)?;
        solution.ensure_rust("bundle")?;
        if solution.manifest.site.is_none() {
            let site = Some(Profile::named(STRICTEST_JUDGE)?);
            solution = Solution::find(self.problem.as_deref(), &Manifest { site, ..flags })?;
        }
        if let Some(dir) = &self.dir {
            ensure!(dir.exists(), "there is no folder {}; --dir takes the cases", dir.display());
            solution.cases = CaseFolder::at(dir);
        }
        Ok(solution)
    }

    fn bundle(&self, solution: &Solution, compiler: &Compiler) -> Result<Bundle, BundleError> {
        let rules_and_cases = match self.no_verify {
            true => None,
            false => Some((solution.rules(&report::building)?, solution.cases.find()?)),
        };
        let verification = rules_and_cases.as_ref().map(|(rules, cases)| Verification {
            rules,
            cases,
            jobs: super::cores(),
        });
        let (spinner, start) =
            (report::progress_bar(0, "{spinner} {msg}, {elapsed}"), Instant::now());
        let on_progress = &|step: &str| {
            spinner.set_message(printable(step.trim()));
            if spinner.is_hidden() && start.elapsed() > LONG_WAIT {
                report::building(step);
            }
        };
        let bundle = bundle::bundle(&Request {
            source: &solution.source,
            compiler,
            verification,
            on_progress,
        });
        spinner.finish_and_clear();
        bundle
    }
}

fn explain(failure: &BundleError) -> String {
    let mut text = printable_lines(&failure.to_string());
    if let BundleError::FailsCases { failed, .. } = failure {
        for (case, judgement) in failed {
            let (row, details) = (report::row(case, 0, judgement), report::explain(judgement));
            text += format!("\n{row}\n{}", report::indent(&details)).trim_end();
        }
    }
    text
}

fn describe(checked: &BundleCheck, toolchain: &str, cases: &CaseFolder) -> String {
    let outcome = match *checked {
        BundleCheck::Skipped => return "not verified".to_owned(),
        BundleCheck::NoCases => "compiled but NOT run: no cases; --dir names their folder".to_owned(),
        BundleCheck::NoInteractor => {
            "compiled but NOT run: the problem is interactive; name its interactor with --interactor".to_owned()
        }
        BundleCheck::Ran { passed, unchecked, .. } => {
            let ran = format!("{} without an answer ran, NOT checked", counted(unchecked, "case"));
            let outcome = match (passed, unchecked) {
                (0, _) => ran,
                (_, 0) => format!("{passed} of {passed} cases passed"),
                _ => format!("{passed} of {passed} cases passed; {ran}"),
            };
            let place = cases.origin().map(|origin| format!(" ({origin})"));
            outcome + &place.unwrap_or_default()
        }
    };
    format!("{toolchain}, {outcome}")
}
