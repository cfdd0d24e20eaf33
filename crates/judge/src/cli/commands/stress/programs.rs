//! Finds and builds the programs of a stress test.

use super::Args;
use super::results::Shelf;
use crate::base::files::Scratch;
use crate::base::text::{flag, shell_word, short_path};
use crate::cli::report;
use crate::judging::cases;
use crate::judging::run::Rules;
use crate::process::{Launcher, Program};
use crate::project::build::{self, CompileError, Source};
use crate::project::solution::{self, Solution, is_rust_file};
use crate::tools::explain::overflow::{Overflow, OverflowBuild};
use crate::tools::stress::Stress;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};

/// For the programs that are built from Rust.
pub struct OverflowBuilds {
    pub solution: Option<OverflowBuild>,
    naive: Option<OverflowBuild>,
}

impl OverflowBuilds {
    /// The overflows on `input`: the solution's, then the naive program's.
    pub fn overflows(&self, rules: &Rules, input: &[u8]) -> Result<[Option<Overflow>; 2]> {
        let (folder, mut launcher) = (Scratch::new()?, Launcher::new()?);
        let file = folder.path().join("in");
        std::fs::write(&file, input)?;
        let mut of = |build: &Option<OverflowBuild>| match build {
            Some(build) => build.overflow(rules, &mut launcher, &file),
            None => Ok(None),
        };
        Ok([of(&self.solution)?, of(&self.naive)?])
    }
}

/// A program that may have to be built first.
struct Role {
    title: &'static str,
    source: Option<Source>,
    /// Holds the arguments, if the user gave a command.
    command: Option<Program>,
}

impl Role {
    fn of_source(title: &'static str, source: Source) -> Self {
        Self { title, source: Some(source), command: None }
    }

    fn of_command(
        title: &'static str,
        command: &Program,
        lookup: &dyn Fn(&Path) -> Result<Source>,
    ) -> Result<Self> {
        let source = is_rust_file(command.path()).then(|| lookup(command.path())).transpose()?;
        Ok(Self { title, source, command: Some(command.clone()) })
    }
}

/// The solution, the generator and maybe the naive program, or else the solution's errors.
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
            "there is no {name}-{variant}.rs beside the file; write it, or name a program with {flag}{otherwise}"
        ),
    })
}

fn roles_of(args: &Args, solution: &Solution, needs_naive: bool) -> Result<Vec<Role>> {
    let role = |title, given: &Option<Program>, variant: &str, flag: &str| match given {
        Some(command) => Role::of_command(title, command, &|path| solution.source_at(path)),
        None => Ok(Role::of_source(title, helper(solution, variant, flag)?)),
    };
    let naive = needs_naive.then(|| role("naive program", &args.brute, "naive", "--brute"));
    let naive = naive.transpose()?;
    let generator = role("generator", &args.generator, "gen", "--gen")?;
    Ok([Role::of_source("solution", solution.source.clone()), generator]
        .into_iter()
        .chain(naive)
        .collect())
}

/// Where a file's failures go unless the user names a folder.
fn cache_folder(source: &Source) -> PathBuf {
    source.package.cache.join("found").join(build::digest(&source.main))
}

pub fn prepare(args: &Args) -> Result<Result<(Stress, OverflowBuilds, Shelf), CompileError>> {
    if let Some(folder) = &args.dir {
        ensure!(
            folder.is_dir() || !folder.exists() || cases::is_suite(folder),
            "{} is not a folder; --dir takes the folder of cases",
            folder.display()
        );
    }
    let flags = args.flags.manifest();
    let (roles, rules, words, place, root) = match (&args.cmd, &args.generator, &args.dir) {
        (Some(cmd), Some(generator), Some(folder)) => {
            let rules = solution::rules_of_command(&flags, &report::building)?;
            ensure!(
                args.brute.is_some() || args.no_brute || rules.interactive,
                "name the naive program with --brute, or do without: --no-brute"
            );
            let lookup = |path: &Path| solution::source_of_command(path, &flags);
            let cmd = cmd.clone().with_variables(&flags.variables());
            let naive = args.brute.as_ref().map(|brute| ("naive program", brute));
            let given = [("solution", &cmd), ("generator", generator)].into_iter().chain(naive);
            let roles = given.map(|(title, command)| Role::of_command(title, command, &lookup));
            let words = format!("--cmd {}", shell_word(cmd.command_line()));
            (roles.collect::<Result<_>>()?, rules, words, folder.clone(), None)
        }
        _ => {
            let solution = Solution::find(args.problem.as_deref(), &flags)?;
            let rules = solution.rules(&report::building)?;
            let roles = roles_of(args, &solution, !args.no_brute && !rules.interactive)?;
            let root = solution.workspace_root().filter(|_| args.dir.is_none()).map(Path::to_owned);
            let place = match (&args.dir, &root) {
                (Some(folder), _) => folder.clone(),
                (None, Some(_)) => solution.cases.path.clone(),
                (None, None) => cache_folder(&solution.source),
            };
            (roles, rules, shell_word(&solution.name), place, root)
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
    let (solution, generator) = programs.next().zip(programs.next()).context("no programs")?;
    let stress = Stress { solution, rules, generator, naive: programs.next() };
    let dir = if root.is_some() { String::new() } else { flag("dir", short_path(&place)) };
    let replay = format!("{} test {words}{dir}{}", report::own_command(), args.flags.again());
    let folder = cases::folder(&place);
    let build = |role: Option<&Role>| role?.source.as_ref().map(OverflowBuild::of);
    let builds = OverflowBuilds { solution: build(roles.first()), naive: build(roles.get(2)) };
    Ok(Ok((stress, builds, Shelf { home: root.unwrap_or_else(|| folder.clone()), folder, replay })))
}
