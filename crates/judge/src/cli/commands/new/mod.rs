//! `judge new`

mod start;

use super::{Status, leetcode};
use crate::base::files::{Changes, Content};
use crate::base::text::{printable, shell_word, short_path};
use crate::cli::report;
use crate::project::conventions::Conventions;
use crate::project::workspace::{Problem, TESTDATA_FOLDER, Workspace};
use crate::tools::author::leetcode::Stub;
use crate::tools::author::scaffold::{self, Draft, NewCrate, TakenNames, Template};
use anyhow::{Context, Result, ensure};
use start::{Start, stub_of};
use std::io::Write;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  judge new p1001 --url https://www.luogu.com.cn/problem/P1001
  judge new p1135 --for luogu --template dfs --stress
  judge new abc300-a --template ~/template.rs
  judge new my-p1706 --like p1706   Solve it yourself, on the same cases
  judge new cf2050-c2 --from cf2050-c1
  judge new lc1 --signature 'pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>'
  judge new p1001 --stress          Add the naive solution and the generator later
  judge new p1001 --check           Add a checker, for several right answers";

/// Make a problem's crate and its test folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The crate's name, such as p1706 or abc215-c [default, when adding to a problem: the one whose folder this is]
    #[arg(required_unless_present_any = ["stress", "check", "from"])]
    name: Option<String>,

    #[command(flatten)]
    start: Option<Start>,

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
    leetcode: leetcode::Flags,
}

/// What to tell the user once it is all done.
#[derive(Default)]
struct Report {
    created: Vec<PathBuf>,
    remarks: Vec<String>,
}

impl Args {
    fn add_extras(
        &self,
        new: &mut NewCrate,
        leetcode: Option<(&Stub, &Conventions)>,
        report: &mut Report,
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
        workspace: &Workspace,
        name: &str,
        from: Option<&Problem>,
        changes: &mut Changes,
    ) -> Result<Report> {
        let (root, judge) = (&workspace.root, report::own_command());
        TakenNames::read(root).check(name)?;
        let usual = Start::default();
        let start = self.start.as_ref().unwrap_or(&usual);
        let (draft, settings) = start.draft(workspace, name, from, &self.leetcode)?;
        let mut new = draft.to_crate(root)?;
        settings.keys.into_iter().try_for_each(|(key, fact)| new.toml.set_fact(key, fact))?;
        let mut report = Report { remarks: settings.remarks, ..Report::default() };
        let leetcode = draft.stub.as_ref().map(|stub| (stub, &settings.conventions));
        self.add_extras(&mut new, leetcode, &mut report)?;
        scaffold::add_problem(changes, root, &draft, &new)?;

        let (folder, testdata) = (draft.folder(root), root.join(TESTDATA_FOLDER).join(name));
        report.created = vec![folder.join("src/main.rs"), testdata];
        report.created.extend(programs(&new).map(|path| folder.join(path)));
        let first = match (draft.original, from, &draft.stub) {
            (Some(_), ..) => "solve it".to_owned(),
            (None, Some(from), _) => format!(
                "add its samples, or take the old cases with {judge} import {name} {}",
                shell_word(short_path(&from.testdata))
            ),
            (None, None, Some(stub)) if stub.is_random() => {
                report.remarks.push(format!("next: solve it, then {judge} bundle {name}"));
                return Ok(report);
            }
            (None, None, Some(_)) if !start.has_signature() && draft.template.is_built_in() => {
                format!(
                    "put the site's function in place of `solve`, in `main` too, as --signature would \
                 have; paste the statement into {judge} import {name} -, solve"
                )
            }
            (None, None, Some(_)) => {
                format!("paste the statement into {judge} import {name} -, solve")
            }
            (None, None, None) => "save a sample there as 1.in and 1.out, solve".to_owned(),
        };
        report.remarks.push(format!("next: {first}, then {judge} test {name}"));
        Ok(report)
    }

    fn extend(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        from: Option<&Problem>,
        changes: &mut Changes,
    ) -> Result<Report> {
        let (name, judge) = (&problem.name, report::own_command());
        ensure!(
            self.start.is_none() && self.leetcode.is_empty(),
            "`{name}` is taken; to add to it, use --stress, --check or --from alone"
        );
        let (mut new, mut report) = (NewCrate::existing(&problem.folder)?, Report::default());
        if let Some(from) = from {
            ensure!(from.name != *name, "`{name}` cannot be a copy of itself");
            let template = Template::Crate(from.folder.clone());
            let copy = Draft { name: name.clone(), template, ..Draft::default() };
            let (copy, usual) = (copy.to_crate(&workspace.root)?, Template::of(workspace)?);
            new.take_solution(changes, copy, &usual)
                .with_context(|| format!("`{name}` is taken"))?;
            report.remarks.push(format!("{name} now has the solution of {}", from.name));
        }
        let stub = if self.stress { stub_of(from.unwrap_or(problem))? } else { None };
        let conventions = problem.manifest()?.conventions();
        self.add_extras(&mut new, stub.as_ref().map(|stub| (stub, &conventions)), &mut report)?;
        new.update(changes)?;

        report.created = programs(&new).map(|path| problem.folder.join(path)).collect();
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
fn programs(new: &NewCrate) -> impl Iterator<Item = &Path> {
    let written = new.files.iter().filter(|(_, content)| matches!(content, Content::Text(_)));
    written.map(|(path, _)| path.as_path()).filter(|path| path.starts_with("examples"))
}

pub fn run(args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let name = args.name.as_ref().or(workspace.problem_here().map(|problem| &problem.name));
    let name = name.context("name a problem, or run this inside its folder")?;
    let from = args.from.as_ref().map(|name| workspace.problem(name)).transpose()?;
    let adds = args.stress || args.check || from.is_some();

    let mut changes = Changes::begin(&workspace.root)?;
    let report = match workspace.problems.iter().find(|problem| adds && problem.name == *name) {
        Some(problem) => args.extend(&workspace, problem, from, &mut changes)?,
        None => args.create(&workspace, name, from, &mut changes)?,
    };
    scaffold::commit(&workspace, changes)?;

    let mut out = report::stdout();
    for path in &report.created {
        writeln!(out, "created {}", shell_word(short_path(path)))?;
    }
    report.remarks.iter().try_for_each(|remark| writeln!(out, "{}", printable(remark)))?;
    Ok(Status::Passed)
}
