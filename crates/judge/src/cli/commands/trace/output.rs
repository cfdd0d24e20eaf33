//! Which format the flags ask for, and where it goes.

use super::args::{Format, TraceArgs};
use crate::cli::commands::destination::{self, Seal, extension};
use crate::cli::report;
use crate::tools::draw::{self, Paint, Role};
use anstyle::AnsiColor;
use anyhow::{Result, bail, ensure};
use std::io::{self, BufWriter, Write};

pub fn is_json(args: &TraceArgs) -> bool {
    args.json || args.output.as_deref().is_some_and(|path| extension(path) == "json")
}

pub fn format(args: &TraceArgs) -> Result<Format> {
    let wants_counts = args.json || args.compare.is_some();
    let format = match (args.format, args.output.as_deref().map(extension).as_deref()) {
        (Some(format), _) => format,
        (None, Some("svg")) => Format::Svg,
        (None, Some("html" | "htm")) => Format::Html,
        (None, Some("json")) => Format::Stats,
        (None, _) if wants_counts => Format::Stats,
        (None, None | Some("txt")) => Format::Tree,
        (None, Some(_)) => bail!(
            "the name after -o does not tell the format; end it in .svg, .html, .json or .txt, or give --format"
        ),
    };
    ensure!(
        format == Format::Stats || !wants_counts,
        "--compare and --json give counts, not a drawing; leave them out, or use --format stats"
    );
    Ok(format)
}

/// Streams a drawing. Colour reaches a terminal only.
pub fn write(
    args: &TraceArgs,
    format: Format,
    draw: impl FnOnce(Paint, &mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    if let Some(path) = &args.output {
        let draw = |out: &mut dyn Write| draw(draw::plain, out);
        return destination::write(path, None, |out| match format {
            Format::Svg | Format::Html => Seal::MARKUP.after(out, draw),
            Format::Stats if is_json(args) => draw(out),
            _ => Seal::TEXT.after(out, draw),
        });
    }
    let mut out = BufWriter::new(report::stdout());
    draw(coloured, &mut out)?;
    Ok(out.flush()?)
}

/// The width of the terminal, if stdout is one.
pub fn columns() -> Option<usize> {
    console::Term::stdout().size_checked().map(|(_, columns)| columns.into())
}

fn coloured(role: Role, text: &str) -> String {
    let style = match role {
        Role::Answer => report::GOOD,
        Role::Cut => AnsiColor::Red.on_default(),
        Role::Repeat => AnsiColor::Magenta.on_default(),
        Role::Warning => AnsiColor::Yellow.on_default(),
        Role::Failure => report::BAD,
        Role::Faint => report::FAINT,
        Role::Strong => report::STRONG,
    };
    format!("{style}{text}{style:#}")
}
