//! The flags of `judge trace`.

use crate::base::limits;
use crate::cli::commands::flags::RunFlags;
use crate::instrument::TraceRequest;
use crate::project::build::Source;
use crate::project::solution::Solution;
use anyhow::{Context, Result};
use clap::value_parser;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_MAX_NODES: u32 = 2000;

const EXAMPLES: &str = "\
Examples:
  echo 3 | judge trace p1706                          The tree, in the terminal
  echo 5 | judge trace a.rs --fn dfs                  One function of any file
  echo 4 | judge trace eight-queens -o queens.html    A page that plays the search
  echo 8 | judge trace eight-queens --compare naive   What pruning saved

The input is read from stdin, unless --case or --dir is given. Your files are not changed.
Exit code: 0 if traced, 1 if the solution crashes or does not compile, 2 for a wrong call or bad input.";

/// Draw or count the search tree that a solution walks on an input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TraceArgs {
    /// A problem, or the path of a .rs file [default: the problem of this folder]
    pub(super) problem: Option<String>,

    /// What to trace, if there are several searches: a function, a closure, or the function around
    /// a loop, as in dfs, Solver::dfs or dfs:LINE. A method with a common name, such as insert,
    /// may be overlooked without it
    #[arg(long = "fn", value_name = "NAME")]
    pub(super) functions: Vec<String>,

    /// Read the input of this case instead of stdin
    #[arg(long, value_name = "NAME")]
    pub(super) case: Option<String>,

    /// The folder of the cases; without --case, the first is read
    #[arg(long, value_name = "DIR")]
    pub(super) dir: Option<PathBuf>,

    #[command(flatten)]
    pub(super) judge: RunFlags,

    /// Trace the example PROBLEM-NAME, such as `naive`, instead of the solution
    #[arg(long, value_name = "NAME")]
    pub(super) variant: Option<String>,

    /// What to show [default: tree]
    #[arg(long, value_name = "F")]
    pub(super) format: Option<Format>,

    /// Write to this file. Its extension picks the format: .svg, .html, .json or .txt
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// Put this variant's counts beside the solution's, or with no name those of the problem that
    /// this one is practice for; implies --format stats
    #[arg(long, value_name = "VARIANT")]
    pub(super) compare: Option<Option<String>>,

    /// Print the totals as one JSON object; implies --format stats
    #[arg(long)]
    pub(super) json: bool,

    /// Draw this many levels below the root [default: all]
    #[arg(long, value_name = "N")]
    pub(super) max_depth: Option<u32>,

    /// Draw this many nodes and cuts, in the order of the search [default: 2000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) max_nodes: Option<u32>,

    /// Stop the program after this much CPU time, such as 2s, and show what ran. Without it, a
    /// search is stopped once it seems not to end
    #[arg(long, value_name = "TIME", value_parser = limits::parse_time)]
    pub(super) time_limit: Option<Duration>,
}

impl TraceArgs {
    pub(super) fn request(&self, format: Format) -> TraceRequest {
        let draws = format != Format::Stats;
        TraceRequest {
            max_nodes: if draws { self.max_nodes.unwrap_or(DEFAULT_MAX_NODES) } else { 0 },
            max_depth: if draws { self.max_depth } else { Some(0) },
            pictures: matches!(format, Format::Svg | Format::Html),
            time_limit: self.time_limit,
        }
    }

    /// The program to trace, and the one to compare it with.
    pub(super) fn sources(&self, solution: &Solution) -> Result<Vec<Source>> {
        let first = match &self.variant {
            Some(variant) => solution.variant(variant)?,
            None => solution.source.clone(),
        };
        let second = match &self.compare {
            None => return Ok(vec![first]),
            Some(Some(variant)) => solution.variant(variant)?,
            Some(None) => solution.original()?.map(|original| original.source).with_context(|| {
                format!(
                    "{} is no practice crate, so --compare needs a variant, as in --compare naive",
                    solution.name
                )
            })?,
        };
        Ok(vec![first, second])
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The tree as text, with answers and cuts marked
    Tree,
    /// The path after every choice and every backtrack
    Steps,
    /// Nodes, leaves, cuts and solutions by depth; never cut short
    Stats,
    /// A drawing
    Svg,
    /// A self-contained page that plays the search
    Html,
}
