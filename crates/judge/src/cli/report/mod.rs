//! What the user sees. Colour goes through `anstream`, which drops it for pipes and `NO_COLOR`.

mod failure;
mod likeness;
mod styles;

pub use failure::{excerpt, explain, indent};
pub use likeness::way_of_failing;
pub use styles::{BAD, FAINT, GOOD, STRONG};

use crate::base::limits::MIB;
use crate::base::text;
use crate::judging::run::{Judgement, Verdict};
use crate::process;
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// One line on stderr. A closed stderr is no reason to stop.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Stdout. Once nobody reads on, as under `| head`, it drops what it is given, so that the command
/// goes on to its true exit code.
pub fn stdout() -> impl Write {
    struct Lenient<W>(W);

    fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
        result.or_else(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Ok(instead),
            _ => Err(error),
        })
    }

    impl<W: Write> Write for Lenient<W> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            unless_closed(self.0.write_all(bytes), ()).map(|()| bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            unless_closed(self.0.flush(), ())
        }
    }

    Lenient(anstream::stdout())
}

/// Names, once each, the limits that the system has refused to set.
pub fn warnings() {
    for warning in process::new_warnings() {
        say(format_args!("warning: {warning}"));
    }
}

/// Shows a line of Cargo's progress.
pub fn building(line: &str) {
    say(text::printable(line));
}

/// How the user called this tool, for commands that are meant to be pasted.
pub fn own_command() -> String {
    // `cargo run`, and so the alias, names the running package in the environment.
    if std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "judge") {
        return "cargo judge".to_owned();
    }
    text::shell_word(std::env::args_os().next().unwrap_or_else(|| "judge".into()))
}

/// A bar on stderr, for a terminal only. It shows once the work has taken a moment.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::hidden();
    bar.set_length(length);
    bar.set_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    if !std::io::stderr().is_terminal()
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        return bar;
    }
    let later = bar.downgrade();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(300));
        if let Some(bar) = later.upgrade().filter(|bar| !bar.is_finished()) {
            // indicatif's own stderr target would also hide under `NO_COLOR`.
            let terminal = Box::new(console::Term::buffered_stderr());
            bar.set_draw_target(indicatif::ProgressDrawTarget::term_like_with_hz(terminal, 20));
            bar.enable_steady_tick(Duration::from_millis(100));
        }
    });
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// A case's verdict, time and memory, with its name padded to `width`.
pub fn row(name: &str, width: usize, judgement: &Judgement) -> String {
    let style = match judgement.verdict {
        Verdict::Accepted => GOOD,
        Verdict::Unchecked => STRONG,
        _ => BAD,
    };
    let name = text::pad(&text::printable(name), width);
    let mut row = format!("  {style}{:5}{style:#} {name}", judgement.verdict.code());
    if let Some(outcome) = &judgement.outcome {
        row += &format!(" {:6} ms", outcome.time().as_millis());
        if let Some(peak) = outcome.peak {
            row += &format!(" {:7.1} MiB", peak as f64 / MIB as f64);
        }
    }
    if judgement.verdict == Verdict::Unchecked {
        row += "  not checked";
    }
    row.trim_end().to_owned()
}

/// An error with its causes, on stderr.
pub fn error(error: &anyhow::Error) {
    say(format_args!("{BAD}error:{BAD:#} {}", text::printable_lines(&format!("{error:#}"))));
}
