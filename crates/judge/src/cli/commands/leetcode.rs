//! What `new` and `import` do for LeetCode problems.

use super::Status;
use crate::base::text::{counted, printable, shell_word, short_path};
use crate::cli::report;
use crate::judging::cases::{self, Stored};
use crate::judging::check::Checker;
use crate::project::solution::Solution;
use crate::tools::author::import::statement;
use crate::tools::author::leetcode::{Inference, Statement, Stub, UserChoices};
use crate::tools::author::scaffold::Location;
use anyhow::{Context, Result, ensure};
use clap::{Arg, Command, builder::TypedValueParser, error::ErrorKind};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

const STDIN: &str = "-";

#[derive(clap::Args, Default)]
#[group(id = "leetcode")]
pub struct CallFlags {
    /// LeetCode: what the answer is: returned, node-value, argument:NAME or prefix:NAME [default: inferred]
    #[arg(long, value_name = "KIND")]
    result: Option<String>,

    /// LeetCode: the arguments that are nodes of the tree, given by their values, such as p,q [default: inferred]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    node_arguments: Vec<String>,
}

impl CallFlags {
    pub fn is_empty(&self) -> bool {
        self.result.is_none() && self.node_arguments.is_empty()
    }

    /// For a new problem, with the checker that the user chose.
    pub fn inference(&self, stub: &Stub, checker: Option<Checker>) -> Result<Inference> {
        let flags = stub.call_format(self.result.as_deref(), &self.node_arguments)?;
        Ok(Inference::of_stub(stub, &UserChoices { flags, checker, ..UserChoices::default() }))
    }
}

/// Reads `--signature`. Clap's own message would repeat the whole stub.
#[derive(Clone)]
pub struct StubParser;

impl TypedValueParser for StubParser {
    type Value = Stub;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, text: &OsStr) -> Result<Stub, clap::Error> {
        let stub = match &*text.to_string_lossy() {
            STDIN => read(Path::new(STDIN), "stub").and_then(|text| text.parse()),
            text => text.parse(),
        };
        stub.map_err(|error| {
            let line = format!("--signature: {}\n", printable(&format!("{error:#}")));
            clap::Error::raw(ErrorKind::ValueValidation, line)
        })
    }
}

fn read(path: &Path, what: &str) -> Result<String> {
    let source: Box<dyn Read> = if path == Path::new(STDIN) {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            report::say(format!("paste the {what}, then press Enter and {end}"));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(Statement::LONGEST as u64 + 1).read_to_end(&mut bytes)?;
    let most = Statement::LONGEST >> 20;
    ensure!(bytes.len() <= Statement::LONGEST, "the {what} is over {most} MiB");
    String::from_utf8(bytes).ok().with_context(|| format!("the {what} must be saved as UTF-8"))
}

/// Is `path` a statement, and not a folder, a zip or a suite of cases?
pub fn takes(solution: &Solution, path: &Path, flags: &CallFlags) -> Result<bool> {
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let is_text = path.exists() && !path.is_dir() && !is_zip && !cases::is_suite(path);
    let is_stdin = path == Path::new(STDIN);
    let takes = (is_stdin || is_text) && solution.manifest.judge().calls_a_function;
    ensure!(
        takes || !is_stdin,
        "`-` reads a LeetCode statement, and `{}` is no LeetCode problem: give a folder or a zip",
        solution.name
    );
    ensure!(
        takes || flags.is_empty(),
        "--result and --node-arguments go with a LeetCode statement"
    );
    Ok(takes)
}

/// Stores a statement's examples as cases, and what it says of judging in the manifest.
pub fn import(solution: &Solution, path: &Path, flags: &CallFlags) -> Result<Status> {
    let (stub, manifest) = (Stub::of_solution(&solution.source.main)?, solution.manifest.clone());
    let chosen = UserChoices {
        flags: stub.call_format(flags.result.as_deref(), &flags.node_arguments)?,
        manifest: manifest.call_format(),
        checker: manifest.checker,
        has_checker_program: manifest.checker_cmd.is_some(),
        note: manifest.note,
    };
    let imported = read(path, "statement").and_then(|text| {
        let statement = Statement::read(&text, &stub, &chosen)?;
        let stored = statement::import(&statement, &Location::of(solution))?;
        Ok((statement, stored))
    });
    let (statement, stored) = imported.context("nothing was imported")?;

    let mut out = report::stdout();
    let (mut added, mut duplicates, mut unread) = (0, 0, 0);
    for (example, stored) in statement.examples.iter().zip(&stored) {
        let (count, line) = match stored {
            Ok(Stored { name, is_new: true, contradicts }) => {
                let warning = contradicts
                    .as_ref()
                    .map(|other| format!(": but {other} has the same input and another answer"));
                (&mut added, format!("added      {name}{}", warning.unwrap_or_default()))
            }
            Ok(same) => (
                &mut duplicates,
                format!("duplicate  {}: the same as {}", example.label, same.name),
            ),
            Err(reason) => (&mut unread, format!("unread     {}: {reason}", example.label)),
        };
        *count += 1;
        writeln!(out, "{}", printable(&line))?;
    }
    let is_kept = added + duplicates > 0;
    for remark in statement.inference.remarks.iter().filter(|_| is_kept) {
        writeln!(out, "{}", printable(remark))?;
    }
    writeln!(
        out,
        "{} added to {}, {} skipped, {} unread",
        counted(added, "case"),
        shell_word(short_path(&cases::folder(solution.cases.home()))),
        counted(duplicates, "duplicate"),
        counted(unread, "example")
    )?;
    Ok(if is_kept { Status::Passed } else { Status::Failed })
}
