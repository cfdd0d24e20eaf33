//! `judge test`

mod tally;

use super::Status;
use super::rules::Rules;
use crate::cases::{self, Case};
use crate::check::Checker;
use crate::limits::Limits;
use crate::process::{self, Program};
use crate::report;
use crate::run::{self, Trial};
use crate::text::{self, shell_word};
use crate::workspace::{Manifest, Problem, Workspace};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use tally::Tally;

const EXAMPLES: &str = "\
Examples:
  judge test                                  Every problem of the workspace
  judge test p1706 --case n3                  One case
  judge test --cmd 'python3 a.py' --dir cases --time-limit 1s --checker tokens

Exit code: 0 if all pass, 1 if any fails or does not compile, 2 for a wrong call.";

/// Run solutions on their cases and give a judge's verdicts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problems to test [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Test this command instead, with no workspace. It is split into words; no shell runs
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, requires = "dir", conflicts_with_all = ["problems", "variant"])]
    cmd: Option<Program>,

    /// The folder of cases: CASE.in with CASE.out or CASE.ans, each maybe .gz [default: the problem's]
    #[arg(long)]
    dir: Option<PathBuf>,

    /// Test the example PROBLEM-NAME, such as `naive`, instead of the solution
    #[arg(long, value_name = "NAME", requires = "problems")]
    variant: Option<String>,

    #[command(flatten)]
    rules: Rules,

    /// Run only this case, named without its extension; may be repeated
    #[arg(long = "case", value_name = "CASE")]
    cases: Vec<String>,

    /// How many cases run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,

    /// Print one JSON object a line for each case
    #[arg(long)]
    json: bool,
}

/// One program with its cases.
struct Subject {
    name: String,
    note: Option<String>,
    /// Or the compiler's errors.
    program: Result<Program, String>,
    limits: Limits,
    checker: Checker,
    folder: PathBuf,
    cases: Vec<Case>,
    /// The command that tests it again, but for `--case`.
    rerun: String,
}

impl Args {
    /// `words` name the program on the command line.
    fn subject(
        &self,
        name: String,
        manifest: Manifest,
        folder: &Path,
        words: String,
    ) -> Result<Subject> {
        let dir = self.dir.as_ref().map(|dir| text::flag("dir", dir)).unwrap_or_default();
        if let Some(path) = cases::overlooked(folder) {
            let path = shell_word(text::short_path(&path));
            report::say(format_args!(
                "warning: {path} is not run: cases are CASE.in with CASE.out, directly in the folder (see `judge import`)"
            ));
        }
        Ok(Subject {
            name,
            program: Err(String::new()),
            limits: self.rules.limits(&manifest),
            checker: self.rules.checker(&manifest),
            note: manifest.note,
            folder: folder.to_owned(),
            cases: cases::find(folder)?,
            rerun: format!("{} test {words}{dir}{}", report::own_command(), self.rules.as_flags()),
        })
    }

    fn command_subject(&self, program: &Program, folder: &Path) -> Result<Subject> {
        let name = folder.canonicalize()?.file_name().unwrap_or_default().display().to_string();
        let words = format!("--cmd {}", shell_word(program.command_line()));
        Ok(Subject {
            program: Ok(program.clone()),
            ..self.subject(name, Manifest::default(), folder, words)?
        })
    }

    /// A problem with a broken manifest is reported and counted, and does not stop the others.
    fn problem_subjects(&self, tally: &mut Tally) -> Result<Vec<Subject>> {
        ensure!(
            self.dir.is_none() || self.problems.len() == 1,
            "--dir goes with --cmd or with one problem"
        );
        let workspace = Workspace::find()?;
        let mut problems: Vec<&Problem> = Vec::new();
        for name in &self.problems {
            if problems.iter().all(|problem| problem.name != *name) {
                problems.push(workspace.problem(name)?);
            }
        }
        if problems.is_empty() {
            problems.extend(&workspace.problems);
            ensure!(
                !problems.is_empty(),
                "the workspace has no problems; add one with `judge new NAME`"
            );
            for folder in workspace.stray_testdata() {
                let folder = shell_word(text::short_path(&folder));
                report::say(format_args!(
                    "warning: no problem is named like {folder}, so its cases are not run"
                ));
            }
        }

        let (mut subjects, mut targets) = (Vec::new(), Vec::new());
        for problem in problems {
            let variant = self.variant.as_ref().map(|name| text::flag("variant", name));
            let words = format!("{}{}", problem.name, variant.unwrap_or_default());
            let folder = self.dir.as_ref().unwrap_or(&problem.testdata);
            let subject = problem
                .manifest()
                .and_then(|manifest| self.subject(problem.name.clone(), manifest, folder, words));
            match (subject, problem.target(self.variant.as_deref())) {
                (Ok(subject), Ok(target)) => {
                    subjects.push(subject);
                    targets.push(target);
                }
                (Err(error), _) | (_, Err(error)) => tally.unusable(&problem.name, &error)?,
            }
        }
        for (subject, built) in
            subjects.iter_mut().zip(workspace.build(&targets, &[], report::building)?)
        {
            subject.program = built.map(Program::at);
        }
        Ok(subjects)
    }

    fn keep_chosen_cases(&self, subjects: &mut Vec<Subject>) -> Result<()> {
        if self.cases.is_empty() || subjects.is_empty() {
            return Ok(());
        }
        let names =
            || subjects.iter().flat_map(|subject| &subject.cases).map(|case| case.name.as_str());
        if let Some(missing) = self.cases.iter().find(|&wanted| names().all(|name| name != wanted))
        {
            return Err(text::unknown("case", missing, names()));
        }
        for subject in subjects.iter_mut() {
            subject.cases.retain(|case| self.cases.contains(&case.name));
        }
        subjects.retain(|subject| !subject.cases.is_empty());
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(folder) = &args.dir {
        ensure!(
            folder.is_dir(),
            "{} is not a folder; --dir takes the folder of cases",
            folder.display()
        );
    }
    let mut tally = Tally::new(args.json);
    let mut subjects = match (&args.cmd, &args.dir) {
        (Some(program), Some(folder)) => vec![args.command_subject(program, folder)?],
        _ => args.problem_subjects(&mut tally)?,
    };
    args.keep_chosen_cases(&mut subjects)?;
    if let Some(unmeasured) = process::UNMEASURED {
        report::say(format_args!("note: {unmeasured}"));
    }

    let jobs = args.jobs.map_or_else(super::cores, usize::from);
    tally.expect(subjects.iter().map(|subject| subject.cases.len()).sum());
    for subject in &subjects {
        tally.start(subject)?;
        match &subject.program {
            Err(errors) => tally.not_compiled(subject, errors)?,
            Ok(_) if subject.cases.is_empty() => tally.no_cases(subject)?,
            Ok(program) => {
                let trial = Trial {
                    program: program.clone(),
                    limits: subject.limits,
                    checker: subject.checker.clone(),
                };
                run::run_in_order(&trial, &subject.cases, jobs, |case, judgement| {
                    tally.case(subject, case, &judgement)
                })?;
            }
        }
    }
    tally.finish()
}
