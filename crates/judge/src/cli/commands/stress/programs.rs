//! Finds and builds the programs of a stress test.

use super::args::StressArgs;
use super::shelf::Shelf;
use super::suspects::Suspects;
use crate::base::language::is_source;
use crate::base::text::{flag, shell_word, short_path};
use crate::cli::report;
use crate::judging::cases;
use crate::process::Program;
use crate::project::build::{self, CompileError, Source};
use crate::project::solution::{self, CaseFolder, Lookup, Solution};
use crate::tools::stress::Stress;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;

pub struct Prepared {
    pub stress: Stress,
    /// `None` with `--case`.
    pub generator: Option<Program>,
    pub suspects: Suspects,
    pub shelf: Shelf,
    pub cases: CaseFolder,
}

/// A program that may have to be built first.
struct Role {
    title: &'static str,
    source: Option<Source>,
    /// Holds the arguments, if the user gave a command.
    command: Option<Program>,
}

impl Role {
    fn rust_source(&self) -> Option<&Source> {
        self.source.as_ref().filter(|source| source.is_rust())
    }

    fn of_source(title: &'static str, source: Source) -> Self {
        Self { title, source: Some(source), command: None }
    }

    fn of_command(title: &'static str, command: &Program, lookup: Lookup) -> Result<Self> {
        let source = is_source(command.path()).then(|| lookup(command.path())).transpose()?;
        Ok(Self { title, source, command: Some(command.clone()) })
    }
}

/// The programs of the `roles`, of which the solution is the first, or else the solution's errors.
fn build(roles: &[Role]) -> Result<Result<Vec<Program>, CompileError>> {
    let sources: Vec<&Source> = roles.iter().filter_map(|role| role.source.as_ref()).collect();
    let mut built = build::build(&sources, &report::building)?.into_iter();
    let mut programs: Vec<Program> = Vec::new();
    for Role { title, source, command } in roles {
        let program = match (source.as_ref().and_then(|_| built.next()), command) {
            (Some(Err(error)), _) if programs.is_empty() => return Ok(Err(error)),
            (Some(Err(error)), _) => return Err(anyhow!("the {title} does not compile\n{error}")),
            (Some(Ok(program)), _) => program.with(command.iter().flat_map(Program::arguments)),
            (None, command) => command.clone().context("a program has no source and no command")?,
        };
        programs.push(program);
    }
    Ok(Ok(programs))
}

/// The solution's own `variant`, or else that of the problem that it is practice for.
fn helper(solution: &Solution, variant: &str, flag: &str) -> Result<Source> {
    if let Ok(own) = solution.variant(variant) {
        return Ok(own);
    }
    if let Some(original) = solution.original()? {
        return if variant == "naive" {
            Ok(original.source)
        } else {
            helper(&original, variant, flag)
        };
    }
    let otherwise = if variant == "naive" { ", or do without: --no-brute" } else { "" };
    let (name, judge) = (&solution.source.name, report::own_command());
    Err(match solution.is_problem() {
        true => anyhow!(
            "there is no examples/{name}-{variant}.rs; add it with `{judge} new {name} --stress`{otherwise}"
        ),
        false => anyhow!(
            "there is no {name}-{variant}.rs beside the file; add it with `{judge} new {} --stress`, \
             or name a program with {flag}{otherwise}",
            crate::base::text::shell_word(&solution.name)
        ),
    })
}

fn roles_of(args: &StressArgs, solution: &Solution, needs_naive: bool) -> Result<Vec<Role>> {
    let role = |title, given: &Option<Program>, variant: &str, flag: &str| match given {
        Some(command) => Role::of_command(title, command, &|path| solution.source_at(path)),
        None => match helper(solution, variant, flag) {
            // Another program can be held against the solution itself.
            Err(_) if variant == "naive" && args.cmd.is_some() => Ok(solution.source.clone()),
            found => found,
        }
        .map(|source| Role::of_source(title, source)),
    };
    let naive = needs_naive.then(|| role("naive program", &args.brute, "naive", "--brute"));
    // A stored case has its own answer.
    let naive = naive.filter(|naive| naive.is_ok() || args.case.is_none() || args.brute.is_some());
    let generator = args.case.is_none().then(|| role("generator", &args.generator, "gen", "--gen"));
    let command = args.cmd.clone().map(|it| it.with_variables(&solution.source.variables));
    let tested = match &command {
        Some(command) => Role::of_command("solution", command, &|path| solution.source_at(path)),
        None => Ok(Role::of_source("solution", solution.source.clone())),
    };
    [tested].into_iter().chain(naive).chain(generator).collect()
}

pub fn prepare(args: &StressArgs) -> Result<Result<Prepared, CompileError>> {
    if let Some(folder) = &args.dir {
        ensure!(
            folder.is_dir() || !folder.exists() || cases::is_suite(folder),
            "{} is not a folder; --dir takes the folder of cases",
            folder.display()
        );
    }
    let flags = args.flags.over(args.dir.as_deref())?;
    let (roles, rules, words, place, root, cases) = match (&args.cmd, &args.dir) {
        (Some(cmd), Some(folder)) if args.problem.is_none() => {
            ensure!(
                args.generator.is_some() || args.case.is_some(),
                "name the generator with --gen"
            );
            let manifest = solution::manifest_of_command(&flags)?;
            let lookup = |path: &Path| solution::source_of_command(path, &manifest);
            let rules = solution::rules(&manifest, &lookup, &report::building)?;
            ensure!(
                args.brute.is_some() || args.no_brute || args.case.is_some() || rules.interactive,
                "name the naive program with --brute, or do without: --no-brute"
            );
            let cmd = cmd.clone().with_variables(&manifest.variables());
            let naive = args.brute.as_ref().map(|brute| ("naive program", brute));
            let generator = args.generator.as_ref().map(|generator| ("generator", generator));
            let given = [("solution", &cmd)].into_iter().chain(naive).chain(generator);
            let roles = given.map(|(title, command)| Role::of_command(title, command, &lookup));
            let words = format!("--cmd {}", shell_word(cmd.command_line()));
            (
                roles.collect::<Result<_>>()?,
                rules,
                words,
                folder.clone(),
                None,
                CaseFolder::at(folder),
            )
        }
        _ => {
            let find = if args.cmd.is_some() { Solution::for_command } else { Solution::find };
            let solution = find(args.problem.as_deref(), &flags)?;
            let rules = solution.rules(&report::building)?;
            let roles = roles_of(args, &solution, !args.no_brute && !rules.interactive)?;
            let root = solution.workspace_root().filter(|_| args.dir.is_none()).map(Path::to_owned);
            let place = args.dir.as_deref().unwrap_or(solution.cases.home()).to_owned();
            let cmd = args.cmd.as_ref().map(|cmd| flag("cmd", cmd.command_line()));
            let words = shell_word(&solution.name) + &cmd.unwrap_or_default();
            let cases = args.dir.as_deref().map_or(solution.cases, CaseFolder::at);
            (roles, rules, words, place, root, cases)
        }
    };
    ensure!(
        !(rules.interactive && args.brute.is_some()),
        "an interactor judges by itself, so leave out --brute"
    );
    if rules.interactive && rules.checker_is_named {
        report::say(
            "warning: there are no answers, so the checker is not asked and the interactor judges alone",
        );
    }

    let mut programs = match build(&roles)? {
        Ok(programs) => programs.into_iter(),
        Err(error) => return Ok(Err(error)),
    };
    let generator = args.case.is_none().then(|| programs.next_back()).flatten();
    let solution = programs.next().context("no programs")?;
    let stress = Stress { solution, rules, naive: programs.next() };
    let dir = args.dir.as_ref().map(|dir| flag("dir", short_path(dir))).unwrap_or_default();
    let replay = format!("{} test {words}{dir}{}", report::own_command(), args.flags.again());
    let folder = cases::folder(&place);
    let naive = roles.get(1).filter(|_| stress.naive.is_some());
    let suspects = Suspects::new(roles[0].rust_source(), naive.and_then(Role::rust_source));
    let trace =
        format!("{} trace {words}{dir}{}", report::own_command(), args.flags.again_to_run());
    let shelf = Shelf { home: root.unwrap_or_else(|| folder.clone()), folder, replay, trace };
    Ok(Ok(Prepared { stress, generator, suspects, shelf, cases }))
}
