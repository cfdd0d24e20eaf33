//! What `judge test` is asked for, and one pass over it.

use super::scoreboard::Scoreboard;
use super::section::{self, Section};
use super::selection::{self, Selected};
use super::unbuilt::{self, Unbuilt};
use crate::base::text::{flag, shell_word};
use crate::cli::commands::flags::Flags;
use crate::cli::commands::{Status, cores};
use crate::cli::report;
use crate::judging::cases;
use crate::judging::run::Rules;
use crate::process::Program;
use crate::project::build::Source;
use crate::project::solution::{self, CaseFolder, Solution};
use anyhow::{Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  judge test                                  Every problem, or the one whose folder this is
  judge test p1706 --case n3                  One case
  judge test 'cf2050-*'                       Every problem of a round
  judge test p1706 --watch                    Again on each save
  judge test a.rs --for atcoder               A file, with the cases beside it
  judge test p1706 --cmd ./a                  Another program, on that problem's cases
  judge test --cmd 'python3 a.py' --dir cases --time-limit 1s --checker tokens

Exit code: 0 if all pass, 1 if any fails or does not compile, 2 for a wrong call.";

/// Run solutions on their cases and give a judge's verdicts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Problems, patterns with * and ?, or .rs, .cpp, .cc or .py files [default: this folder's problem, or all]
    #[arg(value_name = "PROBLEM")]
    pub(super) problems: Vec<String>,

    /// Test this command on the problem's cases, or on those of --dir. It is split into words; no shell runs
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "variant")]
    pub(super) cmd: Option<Program>,

    /// The folder of cases: CASE.in with CASE.out or CASE.ans, each maybe .gz [default: the problem's]
    #[arg(long)]
    pub(super) dir: Option<PathBuf>,

    /// Test the example PROBLEM-NAME, such as `naive`, instead of the solution
    #[arg(long, value_name = "NAME")]
    pub(super) variant: Option<String>,

    #[command(flatten)]
    pub(super) flags: Flags,

    /// Run only this case, named without its extension; may be repeated
    #[arg(long = "case", value_name = "CASE")]
    cases: Vec<String>,

    /// Look for integer overflow on every case, and not only after WA or RE
    #[arg(long, conflicts_with = "cmd")]
    debug: bool,

    /// Do not look for the cause of a failure
    #[arg(long)]
    no_explain: bool,

    /// Judge again whenever the source or a case is saved
    #[arg(long)]
    pub(super) watch: bool,

    /// Leave out the practice crates that `new --like` made
    #[arg(long)]
    no_practice: bool,

    /// How many cases run at once [default: the number of cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,

    /// Print one JSON object a line for each case. A figure is 0 if nothing ran and null if it is
    /// not measured; `case` is null in a line about a whole problem
    #[arg(long)]
    json: bool,
}

impl Args {
    /// `words` name the program on the command line.
    fn section(
        &self,
        name: &str,
        words: &str,
        rules: Rules,
        folder: CaseFolder,
    ) -> Result<Section> {
        if let Some(warning) = cases::unused(&folder.path) {
            report::say(format_args!("warning: {warning}"));
        }
        let cases = folder.find()?;
        let place =
            folder.origin().filter(|_| !cases.is_empty()).map(|origin| format!("cases {origin}"));
        let dir = self.dir.as_ref().map(|dir| flag("dir", dir)).unwrap_or_default();
        let to_run = self.flags.again_to_run();
        let input = rules.files.input.as_ref().map(|name| format!("input in {name}, not on stdin"));
        Ok(Section {
            name: name.to_owned(),
            notes: place.into_iter().chain(input).collect(),
            rules,
            folder,
            cases,
            rerun: format!("{} test {words}{dir}{}", report::own_command(), self.flags.again()),
            trace: format!("{} trace {words}{dir}{to_run}", report::own_command()),
            source: None,
            explains: !self.no_explain,
            always_checks: self.debug,
            is_side_practice: false,
        })
    }

    fn section_of(&self, solution: Solution, is_unnamed: bool) -> Result<Unbuilt> {
        let mut words = shell_word(&solution.name);
        let mut source = solution.source.clone();
        if let Some(variant) = &self.variant {
            source = solution.variant(variant)?;
            words += &flag("variant", variant);
        }
        let helpers = solution::helper_sources(&solution.manifest, &|it| solution.source_at(it))?;
        let (manifest, rules) = (solution.manifest.clone(), Rules::from(&solution.manifest));
        let folder = self.dir.as_deref().map_or(solution.cases, CaseFolder::at);
        let mut section = self.section(&solution.name, &words, rules, folder)?;
        section.notes.extend(solution.manifest.note);
        if self.debug && !source.is_rust() {
            section.notes.push("--debug finds overflow in Rust only, so not here".to_owned());
        }
        section.is_side_practice = is_unnamed && solution.manifest.like.is_some();
        section.source = Some(source.clone()).filter(Source::is_rust);
        Ok(Unbuilt { section, manifest, source, helpers })
    }

    fn jobs(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }

    fn test_command(&self, command: &Program, board: &mut Scoreboard) -> Result<()> {
        let flags = self.flags.over(self.dir.as_deref())?;
        let mut words = format!("--cmd {}", shell_word(command.command_line()));
        let (name, manifest, folder, solution) = match (&self.problems[..], &self.dir) {
            ([], Some(dir)) => {
                let name =
                    dir.canonicalize()?.file_name().unwrap_or_default().display().to_string();
                (name, solution::manifest_of_command(&flags)?, CaseFolder::at(dir), None)
            }
            ([] | [_], dir) => {
                let solution =
                    Solution::for_command(self.problems.first().map(|it| &**it), &flags)?;
                words = format!("{} {words}", shell_word(&solution.name));
                let folder = dir.as_deref().map_or(solution.cases.clone(), CaseFolder::at);
                (solution.name.clone(), solution.manifest.clone(), folder, Some(solution))
            }
            _ => bail!("--cmd goes with one problem, or with --dir"),
        };
        let lookup = |path: &Path| match &solution {
            Some(solution) => solution.source_at(path),
            None => solution::source_of_command(path, &manifest),
        };
        let rules = solution::rules(&manifest, &lookup, &report::building)?;
        let mut section = self.section(&name, &words, rules, folder)?;
        section.notes.extend(manifest.note.clone());
        section::keep_cases(&self.cases, &mut [&mut section])?;
        let command = command.clone().with_variables(&manifest.variables());
        let built = solution::runnable(&command, &lookup, &report::building)?;
        board.expect(section.cases.len());
        section.judge(&built, self.jobs(), board)
    }

    /// A problem with a broken manifest is reported and counted, and does not stop the others.
    fn test_solutions(&self, board: &mut Scoreboard) -> Result<()> {
        let chosen = selection::select(&self.problems, &self.flags.over(self.dir.as_deref())?)?;
        ensure!(
            self.dir.is_none() || chosen.len() == 1,
            "--dir goes with --cmd or with one problem"
        );
        ensure!(
            self.variant.is_none() || chosen.iter().all(|one| !one.is_unnamed),
            "--variant needs a problem's name"
        );
        let are_named = chosen.iter().all(|one| !one.is_unnamed);
        let mut sections: Vec<Unbuilt> = Vec::new();
        for Selected { name, solution, is_unnamed, .. } in chosen {
            if self.no_practice && solution.as_ref().is_ok_and(|s| s.manifest.like.is_some()) {
                continue;
            }
            match solution.and_then(|solution| self.section_of(solution, is_unnamed)) {
                Ok(unbuilt) => sections.push(unbuilt),
                Err(error) => board.unusable(&name, &error)?,
            }
        }
        let mut all: Vec<&mut Section> = sections.iter_mut().map(|it| &mut it.section).collect();
        section::keep_cases(&self.cases, &mut all)?;
        let lacks_them = |section: &Section| !self.cases.is_empty() && section.cases.is_empty();
        for Section { name, .. } in all.iter().filter(|it| are_named && lacks_them(it)) {
            board.unusable(name, &anyhow!("{name} has no case `{}`", self.cases.join("` or `")))?;
        }
        sections.retain(|it| !lacks_them(&it.section));

        let ready = unbuilt::build_all(sections, board)?;
        board.expect(ready.iter().map(|(section, _)| section.cases.len()).sum());
        ready.iter().try_for_each(|(section, built)| section.judge(built, self.jobs(), board))
    }

    pub(super) fn test(&self) -> Result<Status> {
        let mut board = Scoreboard::new(self.json);
        match &self.cmd {
            Some(command) => self.test_command(command, &mut board)?,
            None => self.test_solutions(&mut board)?,
        }
        board.finish()
    }
}
