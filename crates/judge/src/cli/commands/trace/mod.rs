//! `judge trace`

mod args;
mod input;
mod output;

pub use args::TraceArgs;

use super::{Status, destination};
use crate::base::text;
use crate::cli::report::{self, BAD};
use crate::instrument::{self, Forest, Recording, TraceRequest, Traced};
use crate::process::{End, NamedFiles};
use crate::project::build::Source;
use crate::project::solution::Solution;
use crate::tools::draw::{self, Paint};
use anyhow::{Context, Result};
use args::Format;
use std::fs::File;
use std::io::{self, IsTerminal, Seek, Write};

/// Of a search that does not end, text shows this many lines of the tree, down to this depth.
const GLIMPSE: (usize, usize) = (24, 7);

pub fn run(args: &TraceArgs) -> Result<Status> {
    let format = output::format(args)?;
    let solution = Solution::find(args.problem.as_deref(), &args.judge.manifest())?;
    solution.ensure_rust("trace")?;
    let sources = args.sources(&solution)?;
    if let Some(path) = &args.output {
        destination::check(path, &solution)?;
    }
    let case = input::of_case(args, &solution)?;
    let Some(programs) = build(&sources, &args.functions)? else { return Ok(Status::Failed) };
    let input = case.map_or_else(input::of_stdin, Ok)?;

    let mut runs = Vec::new();
    // Only stdout tells which call has printed a line, so an output file is not read.
    let files = NamedFiles { output: None, ..solution.manifest.files().optional() };
    for mut traced in programs {
        traced.program = traced.program.with_files(files.clone());
        let run = record(traced, &input, args.request(format))?;
        // Solutions refuse bad input with exit code 2.
        let is_bad_input = run.end == End::Code(2);
        if run.failure.is_some() && (is_bad_input || run.check_search().is_err()) {
            explain_failure(&run);
            return Ok(if is_bad_input { Status::Unusable } else { Status::Failed });
        }
        run.check_search()?;
        runs.push(run);
    }
    let is_glimpse = say_why_first(&mut runs, format, args)?;
    render(&mut runs, format, args, solution.manifest.title.as_deref(), is_glimpse)?;
    runs.iter().filter(|run| !run.is_endless).for_each(explain_failure);
    Ok(if runs.iter().any(|run| run.failure.is_some()) { Status::Failed } else { Status::Passed })
}

/// Says why a search was stopped, before all else. Tells whether only a glimpse of it is wanted.
fn say_why_first(runs: &mut [Recording], format: Format, args: &TraceArgs) -> Result<bool> {
    let is_text = matches!(format, Format::Tree | Format::Steps | Format::Stats);
    let is_read = is_text && args.output.is_none() && !output::is_json(args);
    let (in_terminal, mut is_glimpse) = (io::stdout().is_terminal(), false);
    let remark = if format == Format::Steps { "# " } else { "" };
    for run in runs {
        let (name, unfinished) = (text::printable(&run.traced.name), run.unfinished());
        if let Some(failure) = run.failure.as_mut().filter(|_| run.is_endless) {
            if !is_read {
                complain(&format!("{name} was stopped: {}", failure.cause), "");
                continue;
            }
            writeln!(
                report::stdout(),
                "{remark}{BAD}{name} was stopped:{BAD:#} {}",
                failure.cause
            )?;
            failure.cause.truncate(failure.cause.find([';', ':']).unwrap_or(usize::MAX));
            is_glimpse = true;
        } else if let Some(unfinished) = unfinished {
            report::say(format_args!("{name} was stopped: {unfinished}."));
            is_glimpse = is_read && in_terminal;
        }
    }
    Ok(is_glimpse && args.max_nodes.is_none())
}

/// `None` if one does not compile.
fn build(sources: &[Source], functions: &[String]) -> Result<Option<Vec<Traced>>> {
    let mut programs = Vec::new();
    for (built, source) in
        Traced::build(sources, functions, &report::building)?.into_iter().zip(sources)
    {
        match built {
            Ok(traced) => {
                traced.warnings.iter().for_each(|warning| warn(warning));
                programs.push(traced);
            }
            Err(error) => {
                complain(&format!("{} does not compile", source.name), &error.to_string());
                return Ok(None);
            }
        }
    }
    Ok(Some(programs))
}

fn warn(warning: &str) {
    report::say(format_args!("warning: {}", text::printable(warning)));
}

fn complain(what: &str, details: &str) {
    report::say(format_args!("{BAD}error:{BAD:#} {}", text::printable(what)));
    if !details.is_empty() {
        report::say(text::printable_lines(details));
    }
}

fn explain_failure(run: &Recording) {
    if let Some(failure) = &run.failure {
        let how =
            if run.end == End::Code(101) { run.end.to_string() } else { failure.cause.clone() };
        complain(&format!("{} failed: {how}", run.traced.name), &run.stderr);
    }
}

fn record(traced: Traced, mut input: &File, request: TraceRequest) -> Result<Recording> {
    input.rewind()?;
    let bar = report::progress_bar(0, "{spinner} {msg}: {human_pos} nodes and cuts in {elapsed}");
    bar.set_message(text::printable(&traced.name));
    instrument::record(traced, input.try_clone()?, request, |steps| bar.set_position(steps))
}

fn render(
    runs: &mut [Recording],
    format: Format,
    args: &TraceArgs,
    title: Option<&str>,
    is_glimpse: bool,
) -> Result<()> {
    let drawing: fn(&Forest, Paint, &mut dyn Write) -> io::Result<()> = match format {
        Format::Stats => return render_counts(runs, args),
        Format::Tree if args.output.is_some() => {
            |forest, paint, out| draw::outline(forest, paint, None, out)
        }
        Format::Tree => |forest, paint, out| draw::outline(forest, paint, output::columns(), out),
        Format::Steps => |forest, _, out| draw::steps(forest, out),
        Format::Svg => |forest, _, out| draw::svg(forest, out),
        Format::Html => |forest, _, out| draw::page(forest, out),
    };
    let bar = report::progress_bar(0, "{spinner} drawing for {elapsed}");
    let mut forest = runs[0].forest(title)?;
    if is_glimpse {
        forest.shorten(GLIMPSE.0, GLIMPSE.1);
    }
    // It stays while a file is written, but must not mix with a drawing in the terminal.
    let _bar = args.output.is_some().then_some(bar);
    output::write(args, format, |paint, out| drawing(&forest, paint, out))?;
    if let Some(label) = &forest.unlisted {
        warn(&format!(
            "the cuts may be wrong: `candidates` must list all that `branches` yields, \
             in the same order, but `{label}` is missing or out of place"
        ));
    }
    Ok(())
}

fn render_counts(runs: &[Recording], args: &TraceArgs) -> Result<()> {
    let mut counted = Vec::new();
    for run in runs {
        let name = run.traced.name.as_str();
        let lost = || format!("{name} ended in the middle of a search, so its counts are lost");
        let stats = run.stats().with_context(lost)?;
        counted.push((name, stats));
    }
    output::write(args, Format::Stats, |paint, out| {
        let is_json = output::is_json(args);
        let text = if is_json { draw::totals(&counted) } else { draw::table(&counted, paint) };
        out.write_all(text.as_bytes())
    })?;
    for failure in runs.iter().filter_map(|run| run.failure.as_ref()) {
        let [_, path] = draw::stopped(failure);
        report::say(path);
    }
    Ok(())
}
