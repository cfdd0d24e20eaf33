//! Runs a traced program, and reads the files that it leaves.

use super::printed::{self, EXCERPT, Printed};
use super::saved::Saved;
use super::traced::Style;
use super::{Crash, Forest, ItemKind, Stats, Traced, crash, events};
use crate::base::files::Scratch;
use crate::base::limits::Limits;
use crate::base::text;
use crate::process::{End, Launcher};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const VARIABLE: &str = "JUDGE_TRACE";
const UNREADABLE: &str = "cannot read the trace";
/// A judge's limits would stop the very searches that are worth counting. These stop a runaway.
const LIMITS: Limits = Limits::new(24 * 3600, 2048);
/// For a thread that names no size, since a traced call takes more stack than the user's own.
const THREAD_STACK: usize = 64 << 20;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What to record beside the counts.
#[derive(Clone, Copy)]
pub struct TraceRequest {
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
    /// Whether that is a search that does not end.
    pub is_endless: bool,
    /// Its start.
    input: Vec<u8>,
    /// `None` if the program began no search.
    saved: Option<Saved>,
    printed: Printed,
    request: TraceRequest,
    folder: Scratch,
}

/// Runs the program on `input`. `on_progress` gets the nodes and cuts so far.
pub fn record(
    traced: Traced,
    mut input: File,
    request: TraceRequest,
    on_progress: impl Fn(u64) + Send,
) -> Result<Recording> {
    let folder = Scratch::new()?;
    let path = folder.path().to_str().context("the temporary folder's path must be UTF-8")?;
    let TraceRequest { max_nodes, max_depth, pictures, time_limit } = request;
    let max_depth = max_depth.map_or("all".to_owned(), |depth| depth.to_string());
    let is_timed = time_limit.is_some();
    let mut start = Vec::new();
    (&input).take(EXCERPT as u64 + 1).read_to_end(&mut start)?;
    input.rewind()?;
    let program = (traced.program.clone())
        .with_variable(VARIABLE, format!("{max_nodes} {max_depth} {pictures} {is_timed} {path}"))
        .with_variable("RUST_MIN_STACK", THREAD_STACK.to_string());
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

    let stderr =
        traced.copies.iter().fold(outcome.stderr.text(), |it, copy| copy.in_users_files(&it));
    let (end, saved) = (outcome.end, read_counts(folder.path(), traced.style)?);
    let is_loop = traced.style == Style::Loop;
    let endless =
        saved.as_ref().and_then(|saved| crash::endlessness(&end, saved, &stderr, is_loop));
    let (is_endless, ended) =
        (endless.is_some(), saved.as_ref().and_then(|it| it.ended.as_deref()));
    let failure = endless.or_else(|| crash::cause(&end, ended, &stderr)).map(|cause| Crash {
        place: crash::place(&cause, &traced.sources),
        cause,
        path: saved.as_ref().map(|saved| saved.path.clone()).unwrap_or_default(),
    });
    let saved = saved.filter(|saved| saved.stats.searches > 0);
    let (input, printed) = (start, printed.context("cannot read the program's output")?);
    Ok(Recording {
        traced,
        end,
        stderr,
        failure,
        is_endless,
        input,
        saved,
        printed,
        request,
        folder,
    })
}

fn read_counts(folder: &Path, style: Style) -> Result<Option<Saved>> {
    let Ok(counts) = fs::read(folder.join("counts")) else { return Ok(None) };
    let mut saved = Saved::parse(&String::from_utf8_lossy(&counts)).context(UNREADABLE)?;
    if style != Style::Calls {
        (saved.stats.repeats, saved.stats.uncompared) = (None, 0);
    }
    // Among choices, a leaf is a node, and a root is none.
    if let (Style::Choices, Some(roots)) = (style, saved.stats.rows.first_mut()) {
        roots.leaves = 0;
    }
    Ok(Some(saved))
}

impl Recording {
    /// Says why there is nothing to show, if the program began no search.
    pub fn check_search(&self) -> Result<()> {
        let Traced { name, description, style, .. } = &self.traced;
        let what = match style {
            Style::Calls => format!("never calls {description}"),
            Style::Loop => format!("takes no item in {description}"),
            Style::Choices => "does not use `backtrack`".to_owned(),
        };
        ensure!(
            self.saved.is_some(),
            "{name} {what} on this input, so there is no search to trace"
        );
        Ok(())
    }

    /// How far the search had got, if the program was ended because the drawing was full.
    pub fn unfinished(&self) -> Option<String> {
        let saved = self.saved.as_ref().filter(|saved| saved.ended.as_deref() == Some("full"))?;
        Some(crash::unfinished(&saved.stats))
    }

    /// `None` if the program ended well, but in the middle of a search.
    pub fn stats(&self) -> Option<Stats> {
        let is_partial = self.failure.is_some();
        let saved = self.saved.as_ref().filter(|saved| !saved.stats.rows.is_empty())?;
        (is_partial || !saved.is_running).then(|| Stats { is_partial, ..saved.stats.clone() })
    }

    pub fn forest(&mut self, title: Option<&str>) -> Result<Forest> {
        let Traced { name, sources, marks_answers, read_by_cuts, style, .. } = &self.traced;
        let excerpt = |bytes: &[u8]| {
            let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\t', " ");
            printed::excerpt(text.trim_start_matches('\u{feff}').as_bytes(), EXCERPT - 1)
        };
        let mut forest = Forest {
            name: text::printable(name),
            title: text::printable(title.unwrap_or(name)),
            stats: self.stats(),
            sources: sources.clone(),
            is_unmarked: !marks_answers,
            input: excerpt(&self.input),
            output: excerpt(&self.printed.start),
            ..Forest::default()
        };
        let file = BufReader::new(File::open(self.folder.path().join("events"))?);
        let max_depth = self.request.max_depth.map_or(usize::MAX, |depth| depth as usize);
        let printed = std::mem::take(&mut self.printed);
        events::read(file, max_depth, printed, &mut forest).context(UNREADABLE)?;
        for item in forest.trees.iter_mut().flatten() {
            if *style == Style::Choices {
                (item.call, item.place) = (None, None);
                item.reason.retain(|_| item.kind == ItemKind::Cut);
            }
            for change in item.call.iter_mut().flat_map(|call| &mut call.left_changed) {
                // As in `self.rows[2].used`.
                let mut names = change.name.split('.').filter_map(|part| part.split('[').next());
                change.is_read_by_cut =
                    names.all(|name| read_by_cuts.contains(name) || name.ends_with(']'));
            }
        }
        if let Some(failure) = &mut self.failure {
            crash::name_drawn_calls(failure, &forest);
        }
        forest.failure = self.failure.clone();
        Ok(forest)
    }
}
