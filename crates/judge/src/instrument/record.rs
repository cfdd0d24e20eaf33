//! Runs a traced program, and reads the files that it leaves.

use super::printed::Printed;
use super::stats::Saved;
use super::{Crash, Forest, SourceFile, Stats, Traced, crash, events};
use crate::base::files::Scratch;
use crate::base::limits::Limits;
use crate::base::text;
use crate::process::{End, Launcher};
use anyhow::{Context, Result, anyhow, ensure};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const VARIABLE: &str = "BACKTRACK_TRACE";
/// The newest protocol that this tool reads.
const VERSION: u32 = 2;
const UNREADABLE: &str =
    "cannot read the trace; use the `judge` that belongs to this workspace: `cargo judge`";
/// A judge's limits would stop the very searches that are worth counting. These stop a runaway.
const LIMITS: Limits = Limits::new(24 * 3600, 2048);
/// For a thread that names no size, since a traced call takes more stack than the user's own.
const THREAD_STACK: usize = 64 << 20;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What to record beside the counts.
#[derive(Clone, Copy)]
pub struct Request {
    /// How many nodes and cuts.
    pub max_nodes: u32,
    pub max_depth: Option<u32>,
    pub pictures: bool,
    /// CPU time.
    pub time_limit: Option<Duration>,
}

/// A finished run.
pub struct Recording {
    pub traced: Traced,
    pub end: End,
    /// Its end, with the user's own paths in it.
    pub stderr: String,
    pub failure: Option<Crash>,
    /// `None` if the program began no search.
    saved: Option<Saved>,
    printed: Printed,
    request: Request,
    folder: Scratch,
}

/// Runs the program on `input`. `on_progress` gets the nodes and cuts so far.
pub fn record(
    traced: Traced,
    input: File,
    request: Request,
    on_progress: impl Fn(u64) + Send,
) -> Result<Recording> {
    let folder = Scratch::new()?;
    let path = folder.path().to_str().context("the temporary folder's path must be UTF-8")?;
    let Request { max_nodes, max_depth, pictures, time_limit } = request;
    let max_depth = max_depth.map_or("all".to_owned(), |depth| depth.to_string());
    let program = (traced.program.clone())
        .with_variable(VARIABLE, format!("{max_nodes} {max_depth} {pictures} {path}"))
        .with_variable("BACKTRACK_TRACE_TIMED", time_limit.is_some().to_string())
        .with_variable("RUST_MIN_STACK", THREAD_STACK.to_string())
        .with_variable("RUST_BACKTRACE", "0".to_owned());
    let limits = Limits { time: time_limit.unwrap_or(LIMITS.time), ..LIMITS };

    let progress = folder.path().join("progress");
    let (outcome, printed) = std::thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Ok(Ok(steps)) = fs::read_to_string(&progress).map(|text| text.parse()) {
                    on_progress(steps);
                }
            }
        });
        let read = |output: &mut dyn Read| match max_nodes {
            0 => io::copy(output, &mut io::sink()).map(|_| Printed::default()),
            _ => Printed::read(output),
        };
        Launcher::new()?.run(&program, input, &limits, read)
    })?;

    let mut stderr = outcome.stderr.text();
    if let Some(recursion) = &traced.recursion {
        stderr = recursion.copy.in_users_files(&stderr);
    }
    let saved = read_counts(folder.path())?;
    let ended = saved.as_ref().and_then(|saved| saved.ended.as_deref());
    let depth = saved.as_ref().map_or(0, |saved| saved.stats.max_depth);
    let failure = crash::cause(&outcome.end, ended, &stderr, depth).map(|cause| Crash {
        place: traced.recursion.as_ref().and_then(|known| crash::place(&cause, &known.sources)),
        cause,
        path: saved.as_ref().map(|saved| saved.path.clone()).unwrap_or_default(),
    });
    // The runtime of a plain function starts with `main`, and `backtrack` with its first search.
    let saved = saved.filter(|saved| traced.recursion.is_none() || saved.stats.searches > 0);
    let (end, printed) = (outcome.end, printed.context("cannot read the program's output")?);
    Ok(Recording { traced, end, stderr, failure, saved, printed, request, folder })
}

fn read_counts(folder: &Path) -> Result<Option<Saved>> {
    let Ok(counts) = fs::read(folder.join("counts")) else { return Ok(None) };
    let mut first = String::new();
    BufReader::new(File::open(folder.join("events"))?).read_line(&mut first)?;
    let version = first.trim_end().strip_prefix("0\tversion\t").unwrap_or("1");
    ensure!(
        version.parse().is_ok_and(|version: u32| version <= VERSION),
        "the program speaks version {version} of the trace protocol, and this tool knows {VERSION}; \
         use the `judge` that belongs to this workspace: `cargo judge`"
    );
    Saved::parse(&String::from_utf8_lossy(&counts)).context(UNREADABLE).map(Some)
}

impl Recording {
    /// Says why there is nothing to show, if the program began no search.
    pub fn check_search(&self) -> Result<()> {
        let name = &self.traced.name;
        match (&self.saved, &self.traced.recursion) {
            (Some(_), _) => Ok(()),
            (None, Some(recursion)) => Err(anyhow!(
                "{name} never calls {} on this input, so there is no search to trace",
                recursion.description
            )),
            (None, None) => Err(anyhow!(
                "{name} does not use `backtrack` on this input, so there is no search to trace; \
                 only `backtrack::each`, `count`, `first`, `try_each` and `each_deep` are \
                 recorded, or a function that calls itself and that --fn names"
            )),
        }
    }

    /// `None` if the program ended well, but in the middle of a search.
    pub fn stats(&self) -> Option<Stats> {
        let is_partial = self.failure.is_some();
        let saved = self.saved.as_ref().filter(|saved| !saved.stats.rows.is_empty())?;
        (is_partial || !saved.is_running).then(|| Stats { is_partial, ..saved.stats.clone() })
    }

    pub fn forest(&mut self, title: Option<&str>) -> Result<Forest> {
        let Traced { name, recursion, .. } = &self.traced;
        let sources = recursion.iter().flat_map(|recursion| &recursion.sources);
        let mut forest = Forest {
            name: text::printable(name),
            title: text::printable(title.unwrap_or(name)),
            stats: self.stats(),
            sources: sources.map(SourceFile::clone).collect(),
            is_unmarked: recursion.as_ref().is_some_and(|recursion| !recursion.marks_answers),
            ..Forest::default()
        };
        let file = BufReader::new(File::open(self.folder.path().join("events"))?);
        let max_depth = self.request.max_depth.map_or(usize::MAX, |depth| depth as usize);
        let printed = std::mem::take(&mut self.printed);
        events::read(file, max_depth, printed, &mut forest).context(UNREADABLE)?;
        if let Some(failure) = &mut self.failure {
            crash::name_drawn_calls(failure, &forest);
        }
        forest.failure = self.failure.clone();
        Ok(forest)
    }
}
