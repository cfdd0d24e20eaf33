//! `judge new`

mod description;

use super::{Status, leetcode};
use crate::base::files::{Changes, Content};
use crate::base::text::{printable, shell_word, short_path};
use crate::cli::report;
use crate::project::call_format::CallFormat;
use crate::project::manifest::Manifest;
use crate::project::solution::Solution;
use crate::tools::author::leetcode::Stub;
use crate::tools::author::scaffold::{Collection, Location, Scaffold};
use anyhow::{Context, Result, ensure};
use description::{Description, copy_of, stub_of};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  judge new p1001 --url https://www.luogu.com.cn/problem/P1001
  judge new p1135 --for luogu --template dfs --stress
  judge new a --for codeforces      Outside a workspace: a.rs and testcases/a
  judge new abc300-a --template ~/template.rs
  judge new my-p1706 --like p1706   Solve it yourself, on the same cases
  judge new cf2050-c2 --from cf2050-c1
  judge new lc1 --signature 'pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>'
  judge new p1001 --stress          Add the naive solution and the generator later
  judge new p1001 --check           Add a checker, for several right answers";

/// Start a problem: a crate in a workspace, or a lone file anywhere else
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct NewArgs {
    /// Such as p1706 or abc215-c, and for a lone file also a.cpp [default, when adding to a problem: the one whose folder this is]
    #[arg(required_unless_present_any = ["stress", "check", "from"])]
    name: Option<String>,

    #[command(flatten)]
    description: Option<Description>,

    /// Start from a copy of this problem's solution; works on a problem that is not begun
    #[arg(long, value_name = "PROBLEM")]
    from: Option<String>,

    /// Also add a naive solution and a generator, for `judge stress`; works on an existing problem
    #[arg(long)]
    stress: bool,

    /// Also add a checker in Rust, for several right answers; works on an existing problem
    #[arg(long)]
    check: bool,

    #[command(flatten)]
    leetcode: leetcode::CallFlags,
}

/// What to tell the user once it is all done.
#[derive(Default)]
struct Remarks {
    created: Vec<PathBuf>,
    remarks: Vec<String>,
}

impl NewArgs {
    fn add_extras(
        &self,
        new: &mut Scaffold,
        leetcode: Option<(&Stub, &CallFormat)>,
        report: &mut Remarks,
    ) -> Result<()> {
        if self.stress {
            new.add_stress_programs(leetcode)?;
        }
        if let Some(rule) = self.check.then(|| new.add_checker()).transpose()?.flatten() {
            report.remarks.push(format!("the checker takes the place of `checker = {rule:?}`"));
        }
        Ok(())
    }

    fn create(
        &self,
        collection: &Collection,
        name: &str,
        from: Option<&Solution>,
        changes: &mut Changes,
    ) -> Result<Remarks> {
        collection.check_name(name)?;
        let usual = Description::default();
        let description = self.description.as_ref().unwrap_or(&usual);
        let original = description.like.as_deref().map(find).transpose()?;
        let (problem, inference) =
            description.problem(collection, name, original.as_ref(), from, &self.leetcode)?;
        let mut new = problem.lay_out(&collection.locate(name, &problem.template))?;
        inference.keys.into_iter().try_for_each(|(key, fact)| new.toml.set_fact(key, fact))?;
        let mut report = Remarks { remarks: inference.remarks, ..Remarks::default() };
        let leetcode = problem.stub.as_ref().map(|stub| (stub, &inference.call_format));
        self.add_extras(&mut new, leetcode, &mut report)?;
        problem.create(&new, changes)?;

        let (name, judge) = (shell_word(&new.location.name), report::own_command());
        report.created = vec![new.location.main.clone(), new.location.cases.clone()];
        report.created.extend(programs(&new));
        let first = match (problem.original, from, &problem.stub) {
            (Some(_), ..) => "solve it".to_owned(),
            (None, Some(from), _) if from.cases.home().exists() => format!(
                "add its samples, or take the old cases with {judge} import {name} {}",
                shell_word(short_path(from.cases.home()))
            ),
            (None, _, Some(stub)) if stub.is_random() => {
                report.remarks.push(format!("next: solve it, then {judge} bundle {name}"));
                return Ok(report);
            }
            (None, _, Some(_))
                if !description.has_signature() && problem.template.is_built_in() =>
            {
                format!(
                    "put the site's function in place of `solve`, in `main` too, as --signature would \
                 have; paste the statement into {judge} import {name} -, solve"
                )
            }
            (None, _, Some(_)) => {
                format!("paste the statement into {judge} import {name} -, solve")
            }
            (None, _, None) => "save a sample there as 1.in and 1.out, solve".to_owned(),
        };
        report.remarks.push(format!("next: {first}, then {judge} test {name}"));
        Ok(report)
    }

    fn extend(
        &self,
        collection: &Collection,
        solution: &Solution,
        from: Option<&Solution>,
        changes: &mut Changes,
    ) -> Result<Remarks> {
        let location = Location::of(solution);
        let (name, judge) = (shell_word(&location.name), report::own_command());
        ensure!(
            self.description.is_none() && self.leetcode.is_empty(),
            "`{name}` is taken; to add to it, use --stress, --check or --from alone"
        );
        let (mut new, mut report) = (Scaffold::existing(&location)?, Remarks::default());
        if let Some(from) = from {
            ensure!(from.source.main != location.main, "`{name}` cannot be a copy of itself");
            let copy = copy_of(from).lay_out(&location)?;
            new.take_solution(changes, copy, &collection.usual_template(&location.name)?)
                .with_context(|| format!("`{name}` is taken"))?;
            report.remarks.push(format!("{name} now has the solution of {}", from.name));
        }
        let stub = if self.stress { stub_of(from.unwrap_or(solution))? } else { None };
        let call_format = solution.manifest.call_format();
        self.add_extras(&mut new, stub.as_ref().map(|stub| (stub, &call_format)), &mut report)?;
        new.write(changes)?;

        report.created = programs(&new).collect();
        let (command, files) =
            if self.stress { ("stress", "both files") } else { ("test", "a checker") };
        report.remarks.push(match report.created.len() {
            0 if from.is_some() => format!("next: {judge} {command} {name}"),
            0 => format!("{name} has {files} already; next: {judge} {command} {name}"),
            1 => format!("next: write it, then {judge} {command} {name}"),
            _ => format!("next: write them, then {judge} {command} {name}"),
        });
        Ok(report)
    }
}

/// The new programs beside the solution that are left for the user to write.
fn programs(new: &Scaffold) -> impl Iterator<Item = PathBuf> {
    let written = new.files.iter().filter(|(_, content)| matches!(content, Content::Text(_)));
    written.map(|(path, _)| new.location.folder.join(path)).filter(|it| *it != new.location.main)
}

fn find(name: &str) -> Result<Solution> {
    Solution::find(Some(name), &Manifest::default())
}

pub fn run(args: &NewArgs) -> Result<Status> {
    let collection = Collection::here()?;
    let name = args.name.as_deref().or(collection.problem_here());
    let name = name.context("name a problem, or run this inside its folder")?;
    let from = args.from.as_deref().map(find).transpose()?;
    let adds = args.stress || args.check || from.is_some();
    let existing = (adds && collection.has(name)).then(|| find(name)).transpose()?;

    let mut changes = Changes::begin(collection.root())?;
    let report = match &existing {
        Some(solution) => args.extend(&collection, solution, from.as_ref(), &mut changes)?,
        None => args.create(&collection, name, from.as_ref(), &mut changes)?,
    };
    collection.commit(changes)?;

    let mut out = report::stdout();
    for path in &report.created {
        writeln!(out, "created {}", shell_word(short_path(path)))?;
    }
    report.remarks.iter().try_for_each(|remark| writeln!(out, "{}", printable(remark)))?;
    Ok(Status::Passed)
}
