//! Finds the integer overflow that a judge's build lets wrap around in silence.

use super::cause::{Cause, CauseKind};
use crate::base::limits::Limits;
use crate::judging::run::{Answer, Rules};
use crate::process::{Launcher, Program};
use crate::project::build::Source;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Enough for the backtrace of a deep recursion, whose start names the line.
const BACKTRACE_ROOM: usize = 1 << 20;
/// How many times the time limit a checked run may take.
pub const SLOWDOWN: u32 = 3;

/// A panic of a build with overflow checks.
pub struct Overflow {
    /// The file, the line and the column in the user's code.
    pub place: Option<(PathBuf, usize, usize)>,
    pub message: String,
}

impl From<Overflow> for Cause {
    fn from(Overflow { place, message }: Overflow) -> Self {
        let (cure, example) = match message.contains("subtract") {
            true => (
                "a usize cannot go below 0, so compare first or use i64",
                "before a test of bounds",
            ),
            false => ("use a wider type such as i64", "in a hash"),
        };
        let advice = format!(
            "the judge's build wraps around there in silence: {cure}. If that is meant, as {example}, \
             it is no mistake: say so with a wrapping_ method"
        );
        let place = place.map(|(file, line, _)| (file, line));
        Self { kind: CauseKind::Overflow, place, finding: message, advice }
    }
}

/// A program's twin with overflow checks. It is built when it is first needed.
pub struct OverflowBuild {
    source: Option<Source>,
    program: OnceLock<Option<Program>>,
}

impl OverflowBuild {
    /// With no Rust `source`, or one that cannot be built so, it finds nothing.
    pub fn of(source: Option<&Source>) -> Self {
        let source = source.map(|source| Source { debug: true, ..source.clone() });
        Self { source, program: OnceLock::new() }
    }

    /// The first overflow on `input`.
    pub fn overflow(
        &self,
        rules: &Rules,
        launcher: &mut Launcher,
        input: &Path,
    ) -> Result<Option<Overflow>> {
        let build = || self.source.as_ref()?.build(&|_| {}).ok()?.ok();
        let Some(program) = self.program.get_or_init(build) else { return Ok(None) };
        // The checks and the backtrace cost time and memory.
        let Limits { time, memory, stack } = rules.limits;
        let limits = Limits { time: time * SLOWDOWN, memory: memory.saturating_mul(2), stack };
        let rules = Rules { limits, ..rules.clone() };
        let mut attempt = |program: Program| -> Result<Option<Overflow>> {
            let outcome = rules.judge(launcher, &program, input, Answer::Unchecked)?.outcome;
            Ok(outcome.and_then(|outcome| in_panic(&outcome.stderr.text())))
        };
        Ok(match attempt(program.clone())? {
            Some(found @ Overflow { place: None, .. }) => {
                let traced = program.clone().with_variable("RUST_BACKTRACE", "1".to_owned());
                attempt(traced.keeping_stderr(BACKTRACE_ROOM))?.or(Some(found))
            }
            other => other,
        })
    }
}

/// Reads a panic's message, which follows its place, and the backtrace after it.
fn in_panic(stderr: &str) -> Option<Overflow> {
    let lines: Vec<&str> = stderr.lines().collect();
    let at = lines.windows(2).position(|pair| {
        pair[0].contains(" panicked at ")
            && pair[1].starts_with("attempt to ")
            && pair[1].ends_with(" with overflow")
    })?;
    let first = lines[at].split_once(" panicked at ").map(|(_, place)| place);
    let frames = lines[at..].iter().filter_map(|line| line.trim_start().strip_prefix("at "));
    let place = first.into_iter().chain(frames).find_map(users_line);
    Some(Overflow { place, message: lines[at + 1].to_owned() })
}

/// Reads `FILE:LINE:COLUMN`, unless the file is Rust's own or a downloaded crate's.
fn users_line(place: &str) -> Option<(PathBuf, usize, usize)> {
    let mut parts = place.trim_end_matches(':').rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    let file = parts.next()?;
    let slashed = file.replace('\\', "/");
    let is_foreign = ["/rustc/", "/rustlib/src/", "/registry/src/"]
        .iter()
        .any(|folder| slashed.contains(folder))
        || slashed.starts_with("library/");
    (!is_foreign).then(|| (file.trim_start_matches("./").into(), line, column))
}
